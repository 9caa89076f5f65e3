// Each strategy under the compilers and flags of --build.
#include "bench/report/changes/changes.h"

bool has_other_builds(const struct run *run) {
  FOR_EACH (build, run->builds)
    if (build->kind == COMPILER_BUILD)
      return true;
  return false;
}

static const char *build_cell(struct document *document, struct row *row, struct row *own) {
  const struct comparison comparison = comparison_of(row, own);
  if (comparison.verdict == NOT_COMPARED || row->status != OK)
    return time_cell(row);
  const char *finding = change_of(&comparison);
  return text("%s%s", in_tone(is_clear(comparison.verdict) ? STRONG : PLAIN, finding),
              in_small(is_full(document) ? time_phrase(row) : ""));
}

static void write_case(struct document *document, const struct bench_case *at) {
  const struct problem_entry *problem = at->problem;
  const struct run *run = problem->run;
  struct table *table = new_table(
      text("%s on %s: each build against this run's own", problem->name, in_bold(family_link(at))),
      WORDS("strategy", build_phrase(own_build(run))));
  table->first_of_words = 2;
  FOR_EACH (build, run->builds)
    if (build->kind == COMPILER_BUILD)
      add_word(&table->header, build_phrase(build));
  FOR_EACH (strategy, problem->strategies) {
    struct row *own = own_row_of(at, strategy);
    add_cells(table, WORDS(strategy_link(problem, strategy), time_phrase(own)));
    FOR_EACH (build, run->builds)
      if (build->kind == COMPILER_BUILD)
        add_cell(table, build_cell(document, row_of(at, strategy, build), own));
  }
  write_gap(document);
  write_table(document, table);
  FOR_EACH (comparison, at->comparisons)
    if (comparison->kind == BUILDS && is_full(document))
      write_note_on_direction(document, comparison);
}

void write_builds(struct document *document, const struct problem_entry *problem) {
  open_block(document, "pair", NULL);
  FOR_EACH (at, problem->main_suite)
    show_plot(document, problem, "builds", at->family->name);
  close_block(document);
  open_block(document, "wordy", NULL);
  FOR_EACH (at, problem->main_suite)
    write_case(document, at);
  close_block(document);
}
