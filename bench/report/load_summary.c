// Reads summary.csv into cases and their results.
#include "bench/model/wording.h"
#include "bench/report/load.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_RANK = 1000000 };

// profile.csv has no such column, since only the main suite is counted.
static enum saved_suite suite_in(const struct record *record) {
  if (!words_contain(record->table->columns, "suite"))
    return IN_MAIN_SUITE;
  return (enum saved_suite)cell_choice(record, "suite", WORDS("main", "size", "steps", "setting"));
}

static double positive_whole(const struct record *record, const char *column) {
  cell_positive(record, column);
  return cell_whole(record, column);
}

// A sweep varies the column that its suite is named after.
static double swept_in(const struct record *record) {
  return suite_in(record) == IN_MAIN_SUITE ? 0 : positive_whole(record, cell_text(record, "suite"));
}

static struct series *series_for(struct saved_problem *problem, const struct record *record) {
  const enum saved_suite suite = suite_in(record);
  if (suite == IN_MAIN_SUITE)
    return &problem->main_suite;
  for (size_t i = 0; i < problem->sweep_count; i++) {
    const struct saved_case *first = problem->sweeps[i].cases;
    if (first->suite == suite && cell_is(record, "family", first->family->name))
      return &problem->sweeps[i];
  }
  return NULL;
}

static const struct saved_case *case_for(const struct series *series, const struct record *record) {
  const double swept = swept_in(record);
  for (size_t i = 0; series && i < series->count; i++)
    if (series->cases[i].swept == swept && cell_is(record, "family", series->cases[i].family->name))
      return &series->cases[i];
  return NULL;
}

struct result *result_for(const struct saved_run *run, const struct record *record) {
  struct saved_problem *problem = saved_problem_named(run, cell_text(record, "problem"));
  if (!problem)
    return NULL;
  const struct saved_case *at = case_for(series_for(problem, record), record);
  const struct saved_strategy *strategy =
      saved_strategy_named(problem, cell_text(record, "strategy"));
  const struct saved_build *build = saved_build_named(problem, cell_text(record, "build"));
  if (!at || !strategy || (!build && !cell_is(record, "build", "")))
    return NULL;
  return result_of(at, strategy, build);
}

static _Noreturn void refuse_name(const struct record *record, const char *kind) {
  refuse_record(record, text("catalog.csv has no %s \"%s\"", kind, cell_text(record, kind)));
}

static void add_case_for(const struct saved_run *run, const struct record *record) {
  struct saved_problem *problem = saved_problem_named(run, cell_text(record, "problem"));
  if (!problem)
    refuse_name(record, "problem");
  const struct saved_family *family = saved_family_named(problem, cell_text(record, "family"));
  if (!family)
    refuse_name(record, "family");
  struct series *series = series_for(problem, record);
  if (!series) {
    series = &problem->sweeps[problem->sweep_count++];
    series->cases = allocate_forever(record->table->count, sizeof *series->cases);
  }
  if (!case_for(series, record))
    series->cases[series->count++] = (struct saved_case){.problem = problem,
                                                         .family = family,
                                                         .suite = suite_in(record),
                                                         .size = positive_whole(record, "size"),
                                                         .steps = positive_whole(record, "steps"),
                                                         .swept = swept_in(record)};
}

static int case_order(const void *first, const void *second) {
  const struct saved_case *a = first;
  const struct saved_case *b = second;
  if (a->suite != b->suite)
    return a->suite < b->suite ? -1 : 1;
  if (a->family != b->family)
    return a->family < b->family ? -1 : 1;
  return (a->swept > b->swept) - (a->swept < b->swept);
}

static int sweep_order(const void *first, const void *second) {
  const struct series *a = first;
  const struct series *b = second;
  return case_order(a->cases, b->cases);
}

static struct result without_figures(struct result result) {
  result.time = result.ratio = result.speedup = result.versus = no_estimate;
  result.instructions = result.leaked_bytes = result.versus_mean = (double)NAN;
  result.growth = "";
  return result;
}

// Sorts the cases, and gives each a NOT_RUN result for every strategy in every build.
static void lay_out(struct series series) {
  qsort(series.cases, series.count, sizeof *series.cases, case_order);
  for (struct saved_case *at = series.cases; at < series.cases + series.count; at++) {
    const struct saved_problem *problem = at->problem;
    at->results = allocate_forever(result_count(problem), sizeof *at->results);
    for (size_t i = 0; i < result_count(problem); i++) {
      const size_t block = i / problem->strategy_count;
      at->results[i] = without_figures(
          (struct result){.at = at,
                          .strategy = &problem->strategies[i % problem->strategy_count],
                          .build = block ? &problem->builds[block - 1] : NULL});
    }
  }
}

static struct estimate estimate_in(const struct record *record, const char *median, const char *low,
                                   const char *high) {
  struct estimate estimate = no_estimate;
  estimate.median = cell_positive(record, median);
  if (!cell_is(record, low, "") || !cell_is(record, high, "")) {
    estimate.low = cell_positive(record, low);
    estimate.high = cell_positive(record, high);
  }
  return estimate;
}

