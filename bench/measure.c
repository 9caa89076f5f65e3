#include "bench/measure.h"

#include "bench/console.h"
#include "bench/faults.h"
#include "bench/machine.h"
#include "bench/oracle.h"
#include "bench/text.h"

#include <math.h>

enum { ROUNDS_PER_WORKER = 9 };

// A case while it is being measured.
struct match {
  struct bench_case *bench_case;
  struct pool pool;
  struct worker **workers; // by entry
};

static bool is_beyond_judge(const struct bench_case *bench_case) {
  return !within_judge_limits(bench_case->field->problem->format, bench_case->shape);
}

double work_in(const struct bench_case *bench_case) {
  const double slices = (double)(bench_case->rounds * entry_count(bench_case));
  return slices *
         (bench_case->slice_seconds + is_beyond_judge(bench_case) * bench_case->patience / 25);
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
  const double y[] = {before->entries[entry].warm_ns, last->entries[entry].warm_ns};
  const double stretch = (double)swept_value(bench_case) / x[1];
  return y[1] * pow(stretch, growth_exponent(x, y, 2)) > bench_case->patience * 1e9;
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
    entry->warm_ns = outcome.lap.real_ns;
    const double fitting = round(bench_case->slice_seconds * 1e9 / fmax(entry->warm_ns, 1));
    entry->iterations = (size_t)fmin(fmax(fitting, 1), 16 * (double)tried);
  }
  // Whole laps of the pool give every input the same weight.
  if (entry->iterations > pool->count)
    entry->iterations -= entry->iterations % pool->count;
}

static void prepare(struct match *match, struct bench_case *bench_case, uint64_t seed) {
  const size_t count = entry_count(bench_case);
  *match = (struct match){bench_case, .workers = lasting(count, sizeof(struct worker *))};
  for (size_t i = 0; i < bench_case->field->count; i++) {
    struct entry *entry = &bench_case->entries[i];
    entry->too_slow = status_of(entry) == OK && on_course_to_be_too_slow(bench_case, i);
  }
  if (count_ok(bench_case->entries, bench_case->field->count) == 0)
    return;

  match->pool = answered_pool(bench_case, seed);
  struct entrant *last_warmed = NULL;
  for (size_t i = 0; i < count; i++) {
    struct entry *entry = &bench_case->entries[i];
    if (entry == control_of(bench_case))
      entry->entrant = last_warmed;
    if (!entry->entrant || status_of(entry) != OK)
      continue;
    match->workers[i] = worker_start(&match->pool, entry->entrant->strategy);
    warm_up(bench_case, entry, match->workers[i], &match->pool);
    if (status_of(entry) == OK)
      last_warmed = entry->entrant;
  }
}

// A process keeps its luck, such as which pages it got, and that can be worth 5% to a fast solve.
// Fresh ones turn such a bias into noise, which the interval then shows.
static void renew_workers(struct match *match) {
  for (size_t i = 0; i < entry_count(match->bench_case); i++) {
    struct entry *entry = &match->bench_case->entries[i];
    if (!entry->entrant || status_of(entry) != OK)
      continue;
    worker_stop(match->workers[i]);
    match->workers[i] = worker_start(&match->pool, entry->entrant->strategy);
    survives(entry, &match->pool, worker_time(match->workers[i], 0, entry->iterations));
  }
}

static void play_round(const struct match *match, size_t round, struct rng *rng) {
  const struct bench_case *bench_case = match->bench_case;
  const size_t count = entry_count(bench_case);
  // All start at the same input, so that a slow strategy's few are among a fast one's many.
  const size_t first = rng_between(rng, 0, bench_case->pool - 1);
  for (size_t turn = 0; turn < count; turn++) {
    const size_t i = bench_case->order[round * count + turn];
    struct entry *entry = &bench_case->entries[i];
    if (status_of(entry) != OK)
      continue;
    const struct outcome outcome = worker_time(match->workers[i], first, entry->iterations);
    survives(entry, &match->pool, outcome);
    entry->real_ns[round] = outcome.lap.real_ns;
    entry->cpu_ns[round] = outcome.lap.cpu_ns;
  }
}

struct bench_case *measure_from(struct bench_case *first, uint64_t seed) {
  size_t count = 1;
  struct bench_case *after = first->next;
  for (; after && after->previous_in_sweep; after = after->next)
    count++;

  struct match *matches = lasting(count, sizeof *matches), *end = matches;
  pin_to_core();
  for (struct bench_case *at = first; at != after; at = at->next)
    prepare(end++, at, seed);
  struct rng rng = {seed};
  for (size_t round = 0; round < first->rounds; round++)
    for (struct match *match = matches; match < end; match++) {
      if (round > 0 && round % ROUNDS_PER_WORKER == 0)
        renew_workers(match);
      play_round(match, round, &rng);
      progress_advance(work_in(match->bench_case) / (double)first->rounds);
    }
  unpin();
  for (struct match *match = matches; match < end; match++) {
    for (size_t i = 0; i < entry_count(match->bench_case); i++)
      worker_stop(match->workers[i]);
    pool_free(&match->pool);
  }
  return after;
}
