#include "bench/model/summary.h"

#include "bench/base/machine.h"
#include "bench/base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// The largest points show the growth; at small ones the fixed costs hide it.
enum { FITTED_POINTS = 3 };

// Past this typical half-width of the control's interval, a 10% difference may go unseen.
static const double noisy_interval = 0.05;

static struct estimate paired(const struct bench_case *bench_case, const struct row *numerator,
                              const struct row *denominator) {
  return estimate_ratio(numerator->real_ns, denominator->real_ns, bench_case->rounds);
}

static const struct row *fastest_in(const struct bench_case *bench_case) {
  const struct row *fastest = NULL;
  for (size_t i = 0; i < bench_case->lineup->count; i++) {
    const struct row *row = &bench_case->rows[i];
    if (status_of(row) == OK && (!fastest || paired(bench_case, row, fastest).median < 1))
      fastest = row;
  }
  return fastest;
}

static void rank(const struct bench_case *bench_case) {
  struct row *begin = bench_case->rows, *end = begin + bench_case->lineup->count;
  const struct row *fastest = fastest_in(bench_case);
  for (struct row *row = begin; fastest && row < end; row++) {
    if (status_of(row) != OK)
      continue;
    row->time = estimate_median(row->real_ns, bench_case->rounds);
    row->ratio = paired(bench_case, row, fastest);
    row->exponent = (double)NAN;
    row->rank = 1;
    const char *builds_on = row->contender->strategy->builds_on;
    for (const struct row *other = begin; other < end; other++) {
      if (status_of(other) != OK)
        continue;
      row->rank += clearly_above_one(paired(bench_case, row, other));
      if (builds_on && strcmp(builds_on, other->contender->strategy->name) == 0) {
        row->base = other;
        row->speedup = paired(bench_case, other, row);
      }
    }
    for (struct row *earlier = begin; earlier < row; earlier++)
      if (earlier->rank == row->rank)
        earlier->tied = row->tied = true;
  }
}

// Gives the whole sweep, which ends at `last`, one exponent for row i.
static void fit(const struct bench_case *last, size_t i) {
  double x[FITTED_POINTS], y[FITTED_POINTS];
  size_t count = 0;
  for (const struct bench_case *at = last; at && count < FITTED_POINTS; at = at->previous_in_sweep)
    if (status_of(&at->rows[i]) == OK) {
      x[count] = (double)swept_value(at);
      y[count++] = at->rows[i].time.median;
    }
  for (const struct bench_case *at = last; at; at = at->previous_in_sweep)
    at->rows[i].exponent = growth_exponent(x, y, count);
}

static void judge_noise(struct run *run) {
  size_t wide = 0;
  run->noise_floor = (double)NAN;
  for (const struct bench_case *at = run->cases; at; at = at->next) {
    const struct row *control = control_of(at);
    if (!control || status_of(control) != OK)
      continue;
    const struct row *twin = &at->rows[control->contender - at->lineup->contenders];
    if (status_of(twin) != OK)
      continue;
    const struct estimate ratio = paired(at, control, twin);
    run->noise_floor = fmax(run->noise_floor, fmax(ratio.median, 1 / ratio.median) - 1);
    run->controls++;
    run->false_alarms += clearly_above_one(ratio) || clearly_below_one(ratio);
    wide += (ratio.high - ratio.low) / 2 > noisy_interval;
  }
  if (run->false_alarms || 2 * wide > run->controls || run->noise_floor > noisy_interval)
    add_word(
        &run->warnings,
        "This machine was too noisy: the same code differed from itself. Distrust close calls.");
}

static void judge_conditions(struct run *run) {
  if (run->cases && run->cases->rounds < FEWEST_FOR_INTERVAL)
    add_word(&run->warnings,
             text("With fewer than %d rounds there are no intervals, so everything is a tie.",
                  FEWEST_FOR_INTERVAL));
#ifdef __OPTIMIZE__
  const bool optimised = true;
#else
  const bool optimised = false;
#endif
  const bool sanitised = strstr(build_flags, "-fsanitize=");
  if (!optimised || sanitised)
    add_word(&run->warnings,
             text("This build is %s, so its times say little about an ordinary one.",
                  sanitised ? "sanitised" : "unoptimised"));
  if (getenv("LD_PRELOAD"))
    add_word(&run->warnings,
             "LD_PRELOAD is set: if it replaces the allocator, that is what was measured.");
}

void summarise(struct run *run) {
  for (const struct bench_case *at = run->cases; at; at = at->next) {
    rank(at);
    for (size_t i = 0; ends_sweep(at) && i < at->lineup->count; i++)
      fit(at, i);
  }
  judge_noise(run);
  judge_conditions(run);
}

const char *verdict_on(const struct row *row) {
  if (clearly_above_one(row->speedup))
    return "faster";
  return clearly_below_one(row->speedup) ? "slower" : "tie";
}
