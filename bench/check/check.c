// Holds contenders against known answers and the reference's.
#include "bench/check/check.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/check/faults.h"
#include "bench/check/oracle.h"
#include "bench/model/lookup.h"
#include "inputs/trials.h"

#include <stdlib.h>

// Enough to reach every kind of trial; the timed slices check the rest as they go.
enum { TRIALS_BEFORE_TIMING = 200 };

static const double seconds_before_timing = 5;

struct pool known_pool(const struct problem *problem) {
  // A known answer beyond the judge's limits is for strategies that take no time over it.
  struct pool pool = {.problem = problem, .time_limit = 0.025, .check_flags = ""};
  for (const struct known_answer *known = problem->known_answers; known->input; known++)
    pool_add(&pool, (struct task){.input = known_input(problem, known), .answer = known->answer});
  return pool;
}

struct pool trial_pool(struct lineup *lineup, uint64_t seed, size_t trials, double seconds) {
  const struct format *format = lineup->problem->format;
  struct pool pool = {.problem = lineup->problem, .time_limit = HANG_SECONDS, .check_flags = ""};
  for (size_t n = 0; n < trials; n++)
    pool_add(&pool, (struct task){.input = nth_trial(format, seed, n, true)});
  for (size_t n = 0; format->large; n++) {
    void *input = format->large(n);
    if (!input)
      break;
    pool_add(&pool, (struct task){.input = input});
  }

  const size_t answered = ask_reference(&pool, seconds, 0);
  lineup->unanswered_trials = pool.count - answered;
  for (size_t i = answered; i < pool.count; i++)
    free(pool.tasks[i].input);
  pool.count = answered;
  pool.time_limit = 1;
  pool.budget = 2 * seconds; // watching the heap is slow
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

// The next task that goes past the judge's limits in another way than this one, or the end.
static size_t end_of_kind(const struct pool *pool, size_t task) {
  const bool in_size = excess(pool, task) > 1;
  size_t end = task;
  while (end < pool->count && (excess(pool, end) > 1) == in_size)
    end++;
  return end;
}

void examine(struct contender *contender, struct pool *pool, struct shape *too_slow_at) {
  sort_by_excess(pool);
  size_t first = 0;
  while (first < pool->count && contender->fault.status == OK) {
    const struct job job = {
        .kind = INSPECT, .first = first, .count = pool->count - first, .budget = pool->budget};
    const struct outcome outcome = run_and_record(pool, contender, job);
    if (outcome.over_budget)
      contender->unreached_inputs += job.count - outcome.solves;
    if (outcome.status != TOO_SLOW || outcome.over_budget)
      return;
    if (too_slow_at)
      *too_slow_at = pool->problem->format->shape_of(pool->tasks[outcome.task].input);
    first = end_of_kind(pool, outcome.task);
    contender->skipped_inputs += first - outcome.task;
  }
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

// Another build whose machine code is the same as today's behaves the same, so it is not run again,
// unless there is a fault to record. Today's comes earlier in the lineup.
static bool inherit_check(const struct lineup *lineup, struct contender *contender) {
  const struct contender *own = lineup->contenders;
  while (own->strategy != contender->strategy)
    own++;
  if (!contender->same_code || own->fault.status != OK)
    return false;
  contender->keeps_state = own->keeps_state;
  contender->uncounted = own->uncounted;
  contender->leaked_bytes = own->leaked_bytes;
  return true;
}

static void check_lineup(struct lineup *lineup, uint64_t seed) {
  struct pool known = known_pool(lineup->problem);
  for (size_t i = 0; i < lineup->count; i++)
    if (!inherit_check(lineup, &lineup->contenders[i]))
      examine(&lineup->contenders[i], &known, NULL);
  pool_free(&known);
  require_revision_to_fit(lineup);

  struct pool trials = trial_pool(lineup, seed, TRIALS_BEFORE_TIMING, seconds_before_timing);
  for (size_t i = 0; i < lineup->count; i++)
    if (!inherit_check(lineup, &lineup->contenders[i]))
      examine(&lineup->contenders[i], &trials, &lineup->contenders[i].too_slow_at);
  pool_free(&trials);
}

void check_before_timing(struct run *run) {
  run->checked_inputs = TRIALS_BEFORE_TIMING;
  progress_start((double)run->lineup_count);
  for (size_t i = 0; i < run->lineup_count; i++) {
    struct lineup *lineup = &run->lineups[i];
    progress_stage(text("%s: checking answers", lineup->problem->name));
    check_lineup(lineup, run->options->seed);
    // The large inputs come last and are not counted, so this is the least that any was given.
    const size_t checked = lineup->unanswered_trials < TRIALS_BEFORE_TIMING
                               ? TRIALS_BEFORE_TIMING - lineup->unanswered_trials
                               : 0;
    if (checked < run->checked_inputs)
      run->checked_inputs = checked;
    progress_advance(1);
  }
}
