// Works out every figure of summary.csv from the slices that count.
#include "bench/model/summary.h"

// The largest points show the growth; at small ones the fixed costs hide it.
enum { FITTED_POINTS = 3 };

// Two rows this close are usually alike, so that a neighbour slows both equally. Leaving out their
// disturbed rounds would then only widen the interval.
static const double close_ratio = 1.1;

struct estimate paired(const struct bench_case *bench_case, const struct row *numerator,
                       const struct row *denominator) {
  if (!numerator || !denominator || status_of(numerator) != OK || status_of(denominator) != OK)
    return no_estimate;
  const size_t rounds = bench_case->rounds_played;
  const struct estimate calm = estimate_ratio(numerator->ns, denominator->ns, rounds);
  if (fmax(calm.median, 1 / calm.median) > close_ratio)
    return calm;
  const struct estimate all = estimate_ratio(numerator->every_ns, denominator->every_ns, rounds);
  const bool intervals_overlap = all.low <= calm.high && calm.low <= all.high;
  return intervals_overlap ? all : calm;
}

bool are_compared(const struct contender *earlier, const struct contender *later) {
  if (earlier->build == later->build)
    return true;
  return earlier->build == &own_build && earlier->strategy == later->strategy && !later->same_code;
}

bool is_far_ahead(const struct bench_case *bench_case, const struct row *one,
                  const struct row *other) {
  const double more_than_any_neighbour = 2;
  const struct estimate time = estimate_median(one->ns, bench_case->rounds_played);
  const struct estimate other_time = estimate_median(other->ns, bench_case->rounds_played);
  return time.high * more_than_any_neighbour < other_time.low;
}

static bool are_rivals(const struct row *row, const struct row *other) {
  return status_of(other) == OK && other->contender->build == row->contender->build;
}

static void compare(const struct bench_case *at, struct row *row, double margin) {
  const struct strategy *strategy = row->contender->strategy;
  const struct build *build = row->contender->build;
  const struct row *fastest = NULL;
  row->rank = 1;
  for (const struct row *other = at->rows; other < at->rows + at->lineup->count; other++) {
    if (!are_rivals(row, other))
      continue;
    if (verdict_on(paired(at, row, other), margin) == FASTER || is_far_ahead(at, other, row))
      row->rank++;
    if (!fastest || paired(at, other, fastest).median < 1)
      fastest = other;
  }
  const struct row *base = strategy->builds_on ? find_row(at, strategy->builds_on, build) : NULL;
  row->base = base && status_of(base) == OK ? base : NULL;
  row->time = estimate_median(row->ns, at->rounds_played);
  row->ratio = paired(at, row, fastest);
  row->speedup = paired(at, row->base, row);
  row->versus = build == &own_build ? no_estimate : paired(at, row, own_row_of(at, row));
  row->exponent = no_estimate;
  for (struct row *earlier = at->rows; earlier < row; earlier++)
    if (are_rivals(row, earlier) && earlier->rank == row->rank) {
      earlier->tied = true;
      row->tied = true;
    }
}

// The slope through the last points that row i reached, in the sweep that ends at `last`.
static double slope_in_round(const struct bench_case *last, size_t i, size_t round) {
  double x[FITTED_POINTS], y[FITTED_POINTS];
  size_t count = 0;
  for (const struct bench_case *at = last; at && count < FITTED_POINTS; at = at->previous_in_sweep)
    if (status_of(&at->rows[i]) == OK) {
      x[count] = (double)swept_value(at);
      y[count] = at->rows[i].ns[round];
      count++;
    }
  return growth_exponent(x, y, count);
}

// Gives the whole sweep one exponent for row i: the median of the rounds' slopes.
static void fit(const struct bench_case *last, size_t i) {
  double *slopes = allocate_forever(last->rounds, sizeof *slopes);
  for (size_t round = 0; round < last->rounds; round++)
    slopes[round] = slope_in_round(last, i, round);
  const struct estimate exponent = estimate_median(slopes, last->rounds);
  for (const struct bench_case *at = last; at; at = at->previous_in_sweep)
    at->rows[i].exponent = exponent;
}

void summarise(struct run *run) {
  for (const struct bench_case *at = run->cases; at; at = at->next) {
    for (size_t i = 0; i < at->lineup->count; i++)
      if (status_of(&at->rows[i]) == OK)
        compare(at, &at->rows[i], margin_of(run));
    if (ends_sweep(at) && at->suite != SETTING_SWEEP)
      for (size_t i = 0; i < at->lineup->count; i++)
        fit(at, i);
  }
}

struct estimate control_ratio(const struct bench_case *bench_case) {
  const struct row *control = control_of(bench_case);
  if (!control || status_of(control) != OK)
    return no_estimate;
  return paired(bench_case, control, own_row_of(bench_case, control));
}

void judge_noise(struct run *run) {
  for (const struct bench_case *at = run->cases; at; at = at->next) {
    const struct estimate ratio = control_ratio(at);
    if (isnan(ratio.median))
      continue;
    run->noise_floor = fmax(run->noise_floor, fmax(ratio.median, 1 / ratio.median) - 1);
    run->controls++;
    if (is_clear(verdict_on(ratio, margin_of(run))))
      run->false_alarms++;
  }
}
