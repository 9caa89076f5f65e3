#include "bench/measure.h"

#include "bench/console.h"
#include "bench/faults.h"
#include "bench/machine.h"
#include "bench/oracle.h"

#include <math.h>
#include <stdlib.h>

static bool is_beyond_judge(const struct bench_case *bench_case) {
  return !within_judge_limits(bench_case->field->problem->format, bench_case->shape);
}

double work_in(const struct bench_case *bench_case) {
  const double slices = (double)(bench_case->rounds * entry_count(bench_case));
  return slices *
         (bench_case->slice_seconds + is_beyond_judge(bench_case) * bench_case->patience / 25);
}

static double seconds_of(const struct bench_case *bench_case, size_t entry) {
  return estimate_median(bench_case->entries[entry].real_ns, bench_case->rounds).median / 1e9;
}

// Carries the line through a sweep's last two points on to this one.
static bool on_course_to_be_too_slow(const struct bench_case *bench_case, size_t entry) {
  const struct bench_case *last = bench_case->previous_in_sweep;
  if (!last || !is_beyond_judge(bench_case))
    return false;
  if (status_of(&last->entries[entry]) != OK)
    return true;
  const struct bench_case *before = last->previous_in_sweep;
  if (!before)
    return false;
  const double x[] = {(double)swept_value(before), (double)swept_value(last)};
  const double y[] = {seconds_of(before, entry), seconds_of(last, entry)};
  const double stretch = (double)swept_value(bench_case) / x[1];
  return y[1] * pow(stretch, growth_exponent(x, y, 2)) > bench_case->patience;
}

static struct pool answered_pool(struct bench_case *bench_case, uint64_t seed) {
  struct pool pool = {bench_case->field->problem, .patience = bench_case->patience};
  for (size_t i = 0; i < bench_case->pool; i++)
    pool_add(&pool,
             (struct task){.input = bench_case->own_input ? bench_case->own_input
                                                          : generate(&bench_case->family,
                                                                     bench_case->shape, seed + i)});
  const struct bench_case *last = bench_case->previous_in_sweep;
  if ((last && last->checker != BY_REFERENCE) || !ask_reference(&pool))
    bench_case->checker = ask_peers(&pool, bench_case->entries, bench_case->field->count);
  return pool;
}

// Counts the heap, then runs ever longer slices to learn how many solves fill one.
static void warm_up(const struct bench_case *bench_case, struct entry *entry, struct worker *worker,
                    const struct pool *pool) {
  struct outcome outcome = worker_count_heap(worker);
  entry->heap = outcome.heap;
  entry->iterations = 1;
  for (size_t tried = 0; survives(entry, pool, outcome) && entry->iterations > 2 * tried;) {
    tried = entry->iterations;
    outcome = worker_time(worker, 0, tried);
    const double fitting = round(bench_case->slice_seconds * 1e9 / fmax(outcome.lap.real_ns, 1));
    entry->iterations = (size_t)fmin(fmax(fitting, 1), 16 * (double)tried);
  }
  // Whole laps of the pool give every input the same weight.
  if (entry->iterations > pool->count)
    entry->iterations -= entry->iterations % pool->count;
}

static void play_rounds(struct bench_case *bench_case, struct worker *const *workers,
                        const struct pool *pool, uint64_t seed, double work_done) {
  const size_t count = entry_count(bench_case), rounds = bench_case->rounds;
  struct rng rng = {seed};
  for (size_t round = 0; round < rounds; round++) {
    // All start at the same input, so that a slow strategy's few are among a fast one's many.
    const size_t first = rng_between(&rng, 0, pool->count - 1);
    for (size_t turn = 0; turn < count; turn++) {
      const size_t i = bench_case->order[round * count + turn];
      struct entry *entry = &bench_case->entries[i];
      if (status_of(entry) != OK)
        continue;
      const struct outcome outcome = worker_time(workers[i], first, entry->iterations);
      survives(entry, pool, outcome);
      entry->real_ns[round] = outcome.lap.real_ns;
      entry->cpu_ns[round] = outcome.lap.cpu_ns;
    }
    progress_reach(work_done + work_in(bench_case) * (double)(round + 1) / (double)rounds);
  }
}

void measure_case(struct bench_case *bench_case, uint64_t seed, double work_done) {
  bool any_left = false;
  for (size_t i = 0; i < bench_case->field->count; i++) {
    bench_case->entries[i].too_slow = on_course_to_be_too_slow(bench_case, i);
    any_left |= status_of(&bench_case->entries[i]) == OK;
  }
  if (!any_left)
    return;

  struct pool pool = answered_pool(bench_case, seed);
  const size_t count = entry_count(bench_case);
  struct worker **workers = allocate(count, sizeof(struct worker *));
  struct entrant *last_warmed = NULL;
  pin_to_core();
  for (size_t i = 0; i < count; i++) {
    struct entry *entry = &bench_case->entries[i];
    if (entry == control_of(bench_case))
      entry->entrant = last_warmed;
    if (status_of(entry) != OK)
      continue;
    workers[i] = worker_start(&pool, entry->entrant->strategy);
    warm_up(bench_case, entry, workers[i], &pool);
    if (status_of(entry) == OK)
      last_warmed = entry->entrant;
  }
  play_rounds(bench_case, workers, &pool, seed, work_done);
  unpin();
  for (size_t i = 0; i < count; i++)
    worker_stop(workers[i]);
  free(workers);
  pool_free(&pool);
}
