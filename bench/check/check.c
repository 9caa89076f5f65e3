// Holds contenders against known answers and the reference's.
#include "bench/check/check.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/check/faults.h"
#include "bench/check/oracle.h"
#include "bench/model/lookup.h"
#include "inputs/trials.h"

// Enough to reach every kind of trial; the timed slices check the rest as they go.
enum { TRIALS_BEFORE_TIMING = 200 };

struct pool known_pool(const struct problem *problem) {
  // A known answer beyond the judge's limits is for strategies that take no time over it.
  struct pool pool = {problem, .time_limit = 0.025, .check_flags = ""};
  for (const struct known_answer *known = problem->known_answers; known->input; known++)
    pool_add(&pool, (struct task){known_input(problem, known), .answer = known->answer});
  return pool;
}

struct pool trial_pool(const struct problem *problem, uint64_t seed, size_t trials) {
  struct pool pool = {problem, .time_limit = HANG_SECONDS, .check_flags = ""};
  for (size_t n = 0; n < trials; n++)
    pool_add(&pool, (struct task){.input = nth_trial(problem->format, seed, n, true)});
  if (!ask_reference(&pool))
    fail("the reference of %s is too slow for inputs just past the judge's limits", problem->name);
  pool.time_limit = 1;
  return pool;
}

// How far a task goes past the judge's limits: 0 if not at all, up to 1 in steps, and more in size.
static double excess(const struct pool *pool, size_t task) {
  const struct format *format = pool->problem->format;
  const struct shape shape = format->shape_of(pool->tasks[task].input);
  if (shape.size > format->size.judge)
    return 1 + (double)shape.size;
  return shape.steps > format->steps.judge ? (double)shape.steps / (double)format->steps.most : 0;
}

// Equal ones keep their order.
static void sort_by_excess(struct pool *pool) {
  for (size_t next = 1; next < pool->count; next++)
    for (size_t i = next; i > 0 && excess(pool, i - 1) > excess(pool, i); i--) {
      const struct task task = pool->tasks[i];
      pool->tasks[i] = pool->tasks[i - 1];
      pool->tasks[i - 1] = task;
    }
}

size_t examine(struct contender *contender, struct pool *pool, struct shape *too_slow_at) {
  sort_by_excess(pool);
  size_t skipped = 0;
  for (size_t first = 0; first < pool->count && contender->fault.status == OK;) {
    const struct outcome outcome =
        run_and_record(pool, contender, (struct job){INSPECT, first, .count = pool->count - first});
    if (outcome.status != TOO_SLOW)
      break;
    if (too_slow_at)
      *too_slow_at = pool->problem->format->shape_of(pool->tasks[outcome.task].input);
    const bool in_size = excess(pool, outcome.task) > 1;
    for (first = outcome.task; first < pool->count && (excess(pool, first) > 1) == in_size; first++)
      skipped++;
  }
  return skipped;
}

// A revision's strategies get today's inputs, which they cannot read if the type has changed.
static void require_revision_to_fit(const struct lineup *lineup) {
  const struct build *revision = NULL;
  for (const struct contender *each = lineup->contenders; each < lineup->contenders + lineup->count;
       each++)
    if (each->build->kind == REVISION) {
      if (each->fault.status == OK)
        return;
      revision = each->build;
    }
  const char *header = text("inputs/%s/input.h", lineup->problem->name);
  if (revision &&
      !same_bytes(text("%s/%s", revision->root, header), text("%s/%s", source_root(), header)))
    fail("%s differs at %s, and no strategy from there gives the known answers, so they cannot be "
         "compared",
         header, printable(revision->name));
}

void check_before_timing(struct run *run) {
  run->checked_inputs = TRIALS_BEFORE_TIMING;
  progress_start((double)run->lineup_count);
  for (const struct lineup *lineup = run->lineups; lineup < run->lineups + run->lineup_count;
       lineup++) {
    progress_stage(text("%s: checking answers", lineup->problem->name));
    struct pool known = known_pool(lineup->problem);
    for (size_t i = 0; i < lineup->count; i++)
      examine(&lineup->contenders[i], &known, NULL);
    pool_free(&known);
    require_revision_to_fit(lineup);
    struct pool trials = trial_pool(lineup->problem, run->options->seed, TRIALS_BEFORE_TIMING);
    for (size_t i = 0; i < lineup->count; i++)
      examine(&lineup->contenders[i], &trials, &lineup->contenders[i].too_slow_at);
    pool_free(&trials);
    progress_advance(1);
  }
}
