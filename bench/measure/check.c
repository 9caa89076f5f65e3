#include "bench/measure/check.h"

#include "bench/base/console.h"
#include "bench/measure/faults.h"
#include "bench/measure/oracle.h"
#include "bench/model/lookup.h"
#include "inputs/trials.h"

struct pool known_pool(const struct problem *problem) {
  // A known answer beyond the judge's limits is for strategies that take no time over it.
  struct pool pool = {problem, .time_limit = 0.05};
  for (const struct known_answer *known = problem->known_answers; known->input; known++)
    pool_add(&pool, (struct task){known_input(problem, known), .answer = known->answer});
  return pool;
}

struct pool trial_pool(const struct problem *problem, uint64_t seed, size_t trials) {
  struct pool pool = {problem, .time_limit = HANG_SECONDS};
  for (size_t n = 0; n < trials; n++)
    pool_add(&pool, (struct task){.input = nth_trial(problem->format, seed, n, true)});
  if (!ask_reference(&pool))
    fail("the reference of %s is too slow for inputs just past the judge's limits", problem->name);
  return pool;
}

size_t examine(struct contender *contender, const struct pool *pool) {
  size_t skipped = 0;
  for (size_t first = 0; first < pool->count && contender->fault.status == OK; skipped++) {
    struct worker *worker = worker_start(pool, contender->strategy);
    const struct outcome outcome = worker_time(worker, first, pool->count - first);
    worker_stop(worker);
    if (outcome.status != TOO_SLOW) {
      record_outcome(&(struct row){.contender = contender}, pool, outcome);
      break;
    }
    first = outcome.task + 1;
  }
  return skipped;
}

void check_before_timing(struct lineup *lineup, uint64_t seed, size_t trials) {
  struct pool pools[] = {known_pool(lineup->problem), trial_pool(lineup->problem, seed, trials)};
  for (size_t p = 0; p < sizeof pools / sizeof *pools; p++) {
    for (size_t i = 0; i < lineup->count; i++)
      examine(&lineup->contenders[i], &pools[p]);
    pool_free(&pools[p]);
  }
}
