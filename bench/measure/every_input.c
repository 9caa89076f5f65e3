// Times every input by itself, for the mean, the slowest input, and the mean against a revision.
#include "bench/measure/every_input.h"

#include "bench/base/console.h"
#include "bench/check/faults.h"
#include "bench/measure/prepare.h"
#include "bench/model/summary.h"
#include "bench/worker/core.h"

#include <stdlib.h>

// A row's inputs are not timed one by one if that would take longer than this.
static const double pass_seconds = 30, hurried_pass_seconds = 0.03;

static double seconds_for_pass(const struct bench_case *at, const struct row *row) {
  return estimate_median(row->ns, at->rounds_played).median * (double)at->pool / 1e9;
}

static bool gets_a_pass(const struct run *run, const struct bench_case *at, const struct row *row) {
  return at->suite == MAIN_SUITE && status_of(row) == OK && !is_unchanged(at, row) &&
         seconds_for_pass(at, row) <= (run->hurried ? hurried_pass_seconds : pass_seconds);
}

double seconds_for_every_input(const struct run *run, const struct bench_case *at) {
  double seconds = 0;
  for (const struct row *row = at->rows; row < at->rows + at->lineup->count; row++)
    if (gets_a_pass(run, at, row))
      seconds += seconds_for_pass(at, row);
  return seconds;
}

// One row in a case whose inputs are being timed.
struct side {
  const struct run *run;
  const struct bench_case *at;
  const struct pool *pool;
  struct row *row;
};

static void start_side(struct side side) {
  side.row->input_ns = allocate_forever(side.pool->count, sizeof(double));
  for (size_t i = 0; i < side.pool->count; i++)
    side.row->input_ns[i] = (double)INFINITY;
}

// Enough to time a few inputs twice more, and a small part of a long pass.
static double seconds_for_retakes(struct side side, size_t count) {
  const double most_seconds = side.run->hurried ? 0.005 : 0.1;
  const double share_of_pool = (double)count / (double)side.pool->count;
  return fmin(most_seconds, 2 * share_of_pool * seconds_for_pass(side.at, side.row));
}

// Times `count` inputs from `first` on, and returns their total. Noise only ever adds time, so
// each input keeps the lowest that it has had.
static double time_inputs(struct side side, size_t first, size_t count, size_t layout) {
  if (status_of(side.row) != OK)
    return (double)NAN;
  struct job job = timing_job(side.pool, side.row, first, count, layout);
  job.kind = TIME_EACH;
  job.times = allocate(count, sizeof *job.times);
  job.calm_probe_ns = side.run->calm_probe_ns;
  job.seconds = seconds_for_retakes(side, count);
  const struct outcome outcome = run_row(side.at, side.row, side.pool, job);
  if (isinf(side.row->input_ns[first]))
    side.row->disturbed_inputs += outcome.disturbed_solves;
  double total = outcome.status == OK ? 0 : (double)NAN;
  for (size_t n = 0; n < count && outcome.status == OK; n++) {
    double *kept = &side.row->input_ns[first + n];
    *kept = fmin(*kept, job.times[n]);
    total += job.times[n];
  }
  free(job.times);
  return total;
}

// Such a pass costs little more than starting a worker, so it can be repeated freely.
static bool is_cheap(struct side side) {
  const double cheap_seconds = 0.03;
  return seconds_for_pass(side.at, side.row) < cheap_seconds;
}

// An input may stand out only because an interrupt fell on it, so it is timed again before it is
// believed. It stands out by its time, or with `then` by the time that it lost against that row.
static void confirm_outlier(struct side side, const struct row *then) {
  enum { MOST_REPEATS = 8 };
  for (size_t repeat = 0; repeat < MOST_REPEATS; repeat++) {
    const size_t outlier = slowest_input_of(side.at, side.row, then);
    time_inputs(side, outlier, 1, repeat);
    if (slowest_input_of(side.at, side.row, then) == outlier)
      return;
  }
}

