// Makes a case's pool, and finds out how many solves fill a slice.
#include "bench/measure/prepare.h"

#include "bench/check/faults.h"
#include "bench/check/oracle.h"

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
  const double y[] = {before->rows[row].rough_ns, last->rows[row].rough_ns};
  const double stretch = (double)swept_value(bench_case) / x[1];
  return y[1] * pow(stretch, growth_exponent(x, y, 2)) > bench_case->time_limit * 1e9;
}

static bool is_about_as_fast(const struct row *one, const struct row *other, double factor) {
  return other && other < one && status_of(other) == OK &&
         fmax(one->rough_ns / other->rough_ns, other->rough_ns / one->rough_ns) < factor;
}

// Rivals of about one speed get the same count, and so the very same inputs in each round. That
// matters most to a strategy and its other builds or its base, so those may be further apart.
static size_t iterations_for(const struct bench_case *at, const struct row *row) {
  const double near = 1.35, near_for_kin = 2;
  const struct contender *contender = row->contender;
  const char *base = contender->strategy->builds_on;
  const struct row *kin = contender->build != &own_build ? own_row_of(at, row)
                          : base                         ? find_row(at, base, &own_build)
                                                         : NULL;
  if (is_about_as_fast(row, kin, near_for_kin))
    return kin->iterations;
  for (const struct row *earlier = at->rows; earlier < row; earlier++)
    if (is_about_as_fast(row, earlier, near))
      return earlier->iterations;

  const double fitting = fmax(1, round(at->slice_seconds * 1e9 / fmax(row->rough_ns, 1)));
  // Going through the pool a whole number of times gives every input the same weight.
  if (fitting > (double)at->pool)
    return (size_t)round(fitting / (double)at->pool) * at->pool;
  return (size_t)fitting;
}

static void prepare_row(const struct bench_case *at, struct row *row, const struct pool *pool) {
  const struct outcome paced =
      run_row(at, row, pool, (struct job){.kind = PACE, .seconds = at->slice_seconds});
  if (paced.status != OK)
    return;
  row->rough_ns = paced.ns;
  row->iterations = iterations_for(at, row);
  row->heap = run_row(at, row, pool, (struct job){.kind = INSPECT, .count = 1}).heap;
}

// The control is a copy of the last strategy that can be timed, which is usually the fastest.
static void choose_control(const struct bench_case *at, struct row *control) {
  for (const struct row *row = at->rows; row < at->rows + at->lineup->own_count; row++)
    if (status_of(row) == OK) {
      control->contender = row->contender;
      control->rough_ns = row->rough_ns;
      control->iterations = row->iterations;
    }
}

struct pool prepare_case(struct bench_case *at, uint64_t seed) {
  const size_t count = at->lineup->count;
  for (size_t i = 0; i < count; i++)
    at->rows[i].too_slow = status_of(&at->rows[i]) == OK && on_course_to_be_too_slow(at, i);
  if (count_ok(at->rows, count) == 0)
    return (struct pool){0};
  const struct pool pool = answered_pool(at, seed);
  for (size_t i = 0; i < count; i++)
    if (status_of(&at->rows[i]) == OK)
      prepare_row(at, &at->rows[i], &pool);
  if (control_of(at))
    choose_control(at, control_of(at));
  return pool;
}

struct job timing_job(const struct pool *pool, const struct row *row, size_t first, size_t count,
                      size_t layout) {
  // An odd multiple of the allocator's alignment, so that the layouts go through all of a page.
  enum { HEAP_STRIDE = 37 * 16 };
  const size_t warm_up = (row->iterations + 3) / 4;
  return (struct job){.kind = TIME,
                      .first = (first + pool->count - warm_up % pool->count) % pool->count,
                      .count = warm_up + count,
                      .warm_up = warm_up,
                      .heap_offset = layout * HEAP_STRIDE};
}
