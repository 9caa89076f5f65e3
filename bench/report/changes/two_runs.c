// `compare` for two saved runs: their speed-ups side by side. Times never carry over between runs.
#include "bench/report/changes/changes.h"

#include "bench/report/context/context.h"

struct outcome {
  size_t compared;          // steps that both runs have an estimate of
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

static const char *step_cell(const struct comparison *step, bool differs) {
  if (!step->subject || !step->baseline)
    return in_tone(MUTED, "not in this run");
  return in_tone(differs ? DOUBTFUL : PLAIN,
                 text("%s%s", speedup_cell(step), mark_signs(step->subject->marks)));
}

// The same two strategies in another run's case. The runs share nothing but names.
static struct comparison step_in(const struct bench_case *at, const struct comparison *like) {
  return comparison_of(own_row_of(at, strategy_named(at->problem, like->subject->strategy->name)),
                       own_row_of(at, strategy_named(at->problem, like->baseline->strategy->name)));
}

static bool has_step(const struct bench_case *at, const struct comparison *like) {
  const struct comparison step = step_in(at, like);
  return step.subject && step.baseline && gain_of(step.subject).baseline == step.baseline;
}

static void compare_step(const struct comparison *step, const struct bench_case *first,
                         const struct bench_case *second, struct table *table,
                         struct outcome *outcome) {
  const char *name = step->subject->strategy->name, *base = step->baseline->strategy->name;
  const struct comparison one = step_in(first, step), other = step_in(second, step);
  const bool differs = verdicts_differ(one.verdict, other.verdict);
  add_cells(table, WORDS(name, base, step_cell(&one, differs), step_cell(&other, differs)));
  outcome->compared += one.verdict != NOT_COMPARED && other.verdict != NOT_COMPARED;
  if (differs)
    add_word(&outcome->differences,
             text("%s over %s, in %s on %s: %s in the first run, but %s in the second.", name, base,
                  first->problem->name, first->family->name, verdict_phrase(&one.usual),
                  verdict_phrase(&other.usual)));
}

// Adds to the outcome, and returns the two cases' steps side by side.
static struct table *compare_cases(const struct bench_case *first, const struct bench_case *second,
                                   struct outcome *outcome) {
  const char *caption =
      text("%s on %s, at %s", first->problem->name, first->family->name, case_shape(first));
  struct table *table =
      new_table(in_bold(caption), WORDS("speed-up of", "over", "first run", "second run"));
  table->first_of_words = 1;
  // All the steps of the second run, and then those that only the first has.
  FOR_EACH (row, second->rows) {
    const struct comparison step = gain_of(row);
    if (row->build->kind == OWN_BUILD && step.baseline)
      compare_step(&step, first, second, table, outcome);
  }
  FOR_EACH (row, first->rows) {
    const struct comparison step = gain_of(row);
    if (row->build->kind == OWN_BUILD && step.baseline && !has_step(second, &step))
      compare_step(&step, first, second, table, outcome);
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
  const char *steps = text("the %s that both runs have, on any family",
                           plural_phrase((double)outcome.compared, "step"));
  const char *sentence = "The runs have no step in common.";
  if (outcome.differences.count > 0)
    sentence = text("Clear verdicts differ in %zu of %s:", outcome.differences.count, steps);
  else if (outcome.compared > 0)
    sentence = text("No clear verdict differs in %s.", steps);
  write_paragraph(document, STRONG, in_bold(sentence));
  FOR_EACH (difference, outcome.differences)
    write_item(document, difference);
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
      write_item(document, text("Only this run has %s on %s.", problem->name, list_phrase(lone)));
    write_marks(document, problem);
  }
  FOR_EACH (sentence, run->damage)
    write_item(document, sentence);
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
