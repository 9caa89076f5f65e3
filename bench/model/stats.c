// Medians, confidence intervals, verdicts, slopes and the order of play.
#include "bench/model/stats.h"

#include "inputs/memory.h"

#include <stdlib.h>

static int ascending(const void *a, const void *b) {
  const double x = *(const double *)a, y = *(const double *)b;
  return (x > y) - (x < y);
}

// The largest k for which fewer than k heads in `count` fair tosses have a chance of 2.5% at most.
static size_t tail_length(size_t count) {
  double log_chance = -(double)count * log(2); // in logarithms, since 2^-count underflows
  double total = exp(log_chance);
  size_t heads = 0;
  for (; total <= 0.025; heads++) {
    log_chance += log((double)(count - heads) / (double)(heads + 1));
    total += exp(log_chance);
  }
  return heads;
}

struct estimate estimate_median(const double *samples, size_t count) {
  double *values = allocate(count, sizeof *values);
  size_t kept = 0;
  for (size_t i = 0; i < count; i++)
    if (!isnan(samples[i]))
      values[kept++] = samples[i];
  qsort(values, kept, sizeof *values, ascending);

  struct estimate estimate = no_estimate;
  if (kept > 0)
    estimate.median = (values[(kept - 1) / 2] + values[kept / 2]) / 2;
  const size_t tail = tail_length(kept);
  if (tail > 0) {
    estimate.low = values[tail - 1];
    estimate.high = values[kept - tail];
  }
  free(values);
  return estimate;
}

struct estimate estimate_ratio(const double *numerators, const double *denominators, size_t count) {
  double *ratios = allocate(count, sizeof *ratios);
  for (size_t i = 0; i < count; i++)
    ratios[i] = numerators[i] / denominators[i];
  const struct estimate ratio = estimate_median(ratios, count);
  free(ratios);
  return ratio;
}

struct estimate inverse(struct estimate ratio) {
  return (struct estimate){
      .median = 1 / ratio.median, .low = 1 / ratio.high, .high = 1 / ratio.low};
}

double quantile(double *values, size_t count, double share) {
  qsort(values, count, sizeof *values, ascending);
  return count ? values[(size_t)(share * (double)(count - 1))] : 0;
}

static bool is_clearly_above_one(struct estimate ratio, double margin) {
  return ratio.low > 1 && ratio.median >= 1 + margin;
}

// One 95% interval in twenty excludes 1 by chance, and without the margin nothing else would keep
// those out. So the interval must clear 1 by most of its own width.
static bool is_slightly_above_one(struct estimate ratio, double margin) {
  return ratio.low - 1 > 0.75 * (ratio.high - ratio.low) && ratio.median >= 1 + margin / 2;
}

enum verdict verdict_on(struct estimate speedup, double margin) {
  const struct estimate slowdown = inverse(speedup);
  if (isnan(speedup.median))
    return NOT_COMPARED;
  if (is_clearly_above_one(speedup, margin))
    return FASTER;
  if (is_clearly_above_one(slowdown, margin))
    return SLOWER;
  if (is_slightly_above_one(speedup, margin))
    return SLIGHTLY_FASTER;
  if (is_slightly_above_one(slowdown, margin))
    return SLIGHTLY_SLOWER;
  return speedup.high <= 1 + margin && slowdown.high <= 1 + margin ? THE_SAME : UNDECIDED;
}

bool is_clear(enum verdict verdict) {
  return verdict == FASTER || verdict == SLOWER;
}

double growth_exponent(const double *x, const double *y, size_t count) {
  double mean = 0, covariance = 0, variance = 0;
  for (size_t i = 0; i < count; i++)
    mean += log(x[i]) / (double)count;
  for (size_t i = 0; i < count; i++) {
    covariance += (log(x[i]) - mean) * log(y[i]);
    variance += (log(x[i]) - mean) * (log(x[i]) - mean);
  }
  return count >= 2 ? covariance / variance : (double)NAN;
}

static void shuffle(size_t *deal, size_t players, struct rng *rng) {
  for (size_t i = 0; i < players; i++) {
    const size_t other = rng_between(rng, 0, i);
    deal[i] = deal[other];
    deal[other] = i;
  }
}

void order_of_play(size_t *order, size_t players, size_t rounds, struct rng *rng) {
  // An odd number of players balances only when the square is also played backwards.
  const size_t block = players % 2 ? 2 * players : players;
  size_t *deal = allocate(players, sizeof *deal);
  for (size_t round = 0; round < rounds && players > 0; round++) {
    const size_t row = round % block;
    if (row == 0)
      shuffle(deal, players, rng);
    for (size_t turn = 0; turn < players; turn++) {
      const size_t column = row < players ? turn : players - 1 - turn;
      const size_t zigzag = column % 2 ? (column + 1) / 2 : players - column / 2;
      order[round * players + turn] = deal[(row + zigzag) % players];
    }
  }
  free(deal);
}
