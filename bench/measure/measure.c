#include "bench/measure/measure.h"

#include "bench/base/console.h"
#include "bench/base/machine.h"
#include "bench/base/text.h"
#include "bench/measure/faults.h"
#include "bench/measure/oracle.h"

#include <math.h>

enum { ROUNDS_PER_WORKER = 9 };

// A case while it is being measured.
struct open_case {
  struct bench_case *bench_case;
  struct pool pool;
  struct worker **workers; // by row
};

static bool is_beyond_judge(const struct bench_case *bench_case) {
  return !within_judge_limits(bench_case->lineup->problem->format, bench_case->shape);
}

double work_in(const struct bench_case *bench_case) {
  const double slices = (double)(bench_case->rounds * row_count(bench_case));
  return slices *
         (bench_case->slice_seconds + is_beyond_judge(bench_case) * bench_case->time_limit / 25);
}

// Carries the line through a sweep's last two points on to this one.
static bool on_course_to_be_too_slow(const struct bench_case *bench_case, size_t row) {
  const struct bench_case *last = bench_case->previous_in_sweep;
  if (!last || !is_beyond_judge(bench_case))
    return false;
  if (status_of(&last->rows[row]) != OK)
    return true;
  const struct bench_case *before = last->previous_in_sweep;
  if (!before)
    return false;
  const double x[] = {(double)swept_value(before), (double)swept_value(last)};
  const double y[] = {before->rows[row].warm_ns, last->rows[row].warm_ns};
  const double stretch = (double)swept_value(bench_case) / x[1];
  return y[1] * pow(stretch, growth_exponent(x, y, 2)) > bench_case->time_limit * 1e9;
}

static struct pool answered_pool(struct bench_case *bench_case, uint64_t seed) {
  struct pool pool = {bench_case->lineup->problem, .time_limit = bench_case->time_limit};
  for (size_t i = 0; i < bench_case->pool; i++)
    pool_add(&pool,
             (struct task){.input = bench_case->own_input ? bench_case->own_input
                                                          : generate(&bench_case->family,
                                                                     bench_case->shape, seed + i)});
  const struct bench_case *last = bench_case->previous_in_sweep;
  if ((last && last->checker != BY_REFERENCE) || !ask_reference(&pool))
    bench_case->checker = ask_peers(&pool, bench_case->rows, bench_case->lineup->count);
  return pool;
}

// Counts the heap, then runs ever longer slices to learn how many solves fill one.
static void warm_up(const struct bench_case *bench_case, struct row *row, struct worker *worker,
                    const struct pool *pool) {
  struct outcome outcome = worker_count_heap(worker);
  row->heap = outcome.heap;
  row->iterations = 1;
  for (size_t tried = 0; outcome.status == OK && row->iterations > 2 * tried;) {
    tried = row->iterations;
    outcome = worker_time(worker, 0, tried);
    row->warm_ns = outcome.timing.real_ns;
    const double fitting = round(bench_case->slice_seconds * 1e9 / fmax(row->warm_ns, 1));
    row->iterations = (size_t)fmin(fmax(fitting, 1), 16 * (double)tried);
  }
  record_outcome(row, pool, outcome);
  // Whole laps of the pool give every input the same weight.
  if (row->iterations > pool->count)
    row->iterations -= row->iterations % pool->count;
}

static void prepare(struct open_case *open, struct bench_case *bench_case, uint64_t seed) {
  const size_t count = row_count(bench_case);
  *open =
      (struct open_case){bench_case, .workers = allocate_forever(count, sizeof(struct worker *))};
  for (size_t i = 0; i < bench_case->lineup->count; i++) {
    struct row *row = &bench_case->rows[i];
    row->too_slow = status_of(row) == OK && on_course_to_be_too_slow(bench_case, i);
  }
  if (count_ok(bench_case->rows, bench_case->lineup->count) == 0)
    return;

  open->pool = answered_pool(bench_case, seed);
  struct contender *last_warmed = NULL;
  for (size_t i = 0; i < count; i++) {
    struct row *row = &bench_case->rows[i];
    if (row == control_of(bench_case))
      row->contender = last_warmed;
    if (!row->contender || status_of(row) != OK)
      continue;
    open->workers[i] = worker_start(&open->pool, row->contender->strategy);
    warm_up(bench_case, row, open->workers[i], &open->pool);
    if (status_of(row) == OK)
      last_warmed = row->contender;
  }
}

// A process keeps its luck, such as which pages it got, and that can be worth 5% to a fast solve.
// Fresh ones turn such a bias into noise, which the interval then shows.
static void renew_workers(struct open_case *open) {
  for (size_t i = 0; i < row_count(open->bench_case); i++) {
    struct row *row = &open->bench_case->rows[i];
    if (!row->contender || status_of(row) != OK)
      continue;
    worker_stop(open->workers[i]);
    open->workers[i] = worker_start(&open->pool, row->contender->strategy);
    record_outcome(row, &open->pool, worker_time(open->workers[i], 0, row->iterations));
  }
}

static void play_round(const struct open_case *open, size_t round, struct rng *rng) {
  const struct bench_case *bench_case = open->bench_case;
  const size_t count = row_count(bench_case);
  // All start at the same input, so that a slow strategy's few are among a fast one's many.
  const size_t first = rng_between(rng, 0, bench_case->pool - 1);
  for (size_t turn = 0; turn < count; turn++) {
    const size_t i = bench_case->order[round * count + turn];
    struct row *row = &bench_case->rows[i];
    if (status_of(row) != OK)
      continue;
    const struct outcome outcome = worker_time(open->workers[i], first, row->iterations);
    record_outcome(row, &open->pool, outcome);
    row->real_ns[round] = outcome.timing.real_ns;
    row->cpu_ns[round] = outcome.timing.cpu_ns;
  }
}

struct bench_case *measure_from(struct bench_case *first, uint64_t seed) {
  size_t count = 1;
  struct bench_case *after = first->next;
  for (; after && after->previous_in_sweep; after = after->next)
    count++;

  struct open_case *cases = allocate_forever(count, sizeof *cases), *end = cases;
  pin_to_core();
  for (struct bench_case *at = first; at != after; at = at->next)
    prepare(end++, at, seed);
  struct rng rng = {seed};
  for (size_t round = 0; round < first->rounds; round++)
    for (struct open_case *open = cases; open < end; open++) {
      if (round > 0 && round % ROUNDS_PER_WORKER == 0)
        renew_workers(open);
      play_round(open, round, &rng);
      progress_advance(work_in(open->bench_case) / (double)first->rounds);
    }
  unpin();
  for (struct open_case *open = cases; open < end; open++) {
    for (size_t i = 0; i < row_count(open->bench_case); i++)
      worker_stop(open->workers[i]);
    pool_free(&open->pool);
  }
  return after;
}
