// `compare` for two saved runs: their speed-ups side by side. Times never carry over between runs.
#include "bench/report/changes/changes.h"

#include "bench/report/report.h"

enum { SIDES = 2 };
static const char *const side_names[SIDES] = {"first", "second"};

// The runs share nothing but names.
struct step {
  const char *strategy, *base;
};
struct steps {
  LIST_OF(struct step *);
};

struct outcome {
  size_t compared;          // steps that both runs have an estimate of
  size_t lone;              // and those that only one has
  struct words differences; // sentences
};

static struct bench_case *case_in(const struct run *run, const struct bench_case *like) {
  const struct problem_entry *problem = problem_named(run, like->problem->name);
  if (problem)
    FOR_EACH (at, problem->main_suite)
      if (strcmp(at->family->name, like->family->name) == 0 && at->shape.size == like->shape.size &&
          at->shape.steps == like->shape.steps)
        return at;
  return NULL;
}

static void add_step(struct steps *steps, const char *strategy, const char *base) {
  FOR_EACH (step, *steps)
    if (strcmp(step->strategy, strategy) == 0 && strcmp(step->base, base) == 0)
      return;
  APPEND(*steps, NEW(struct step, .strategy = strategy, .base = base));
}

static void add_steps_of(struct steps *steps, const struct bench_case *at) {
  FOR_EACH (row, at->rows) {
    if (row->build->kind != OWN_BUILD)
      continue;
    const struct row *base = gain_of(row).baseline;
    if (base)
      add_step(steps, row->strategy->name, base->strategy->name);
  }
}

// `at` may be NULL.
static struct comparison step_in(const struct bench_case *at, const struct step *step) {
  if (!at)
    return comparison_of(NULL, NULL);
  return comparison_of(own_row_of(at, strategy_named(at->problem, step->strategy)),
                       own_row_of(at, strategy_named(at->problem, step->base)));
}

static const char *step_cell(const struct comparison *step, bool differs) {
  if (!step->subject || !step->baseline)
    return in_tone(MUTED, "not in this run");
  return in_tone(differs ? DOUBTFUL : PLAIN,
                 text("%s%s", speedup_cell(step), mark_signs(step->subject->marks)));
}

// One of the two cases may be NULL.
static void write_case(struct document *document, const struct bench_case *const cases[SIDES],
                       struct outcome *outcome) {
  const struct bench_case *either = cases[0] ? cases[0] : cases[1];
  const char *where = text("%s on %s", either->problem->name, either->family->name);
  struct steps steps = {0};
  for (size_t side = 0; side < SIDES; side++)
    if (cases[side])
      add_steps_of(&steps, cases[side]);
  struct table *table = new_table(NULL, WORDS("speed-up of", "over", "first run", "second run"));
  table->flush_left = FROM_COLUMN(1);
  FOR_EACH (step, steps) {
    const struct comparison one = step_in(cases[0], step), other = step_in(cases[1], step);
    const bool differs = verdicts_differ(one.verdict, other.verdict);
    add_cells(table, WORDS(step->strategy, step->base, step_cell(&one, differs),
                           step_cell(&other, differs)));
    outcome->compared += one.verdict != NOT_COMPARED && other.verdict != NOT_COMPARED;
    outcome->lone += (one.verdict == NOT_COMPARED) != (other.verdict == NOT_COMPARED);
    if (differs)
      add_word(&outcome->differences,
               text("%s over %s, in %s: %s in the first run, but %s in the second.", step->strategy,
                    step->base, where, verdict_phrase(&one.usual), verdict_phrase(&other.usual)));
  }
  const char *only =
      cases[0] && cases[1] ? "" : text(": only in the %s run", side_names[cases[0] ? 0 : 1]);
  write_heading(document, 2, text("%s, at %s%s", where, case_shape(either), only), NULL);
  write_table(document, table);
}

static void write_outcome(struct document *document, struct outcome outcome) {
  const char *steps = plural_phrase((double)outcome.compared, "step");
  const char *sentence = "The runs have no step in common.";
  if (outcome.differences.count > 0)
    sentence = text("Clear verdicts differ in %zu of the %s that both runs have:",
                    outcome.differences.count, steps);
  else if (outcome.compared > 0)
    sentence = text("No clear verdict differs in the %s that both runs have.", steps);
  if (outcome.lone > 0)
    write_paragraph(document, PLAIN,
                    text("Only one run has figures for %s.",
                         plural_phrase((double)outcome.lone, "other step")));
  write_paragraph(document, STRONG, in_bold(sentence));
  FOR_EACH (difference, outcome.differences)
    write_item(document, difference, NULL);
}

static void write_run(struct document *document, const char *title, const struct run *run,
                      const char *name) {
  write_paragraph(document, PLAIN,
                  text("%s %s, on %s, %s; gridbench %s%s%s.", in_bold(title), in_code(name),
                       machine_phrase(run), or_unknown(run->isa), or_unknown(run->version),
                       run->whole_process ? "; whole processes, start-up included" : "",
                       run->partial ? "; partial" : ""));
  struct words told = {0};
  FOR_EACH (problem, run->problems)
    FOR_EACH (strategy, problem->strategies) {
      const struct words meanings = mark_meanings(marks_of(problem, strategy));
      FOR_EACH (meaning, meanings)
        add_word(&told, text("%s%s.", strategy->name, meaning));
    }
  told = joined_words(told, run->damage);
  FOR_EACH (sentence, told)
    write_paragraph(document, DOUBTFUL, sentence);
}

void print_two_runs(const struct run *older, const char *older_name, const struct run *newer,
                    const char *newer_name) {
  struct document *document = new_document(TERMINAL);
  struct outcome outcome = {0};
  write_run(document, "First run:", older, older_name);
  write_run(document, "Second run:", newer, newer_name);
  FOR_EACH (problem, older->problems)
    FOR_EACH (at, problem->main_suite)
      write_case(document, (const struct bench_case *[]){at, case_in(newer, at)}, &outcome);
  FOR_EACH (problem, newer->problems)
    FOR_EACH (at, problem->main_suite)
      if (!case_in(older, at))
        write_case(document, (const struct bench_case *[]){NULL, at}, &outcome);
  write_gap(document);
  if (older->whole_process != newer->whole_process)
    write_paragraph(document, DOUBTFUL,
                    "One run timed whole processes and the other single solves, so their "
                    "speed-ups measure different things.");
  write_outcome(document, outcome);
  print_document(document);
}
