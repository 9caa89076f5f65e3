// Gathers the figures of each program, in the order in which they are shown.
#include "bench/try/results.h"

#include "bench/try/ranking.h"

#include <string.h>

static enum program_status program_status_of(enum status status) {
  switch (status) {
  case OK: return PROGRAM_OK;
  case CRASHED: return PROGRAM_CRASHED;
  case HUNG: return PROGRAM_HUNG;
  default: return PROGRAM_WRONG;
  }
}

// A limit of 0 is unknown.
static struct peak peak_of(const struct solution *solution, struct record record, double limit,
                           const char *file_name) {
  struct peak peak = {.value = is_passing(solution) ? record.value : (double)NAN,
                      .limit = limit > 0 ? limit : (double)NAN};
  if (is_over_limit(peak) && solution->file_prefix)
    peak.input = text("%s%s", solution->file_prefix, file_name);
  return peak;
}

struct program_result result_of_check(const struct solution *solution) {
  const struct problem *problem = solution->problem;
  struct program_result result = {
      .name = solution->name,
      .status = solution->built ? PROGRAM_OK : PROGRAM_NOT_BUILT,
      .passed = solution->passed,
      .time = peak_of(solution, solution->slowest, problem->judge_seconds * 1e9, "slowest.in"),
      .memory = peak_of(solution, solution->largest, (double)problem->judge_megabytes * 1e6,
                        "most-memory.in"),
      .memory_is_bound = solution->largest_is_bound,
      .startup_ns = no_estimate,
      .work_ns = no_estimate,
      .startup_bytes = no_estimate,
      .work_bytes = no_estimate,
      .saving_ns = no_estimate,
      .next_ratio = no_estimate};
  if (solution->counterexample) {
    result.status = program_status_of(status_of_failure(solution->failure.outcome));
    result.counterexample = text("%scounterexample.in", solution->file_prefix);
  }
  return result;
}

static struct program_result result_of_lane(const struct lane *lane) {
  struct program_result result = result_of_check(lane->solution);
  result.rounds = lane->rounds;
  result.startup_ns = estimate_median(lane->ns.startup, lane->rounds);
  result.work_ns = estimate_median(lane->ns.work, lane->rounds);
  result.startup_bytes = estimate_median(lane->bytes.startup, lane->rounds);
  result.work_bytes = estimate_median(lane->bytes.work, lane->rounds);
  if (lane->startup_bytes_hidden) {
    // The true start-up is anything up to what was measured, and the work is the rest.
    result.work_bytes.high += result.startup_bytes.high;
    result.startup_bytes = no_estimate;
  }
  return result;
}

static void fill_in_work(const struct race *race) {
  const struct bench_case *startup = race->run.cases;
  for (const struct bench_case *at = startup->next; at; at = at->next)
    for (size_t i = 0; i < at->lineup->count; i++)
      at->rows[i].work = estimate_difference(at->rows[i].ns, startup->rows[i].ns, race->rounds);
}

static void append(struct program_results *results, struct program_result result) {
  results->items[results->count] = result;
  results->count++;
}

static void append_timed(struct program_results *results, const struct race *race) {
  struct ranked *timed = allocate_forever(race->lane_count, sizeof *timed);
  size_t count = 0;
  for (size_t i = race->strategy_count; i < race->run.lineups->count; i++) {
    const struct lane *lane = &race->lanes[i];
    if (is_passing(lane->solution))
      timed[count++] = (struct ranked){.result = result_of_lane(lane), .work_ns = lane->ns.work};
  }
  rank_by_work(timed, count, race->rounds);
  for (size_t i = 0; i < count; i++)
    append(results, timed[i].result);
}

// The plainest is listed first, and the fastest is the problem's default. Choosing the fastest by
// this run's times would choose by noise.
static void append_strategies(struct program_results *results, const struct race *race) {
  const char *fastest = race->run.lineups->problem->default_strategy;
  for (size_t i = 0; i < race->strategy_count; i++) {
    const struct lane *lane = &race->lanes[i];
    const bool is_shown = i == 0 || (fastest && strcmp(lane->solution->name, fastest) == 0);
    if (!is_shown || lane->contender->fault.status != OK)
      continue;
    struct program_result result = result_of_lane(lane);
    result.is_strategy = true;
    append(results, result);
  }
}

struct program_results results_of_race(const struct race *race, struct solutions solutions) {
  fill_in_work(race);
  const size_t most = solutions.count + race->strategy_count;
  struct program_results results = {.items = allocate_forever(most, sizeof *results.items)};
  append_timed(&results, race);
  for (size_t i = 0; i < solutions.count; i++)
    if (!is_passing(&solutions.items[i]))
      append(&results, result_of_check(&solutions.items[i]));
  append_strategies(&results, race);
  return results;
}