// The first release saved only the exponent. A spreadsheet may have made "2" or "2,1" of the words.
static const char *growth_in(const struct record *record) {
  const char *words = cell_text(record, "growth");
  if (words[strspn(words, "-0123456789.,")])
    return words;
  const double exponent = cell_number(record, words[0] ? "growth" : "exponent");
  if (isnan(exponent))
    return "";
  return describe_growth((struct estimate){.median = exponent, .low = exponent, .high = exponent});
}

static void read_figures(struct result *result, const struct record *record) {
  result->rank = cell_index(record, "rank", 1, MOST_RANK);
  result->time = estimate_in(record, "median_ns", "low_ns", "high_ns");
  result->ratio = estimate_in(record, "ratio", "ratio_low", "ratio_high");
  if (!cell_is(record, "speedup", ""))
    result->speedup = estimate_in(record, "speedup", "speedup_low", "speedup_high");
  if (!cell_is(record, "versus", ""))
    result->versus = estimate_in(record, "versus", "versus_low", "versus_high");
  if (!cell_is(record, "versus_mean", ""))
    result->versus_mean = cell_positive(record, "versus_mean");
  cell_choice(record, "versus_verdict", WORDS("faster", "slower", "tie", "same-code", ""));
  result->same_code = cell_is(record, "versus_verdict", "same-code");
  cell_choice(record, "checked", WORDS("reference", "peers", "unchecked"));
  result->unchecked = cell_is(record, "checked", "unchecked");
  result->marks.keeps_state = strstr(cell_text(record, "marks"), "keeps-state");
  result->marks.uncounted = strstr(cell_text(record, "marks"), "uncounted");
  result->growth = growth_in(record);
  result->pool = cell_whole(record, "pool");
  result->rounds = cell_whole(record, "rounds");
  result->mean_ns = cell_number(record, "mean_ns");
  result->worst_ns = cell_number(record, "worst_ns");
  result->worst_input = cell_whole(record, "worst_input");
  result->disturbed_inputs = cell_whole(record, "disturbed_inputs");
  result->allocations = cell_whole(record, "allocations");
  result->peak_bytes = cell_whole(record, "peak_bytes");
  result->leaked_bytes = cell_whole(record, "leaked_bytes");
  result->instructions = cell_whole(record, "instructions");
  result->branch_misses = cell_number(record, "branch_misses");
  result->cache_misses = cell_number(record, "cache_misses");
  result->allocator_instructions = cell_whole(record, "allocator_instructions");
  result->counted_inputs = cell_whole(record, "counted_inputs");
}

static void read_result(struct saved_run *run, const struct record *record) {
  const struct saved_problem *problem = saved_problem_named(run, cell_text(record, "problem"));
  struct saved_strategy *strategy = saved_strategy_named(problem, cell_text(record, "strategy"));
  struct result *result = result_for(run, record);
  if (!result)
    refuse_name(record, strategy ? "build" : "strategy");
  if (result->record)
    refuse_record(record, text("the same case and strategy as line %zu", result->record->line));
  result->record = record;
  const struct words statuses = WORDS("ok", "wrong", "crashed", "hung", "too-slow");
  result->status = (enum saved_status)(TIMED + cell_choice(record, "status", statuses));
  if (result->status != TIMED)
    return;
  read_figures(result, record);
  run->checked_by_peers |= cell_is(record, "checked", "peers");
  run->has_unchecked |= result->unchecked;
  if (!result->build) {
    strategy->marks.keeps_state |= result->marks.keeps_state;
    strategy->marks.uncounted |= result->marks.uncounted;
  }
}

void load_summary(struct saved_run *run, const struct table *summary) {
  struct saved_problem *const end = run->problems + run->problem_count;
  for (struct saved_problem *problem = run->problems; problem < end; problem++) {
    problem->main_suite.cases = allocate_forever(problem->family_count, sizeof(struct saved_case));
    problem->sweeps = allocate_forever(OVER_SETTING * problem->family_count, sizeof(struct series));
  }
  for (size_t i = 0; i < summary->count; i++)
    add_case_for(run, &summary->records[i]);
  for (struct saved_problem *problem = run->problems; problem < end; problem++) {
    lay_out(problem->main_suite);
    for (size_t i = 0; i < problem->sweep_count; i++)
      lay_out(problem->sweeps[i]);
    qsort(problem->sweeps, problem->sweep_count, sizeof *problem->sweeps, sweep_order);
    // Whole processes are timed on a tiny input first, which shows nothing but their start-up.
    const size_t lead = run->whole_process && problem->main_suite.count > 1 ? 1 : 0;
    problem->lead = problem->main_suite.count ? &problem->main_suite.cases[lead] : NULL;
  }
  for (size_t i = 0; i < summary->count; i++)
    read_result(run, &summary->records[i]);
}
