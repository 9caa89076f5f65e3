// Times every input by itself, for the mean, the slowest input, and the mean against a revision.
#include "bench/measure/every_input.h"

#include "bench/base/console.h"
#include "bench/check/faults.h"
#include "bench/measure/open.h"
#include "bench/measure/prepare.h"
#include "bench/model/summary.h"
#include "bench/worker/core.h"

#include <stdlib.h>

static double seconds_for_pass(const struct bench_case *at, const struct row *row) {
  return estimate_median(row->ns, at->rounds_played).median * (double)at->pool / 1e9;
}

static bool gets_a_pass(const struct run *run, const struct bench_case *at, const struct row *row) {
  return at->suite == MAIN_SUITE && status_of(row) == OK && !is_unchanged(at, row) &&
         seconds_for_pass(at, row) <= run->pass_seconds;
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
  const double most_seconds = 0.1;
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

// An input may look slowest only because an interrupt fell on it, so it is timed again before it is
// believed. Where a whole pass costs little more than starting a worker, all are timed again.
static void confirm_slowest(struct side side) {
  enum { MOST_REPEATS = 8 };
  const double cheap_seconds = 0.03;
  if (seconds_for_pass(side.at, side.row) < cheap_seconds) {
    time_inputs(side, 0, side.pool->count, 1);
    return;
  }
  for (size_t repeat = 0; repeat < MOST_REPEATS; repeat++) {
    const size_t slowest = slowest_input_of(side.at, side.row);
    time_inputs(side, slowest, 1, repeat);
    if (slowest_input_of(side.at, side.row) == slowest)
      return;
  }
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

// Passes go on while today's code is slower in each one, and by enough to matter. Equal code does
// that eight times running in fewer than 1 of 250 comparisons. Only then is there an interval.
static struct estimate compare_means(struct side now, struct side then) {
  enum { PASSES = 8 };
  const struct run *run = now.run;
  const double margin = margin_of(run);
  const struct estimate by_median = paired(now.at, then.row, now.row);
  const bool known_slower =
      verdict_on(by_median, margin) == SLOWER && 1 / by_median.median >= 1 + run->fail_slower;
  double speedups[PASSES];
  for (size_t pass = 0; pass < PASSES; pass++) {
    speedups[pass] = paired_pass(now, then, pass);
    const double so_far = estimate_median(speedups, pass + 1).median;
    const bool looks_slower = speedups[pass] < 1 && 1 / so_far >= 1 + margin / 2;
    if (known_slower || !looks_slower)
      return (struct estimate){.median = so_far, .low = (double)NAN, .high = (double)NAN};
    if (pass == 1)
      progress_stage(text("%s on %s: its mean looks slower, so the pool is timed again",
                          label_of(now.row->contender), now.at->family.name));
  }
  return estimate_median(speedups, PASSES);
}

void time_inputs_of_case(const struct run *run, const struct bench_case *at,
                         const struct pool *pool) {
  for (struct row *row = at->rows; row < at->rows + at->lineup->count; row++) {
    if (!gets_a_pass(run, at, row))
      continue;
    const struct side side = {.run = run, .at = at, .pool = pool, .row = row};
    const struct side then = {.run = run, .at = at, .pool = pool, .row = revision_row_of(at, row)};
    if (row->contender->build == &own_build && then.row && gets_a_pass(run, at, then.row)) {
      start_side(side);
      start_side(then);
      then.row->versus_mean = compare_means(side, then);
    } else if (!row->input_ns) {
      start_side(side);
      time_inputs(side, 0, pool->count, 0);
    }
    confirm_slowest(side);
    progress_advance(seconds_for_pass(at, row));
  }
}
