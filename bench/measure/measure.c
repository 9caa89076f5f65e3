// Prepares the cases, and plays their rounds.
#include "bench/measure/measure.h"

#include "bench/base/console.h"
#include "bench/base/machine.h"
#include "bench/check/faults.h"
#include "bench/check/oracle.h"

#include <math.h>

static bool is_beyond_judge(const struct bench_case *bench_case) {
  return !within_judge_limits(bench_case->lineup->problem->format, bench_case->shape);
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
  const double y[] = {before->rows[row].trial_ns, last->rows[row].trial_ns};
  const double stretch = (double)swept_value(bench_case) / x[1];
  return y[1] * pow(stretch, growth_exponent(x, y, 2)) > bench_case->time_limit * 1e9;
}

// Rivals of about one speed get the same count, and so the very same inputs in each round.
static size_t iterations_for(const struct bench_case *at, const struct row *row) {
  const double fitting = fmax(1, round(at->slice_seconds * 1e9 / fmax(row->trial_ns, 1)));
  for (const struct row *earlier = at->rows; earlier < row; earlier++)
    if (status_of(earlier) == OK && fabs(log(earlier->trial_ns / row->trial_ns)) < 0.3)
      return earlier->iterations;
  // Going right round the pool gives every input the same weight.
  return (size_t)fitting > at->pool ? (size_t)round(fitting / (double)at->pool) * at->pool
                                    : (size_t)fitting;
}

// Learns how many solves fill a slice, and counts the heap.
static void prepare_row(const struct bench_case *at, struct row *row, const struct pool *pool) {
  struct outcome outcome =
      run_and_record(pool, row->contender, (struct job){PACE, .seconds = at->slice_seconds});
  row->trial_ns = outcome.ns;
  row->iterations = iterations_for(at, row);
  if (outcome.status == OK)
    outcome = run_and_record(pool, row->contender, (struct job){INSPECT, .count = 1});
  row->heap = outcome.heap;
  row->too_slow = outcome.status == TOO_SLOW;
}

static struct pool prepare(struct bench_case *at, uint64_t seed) {
  const size_t count = at->lineup->count;
  for (size_t i = 0; i < count; i++)
    at->rows[i].too_slow = status_of(&at->rows[i]) == OK && on_course_to_be_too_slow(at, i);
  if (count_ok(at->rows, count) == 0)
    return (struct pool){0};
  const struct pool pool = answered_pool(at, seed);
  struct row *control = control_of(at);
  for (struct row *row = at->rows; row < at->rows + count; row++) {
    if (status_of(row) == OK)
      prepare_row(at, row, &pool);
    if (control && status_of(row) == OK && row->contender->build == &own_build) {
      control->contender = row->contender;
      control->trial_ns = row->trial_ns;
      control->iterations = row->iterations;
    }
  }
  return pool;
}

static size_t warm_up_of(const struct row *row) {
  return (row->iterations + 3) / 4;
}

static double seconds_in_round(const struct bench_case *at) {
  double seconds = 0;
  for (const struct row *row = at->rows; row < at->rows + row_count(at); row++)
    if (status_of(row) == OK)
      seconds += row->trial_ns / 1e9 * (double)(row->iterations + warm_up_of(row)) + 0.001;
  return seconds;
}

static void play_round(const struct bench_case *at, const struct pool *pool, size_t round,
                       struct rng *rng) {
  // All start at the same input, so that a slow strategy's few are among a fast one's many.
  const size_t first = rng_between(rng, 0, at->pool - 1);
  // All get the same layout, and each round another, so that its luck shows in the interval.
  const size_t heap_offset = round * 37 * 16;
  pin_to_core();
  for (size_t turn = 0; turn < row_count(at); turn++) {
    struct row *row = &at->rows[at->order[round * row_count(at) + turn]];
    if (status_of(row) != OK)
      continue;
    // It warms up on the inputs before those, which it is then no better at.
    const size_t warm_up = warm_up_of(row);
    const struct job job = {TIME,
                            (first + at->pool - warm_up % at->pool) % at->pool,
                            warm_up + row->iterations,
                            warm_up,
                            heap_offset,
                            .second_copy = row == control_of(at)};
    const struct outcome outcome = run_and_record(pool, row->contender, job);
    row->too_slow = outcome.status == TOO_SLOW;
    row->ns[round] = outcome.ns;
    row->wall_ns[round] = outcome.wall_ns;
  }
  unpin();
  progress_advance(seconds_in_round(at));
}

void measure_cases(struct run *run) {
  size_t count = 0;
  for (const struct bench_case *at = run->cases; at; at = at->next)
    count++;
  struct pool *pools = allocate_forever(count, sizeof *pools), *pool = pools;
  double seconds = 0;
  progress_start((double)count);
  for (struct bench_case *at = run->cases; at; at = at->next) {
    if (!at->previous_in_sweep)
      progress_stage(
          text("%s: %s%s", at->lineup->problem->name, at->family.name,
               at->suite == MAIN_SUITE ? "" : text(", sweeping the %s", suite_names[at->suite])));
    *pool++ = prepare(at, run->options->seed);
    seconds += seconds_in_round(at) * (double)at->rounds;
    progress_advance(1);
  }

  // The first case has the most rounds. The others space theirs out among them.
  const size_t rounds = run->cases ? run->cases->rounds : 0;
  struct rng rng = {run->options->seed};
  progress_start(fmax(seconds, 1e-9));
  for (size_t round = 0; round < rounds; round++) {
    if (round % 10 == 0)
      progress_stage(text("timing, from round %zu of %zu", round + 1, rounds));
    pool = pools;
    for (const struct bench_case *at = run->cases; at; at = at->next, pool++)
      if ((round + 1) * at->rounds / rounds > round * at->rounds / rounds)
        play_round(at, pool, round * at->rounds / rounds, &rng);
  }
  for (size_t i = 0; i < count; i++)
    pool_free(&pools[i]);
}
