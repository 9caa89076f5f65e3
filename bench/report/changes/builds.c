// Each strategy under the compilers and flags of --build.
#include "bench/report/changes/changes.h"

#include "bench/run/judge.h"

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
  struct table *table = new_table(text("%s on %s: each build against %s", problem->name,
                                       in_bold(family_link(at)), build_phrase(run, own_build(run))),
                                  WORDS("strategy", build_phrase(run, own_build(run))));
  table->first_of_words = 2;
  FOR_EACH (build, run->builds)
    if (build->kind == COMPILER_BUILD)
      add_word(&table->header, build_phrase(run, build));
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

// Over the run's own build of the same strategy. There is none if either has no time.
static struct estimate gain_of_build(struct row *row) {
  const struct comparison gain = comparison_of(row, own_row_of(row->at, row->strategy));
  const bool is_own = row->status == OK && row->build->kind == OWN_BUILD;
  if (is_own || gain.verdict == SAME_CODE)
    return (struct estimate){.median = 1, .low = 1, .high = 1};
  return gain.usual.speedup;
}

// Builds are paired only with the run's own, so two others are set apart by their whole intervals.
static bool is_clearly_faster(struct row *row, struct row *other) {
  const struct estimate gain = gain_of_build(row), others = gain_of_build(other);
  const struct estimate lead = {.median = gain.median / others.median,
                                .low = gain.low / others.high,
                                .high = gain.high / others.low};
  return verdict_on(lead, row->at->problem->run->margin) == FASTER;
}

static const char *fastest_builds(const struct bench_case *at,
                                  const struct strategy_entry *strategy) {
  struct rows timed = {0};
  FOR_EACH (row, at->rows)
    if (row->strategy == strategy && row->status == OK)
      APPEND(timed, row);
  struct words unbeaten = {0};
  FOR_EACH (row, timed) {
    bool is_beaten = false;
    FOR_EACH (other, timed)
      is_beaten |= is_clearly_faster(other, row);
    if (!is_beaten)
      add_word(&unbeaten, build_phrase(row->at->problem->run, row->build));
  }
  if (timed.count > 1 && unbeaten.count == timed.count)
    return in_tone(MUTED, "none is clearly faster than another");
  return joined_by(unbeaten, ", or ");
}

static void write_fastest_builds(struct document *document, const struct bench_case *at) {
  struct table *table =
      new_table(NULL, WORDS(at->problem->name, text("fastest build on %s", at->family->name)));
  table->first_of_words = 1;
  table->keeps_columns = true;
  FOR_EACH (strategy, at->problem->strategies)
    add_cells(table, WORDS(strategy_link(at->problem, strategy), fastest_builds(at, strategy)));
  write_gap(document);
  write_table(document, table);
}

void write_builds(struct document *document, const struct run *run) {
  struct sides sides = {0};
  FOR_EACH (build, run->builds)
    if (build->kind != REVISION_BUILD)
      APPEND(sides, NEW(struct side, .run = run, .build = build,
                        .where = text("with %s", build_phrase(run, build))));
  bool has_a_ranking = false;
  FOR_EACH (problem, run->problems)
    has_a_ranking |= problem->strategies.count > 1;
  if (has_a_ranking)
    write_whether_the_ranking_holds(document, sides);
  open_block(document, "pair", NULL);
  FOR_EACH (problem, run->problems)
    if (problem->main_suite.count > 0)
      write_fastest_builds(document, problem->main_suite.items[0]);
  close_block(document);
  FOR_EACH (problem, run->problems) {
    open_block(document, "pair", NULL);
    FOR_EACH (at, problem->main_suite)
      show_plot(document, problem, "builds", at->family->name);
    close_block(document);
    open_block(document, "wordy", NULL);
    FOR_EACH (at, problem->main_suite)
      write_case(document, at);
    close_block(document);
  }
}
