// `compare` for two saved runs: their speed-ups side by side. Times never carry over between runs.
#include "bench/report/changes/changes.h"

#include "bench/report/context/context.h"
#include "bench/report/report.h"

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

// Adds those that the list does not have yet.
static void add_steps_of(struct steps *steps, const struct bench_case *at) {
  FOR_EACH (row, at->rows) {
    const struct row *base = row->build->kind == OWN_BUILD ? gain_of(row).baseline : NULL;
    if (!base)
      continue;
    bool is_new = true;
    FOR_EACH (step, *steps)
      if (strcmp(step->strategy, row->strategy->name) == 0 &&
          strcmp(step->base, base->strategy->name) == 0)
        is_new = false;
    if (is_new)
      APPEND(*steps,
             NEW(struct step, .strategy = row->strategy->name, .base = base->strategy->name));
  }
}

static struct comparison step_in(const struct bench_case *at, const struct step *step) {
  return comparison_of(own_row_of(at, strategy_named(at->problem, step->strategy)),
                       own_row_of(at, strategy_named(at->problem, step->base)));
}

static const char *step_cell(const struct comparison *step, bool differs) {
  if (!step->subject || !step->baseline)
    return in_tone(MUTED, "not in this run");
  return in_tone(differs ? DOUBTFUL : PLAIN,
                 text("%s%s", speedup_cell(step), mark_signs(step->subject->marks)));
}

// Adds to the outcome, and returns the two cases' steps side by side.
static struct table *compare_cases(const struct bench_case *first, const struct bench_case *second,
                                   struct outcome *outcome) {
  struct steps steps = {0};
  add_steps_of(&steps, first);
  add_steps_of(&steps, second);
  const char *where = text("%s on %s", first->problem->name, first->family->name);
  struct table *table = new_table(in_bold(text("%s, at %s", where, case_shape(first))),
                                  WORDS("speed-up of", "over", "first run", "second run"));
  table->flush_left = FROM_COLUMN(1);
  FOR_EACH (step, steps) {
    const struct comparison one = step_in(first, step), other = step_in(second, step);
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
  return table;
}

// Every case that both runs have is compared, and the first is shown.
static void write_problem_in_both(struct document *document, const struct problem_entry *problem,
                                  const struct run *second, struct outcome *outcome) {
  bool is_first = true;
  FOR_EACH (at, problem->main_suite) {
    if (!case_in(second, at))
      continue;
    const struct table *table = compare_cases(at, case_in(second, at), outcome);
    if (is_first) {
      write_table(document, table);
      write_gap(document);
    }
    is_first = false;
  }
}

static void write_outcome(struct document *document, struct outcome outcome) {
  const char *steps = plural_phrase((double)outcome.compared, "step");
  const char *sentence = "The runs have no step in common.";
  if (outcome.differences.count > 0)
    sentence =
        text("Clear verdicts differ in %zu of the %s that both runs have, over all families:",
             outcome.differences.count, steps);
  else if (outcome.compared > 0)
    sentence =
        text("No clear verdict differs in the %s that both runs have, over all families.", steps);
  if (outcome.lone > 0)
    write_paragraph(document, PLAIN,
                    text("Only one run has figures for %s.",
                         plural_phrase((double)outcome.lone, "other step")));
  write_paragraph(document, STRONG, in_bold(sentence));
  FOR_EACH (difference, outcome.differences)
    write_item(document, difference, NULL);
}

static void write_run(struct document *document, const char *title, const struct run *run,
                      const char *name, const struct run *other) {
  write_point(document, PLAIN, title,
              text("%s, on %s, %s; gridbench %s%s%s.", in_code(name), machine_phrase(run),
                   or_unknown(run->isa), or_unknown(run->version),
                   run->whole_process ? "; whole processes, start-up included" : "",
                   run->partial ? "; partial" : ""));
  FOR_EACH (problem, run->problems) {
    struct words lone = {0};
    FOR_EACH (at, problem->main_suite)
      if (!case_in(other, at))
        add_word(&lone, text("%s (%s)", at->family->name, case_shape(at)));
    if (lone.count > 0)
      write_item(document, text("Only this run has %s on %s.", problem->name, list_phrase(lone)),
                 NULL);
    write_marks(document, problem);
  }
  FOR_EACH (sentence, run->damage)
    write_paragraph(document, DOUBTFUL, sentence);
}

void print_two_runs(const struct run *older, const char *older_name, const struct run *newer,
                    const char *newer_name) {
  struct document *document = new_document(TERMINAL);
  struct outcome outcome = {0};
  write_run(document, "First run:", older, older_name, newer);
  write_run(document, "Second run:", newer, newer_name, older);
  write_gap(document);
  FOR_EACH (problem, older->problems)
    write_problem_in_both(document, problem, newer, &outcome);
  if (older->whole_process != newer->whole_process)
    write_paragraph(document, DOUBTFUL,
                    "One run timed whole processes and the other single solves, so their "
                    "speed-ups measure different things.");
  write_outcome(document, outcome);
  print_document(document);
}