static void time_one_side(struct side side) {
  start_side(side);
  time_inputs(side, 0, side.pool->count, 0);
  if (is_cheap(side) && !side.run->hurried)
    time_inputs(side, 0, side.pool->count, 1);
  else
    confirm_outlier(side, NULL);
}

// One pass over the pool by both sides, which take turns in short parts so that a disturbance falls
// on both. Returns today's speed-up: the revision's total time over today's.
static double paired_pass(struct side now, struct side then, size_t pass) {
  enum { FEWEST_IN_PART = 4, SLICES_IN_PART = 4 };
  const size_t inputs = now.pool->count;
  const size_t part = FEWEST_IN_PART + SLICES_IN_PART * now.row->iterations;
  double now_ns = 0, then_ns = 0;
  bool now_goes_first = pass % 2;
  pin_to_calm_core(now.run->calm_probe_ns);
  for (size_t first = 0; first < inputs; first += part) {
    const size_t count = first + part < inputs ? part : inputs - first;
    const size_t layout = pass + first;
    if (now_goes_first)
      now_ns += time_inputs(now, first, count, layout);
    then_ns += time_inputs(then, first, count, layout);
    if (!now_goes_first)
      now_ns += time_inputs(now, first, count, layout);
    now_goes_first = !now_goes_first;
  }
  unpin_from_core();
  return then_ns / now_ns;
}

// Passes go on for as long as today's mean looks slower by enough to matter. It gets an interval
// only if it was slower in all of 8 passes, or in 12 of 14, as equal code is less than once in 100.
static struct estimate compare_means(struct side now, struct side then) {
  enum { CHEAP_PASSES = 3, CLEAN_PASSES = 8, MOST_PASSES = 14, MOST_EXCEPTIONS = 2 };
  const double margin = margin_of(now.run);
  const struct estimate by_median = paired(now.at, then.row, now.row);
  const bool known_slower =
      verdict_on(by_median, margin) == SLOWER && 1 / by_median.median >= 1 + now.run->fail_slower;
  const size_t fewest_passes = is_cheap(now) ? CHEAP_PASSES : 1;
  double speedups[MOST_PASSES];
  size_t exceptions = 0;
  for (size_t passes = 1;; passes++) {
    speedups[passes - 1] = paired_pass(now, then, passes);
    exceptions += !(speedups[passes - 1] < 1);
    struct estimate so_far = no_estimate;
    if (status_of(now.row) != OK || status_of(then.row) != OK)
      return so_far;
    so_far.median = mean_ns_of(now.at, then.row) / mean_ns_of(now.at, now.row);
    const bool looks_slower = 1 / so_far.median >= 1 + margin / 2 && exceptions <= MOST_EXCEPTIONS;
    if (passes >= fewest_passes && (known_slower || !looks_slower))
      return so_far;
    if (passes == MOST_PASSES || (passes == CLEAN_PASSES && exceptions == 0))
      return estimate_median(speedups, passes);
    if (passes == CHEAP_PASSES)
      progress_stage(text("%s on %s: its mean looks slower, so the pool is timed again",
                          label_of(now.row->contender), now.at->family.name));
  }
}

static void time_both_sides(struct side now, struct side then) {
  start_side(now);
  start_side(then);
  then.row->versus_mean = compare_means(now, then);
  confirm_outlier(now, then.row);
  if (!is_cheap(now)) {
    confirm_outlier(now, NULL);
    confirm_outlier(then, NULL);
  }
}

void time_inputs_of_case(const struct run *run, const struct bench_case *at,
                         const struct pool *pool) {
  for (struct row *row = at->rows; row < at->rows + at->lineup->count; row++) {
    if (!gets_a_pass(run, at, row))
      continue;
    const struct side side = {.run = run, .at = at, .pool = pool, .row = row};
    const struct side then = {.run = run, .at = at, .pool = pool, .row = revision_row_of(at, row)};
    if (row->contender->build == &own_build && then.row && gets_a_pass(run, at, then.row))
      time_both_sides(side, then);
    else if (!row->input_ns)
      time_one_side(side);
    progress_advance(seconds_for_pass(at, row));
  }
}
