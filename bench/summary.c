#include "bench/summary.h"

#include "bench/machine.h"
#include "bench/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// The largest points show the growth; at small ones the fixed costs hide it.
enum { FITTED_POINTS = 3 };

// Past this typical half-width of the control's interval, a 10% difference may go unseen.
static const double noisy_interval = 0.05;

static struct estimate paired(const struct bench_case *bench_case, const struct entry *numerator,
                              const struct entry *denominator) {
  return estimate_ratio(numerator->real_ns, denominator->real_ns, bench_case->rounds);
}

static const struct entry *fastest_in(const struct bench_case *bench_case) {
  const struct entry *fastest = NULL;
  for (size_t i = 0; i < bench_case->field->count; i++) {
    const struct entry *entry = &bench_case->entries[i];
    if (status_of(entry) == OK && (!fastest || paired(bench_case, entry, fastest).median < 1))
      fastest = entry;
  }
  return fastest;
}

static void rank(const struct bench_case *bench_case) {
  struct entry *begin = bench_case->entries, *end = begin + bench_case->field->count;
  const struct entry *fastest = fastest_in(bench_case);
  for (struct entry *entry = begin; fastest && entry < end; entry++) {
    if (status_of(entry) != OK)
      continue;
    entry->time = estimate_median(entry->real_ns, bench_case->rounds);
    entry->ratio = paired(bench_case, entry, fastest);
    entry->exponent = (double)NAN;
    entry->rank = 1;
    const char *builds_on = entry->entrant->strategy->builds_on;
    for (const struct entry *other = begin; other < end; other++) {
      if (status_of(other) != OK)
        continue;
      entry->rank += clearly_above_one(paired(bench_case, entry, other));
      if (builds_on && strcmp(builds_on, other->entrant->strategy->name) == 0) {
        entry->base = other;
        entry->speedup = paired(bench_case, other, entry);
      }
    }
    for (struct entry *earlier = begin; earlier < entry; earlier++)
      if (earlier->rank == entry->rank)
        earlier->tied = entry->tied = true;
  }
}

// Gives the whole sweep, which ends at `last`, one exponent for entry i.
static void fit(const struct bench_case *last, size_t i) {
  double x[FITTED_POINTS], y[FITTED_POINTS];
  size_t count = 0;
  for (const struct bench_case *at = last; at && count < FITTED_POINTS; at = at->previous_in_sweep)
    if (status_of(&at->entries[i]) == OK) {
      x[count] = (double)swept_value(at);
      y[count++] = at->entries[i].time.median;
    }
  for (const struct bench_case *at = last; at; at = at->previous_in_sweep)
    at->entries[i].exponent = growth_exponent(x, y, count);
}

static void warn(struct run *run, const char *warning) {
  run->warnings[run->warning_count++] = warning;
}

static void judge_noise(struct run *run) {
  size_t wide = 0;
  run->noise_floor = (double)NAN;
  for (const struct bench_case *at = run->cases; at; at = at->next) {
    const struct entry *control = control_of(at);
    if (!control || status_of(control) != OK)
      continue;
    const struct entry *twin = &at->entries[control->entrant - at->field->entrants];
    if (status_of(twin) != OK)
      continue;
    const struct estimate ratio = paired(at, control, twin);
    run->noise_floor = fmax(run->noise_floor, fmax(ratio.median, 1 / ratio.median) - 1);
    run->controls++;
    run->false_alarms += clearly_above_one(ratio) || clearly_below_one(ratio);
    wide += (ratio.high - ratio.low) / 2 > noisy_interval;
  }
  if (run->false_alarms || 2 * wide > run->controls || run->noise_floor > noisy_interval)
    warn(run,
         "This machine was too noisy: the same code differed from itself. Distrust close calls.");
}

static void judge_conditions(struct run *run) {
  if (run->cases && run->cases->rounds < FEWEST_FOR_INTERVAL)
    warn(run, text("With fewer than %d rounds there are no intervals, so everything is a tie.",
                   FEWEST_FOR_INTERVAL));
#ifdef __OPTIMIZE__
  const bool optimised = true;
#else
  const bool optimised = false;
#endif
  const bool sanitised = strstr(build_flags, "-fsanitize=");
  if (!optimised || sanitised)
    warn(run, text("This build is %s, so its times say little about an ordinary one.",
                   sanitised ? "sanitised" : "unoptimised"));
  if (getenv("LD_PRELOAD"))
    warn(run, "LD_PRELOAD is set: if it replaces the allocator, that is what was measured.");
}

void summarise(struct run *run) {
  for (const struct bench_case *at = run->cases; at; at = at->next) {
    rank(at);
    for (size_t i = 0; ends_sweep(at) && i < at->field->count; i++)
      fit(at, i);
  }
  judge_noise(run);
  judge_conditions(run);
}

const char *verdict_on(const struct entry *entry) {
  if (clearly_above_one(entry->speedup))
    return "faster";
  return clearly_below_one(entry->speedup) ? "slower" : "tie";
}
