#include "bench/model/summary.h"

#include <math.h>

// The largest points show the growth; at small ones the fixed costs hide it.
enum { FITTED_POINTS = 3 };

static const struct estimate unknown = {(double)NAN, (double)NAN, (double)NAN};

struct estimate paired(const struct bench_case *bench_case, const struct row *numerator,
                       const struct row *denominator) {
  if (!numerator || !denominator || status_of(numerator) != OK || status_of(denominator) != OK)
    return unknown;
  return estimate_ratio(numerator->ns, denominator->ns, bench_case->rounds);
}

static bool are_rivals(const struct row *row, const struct row *other) {
  return status_of(other) == OK && other->contender->build == row->contender->build;
}

static void compare(const struct bench_case *at, struct row *row) {
  const struct strategy *strategy = row->contender->strategy;
  const struct build *build = row->contender->build;
  const struct row *fastest = NULL;
  row->rank = 1;
  for (const struct row *other = at->rows; other < at->rows + at->lineup->count; other++) {
    if (!are_rivals(row, other))
      continue;
    row->rank += clearly_above_one(paired(at, row, other));
    if (!fastest || paired(at, other, fastest).median < 1)
      fastest = other;
  }
  const struct row *base = strategy->builds_on ? find_row(at, strategy->builds_on, build) : NULL;
  row->base = base && status_of(base) == OK ? base : NULL;
  row->time = estimate_median(row->ns, at->rounds);
  row->ratio = paired(at, row, fastest);
  row->speedup = paired(at, row->base, row);
  row->versus =
      build == &own_build ? unknown : paired(at, row, find_row(at, strategy->name, &own_build));
  row->exponent = unknown;
  for (struct row *earlier = at->rows; earlier < row; earlier++)
    if (are_rivals(row, earlier) && earlier->rank == row->rank)
      earlier->tied = row->tied = true;
}

// Gives the whole sweep, which ends at `last`, one exponent for row i: the median of the rounds'.
static void fit(const struct bench_case *last, size_t i) {
  double *slopes = allocate_forever(last->rounds, sizeof *slopes);
  for (size_t round = 0; round < last->rounds; round++) {
    double x[FITTED_POINTS], y[FITTED_POINTS];
    size_t count = 0;
    for (const struct bench_case *at = last; at && count < FITTED_POINTS;
         at = at->previous_in_sweep)
      if (status_of(&at->rows[i]) == OK) {
        x[count] = (double)swept_value(at);
        y[count++] = at->rows[i].ns[round];
      }
    slopes[round] = growth_exponent(x, y, count);
  }
  for (const struct bench_case *at = last; at; at = at->previous_in_sweep)
    at->rows[i].exponent = estimate_median(slopes, last->rounds);
}

void summarise(struct run *run) {
  for (const struct bench_case *at = run->cases; at; at = at->next) {
    for (size_t i = 0; i < at->lineup->count; i++)
      if (status_of(&at->rows[i]) == OK)
        compare(at, &at->rows[i]);
    for (size_t i = 0; ends_sweep(at) && i < at->lineup->count; i++)
      fit(at, i);
  }
}

static const char *verdict_on_speed(struct estimate speed) {
  if (isnan(speed.median))
    return NULL;
  return clearly_above_one(speed) ? "faster" : clearly_below_one(speed) ? "slower" : "tie";
}

const char *verdict_on(const struct row *row) {
  return verdict_on_speed(row->speedup);
}

const char *versus_verdict_on(const struct row *row) {
  const char *verdict = verdict_on_speed(inverse(row->versus));
  return verdict && row->contender->same_code ? "same-code" : verdict;
}

const char *describe_ratio(struct estimate ratio) {
  const char *median = text("%s×", three_digits(ratio.median));
  return isnan(ratio.low)
             ? median
             : text("%s (%s to %s)", median, three_digits(ratio.low), three_digits(ratio.high));
}

static double to_a_tenth(double value) {
  return round(value * 10) / 10 + 0.0; // never -0.0
}

const char *describe_growth(struct estimate exponent) {
  if (isnan(exponent.median))
    return NULL;
  if (fabs(exponent.median) < 0.15 || (exponent.low <= 0 && exponent.high < 0.3))
    return "flat";
  if (isnan(exponent.low))
    return text("about %g", round(exponent.median * 2) / 2 + 0.0);
  if (exponent.high - exponent.low <= 0.2)
    return text("%.1f", to_a_tenth(exponent.median));
  return text("%.1f to %.1f", to_a_tenth(exponent.low), to_a_tenth(exponent.high));
}
