// Medians, confidence intervals, slopes and the order of play.
#include "bench/run/stats.h"

#include "inputs/memory.h"

#include <stdlib.h>

static int ascending(const void *a, const void *b) {
  const double x = *(const double *)a, y = *(const double *)b;
  return (x > y) - (x < y);
}

// The largest k for which fewer than k heads in `count` fair tosses have at most half the risk.
static size_t tail_length(size_t count, double risk) {
  double log_chance = -(double)count * log(2); // in logarithms, since 2^-count underflows
  double total = exp(log_chance);
  size_t heads = 0;
  while (total <= risk / 2) {
    log_chance += log((double)(count - heads) / (double)(heads + 1));
    total += exp(log_chance);
    heads++;
  }
  return heads;
}

size_t fewest_samples_for(double risk) {
  size_t count = 1;
  while (tail_length(count, risk) == 0)
    count++;
  return count;
}

size_t count_values(const double *series, size_t rounds) {
  size_t count = 0;
  for (size_t round = 0; round < rounds; round++)
    if (!isnan(series[round]))
      count++;
  return count;
}

struct estimate estimate_median(const double *series, size_t rounds, double risk) {
  double *values = allocate(rounds, sizeof *values);
  size_t kept = 0;
  for (size_t round = 0; round < rounds; round++)
    if (!isnan(series[round]))
      values[kept++] = series[round];
  qsort(values, kept, sizeof *values, ascending);

  struct estimate estimate = no_estimate;
  if (kept > 0)
    estimate.median = (values[(kept - 1) / 2] + values[kept / 2]) / 2;
  const size_t tail = tail_length(kept, risk);
  if (tail > 0) {
    estimate.low = values[tail - 1];
    estimate.high = values[kept - tail];
  }
  free(values);
  return estimate;
}

struct estimate inverse(struct estimate ratio) {
  return (struct estimate){
      .median = 1 / ratio.median, .low = 1 / ratio.high, .high = 1 / ratio.low};
}

double quantile(double *values, size_t count, double share) {
  qsort(values, count, sizeof *values, ascending);
  return count ? values[(size_t)(share * (double)(count - 1))] : 0;
}

double growth_exponent(const double *x, const double *y, size_t count) {
  double mean = 0, covariance = 0, variance = 0;
  for (size_t i = 0; i < count; i++)
    mean += log(x[i]) / (double)count;
  for (size_t i = 0; i < count; i++) {
    covariance += (log(x[i]) - mean) * log(y[i]);
    variance += (log(x[i]) - mean) * (log(x[i]) - mean);
  }
  return count >= 2 ? covariance / variance : NO_FIGURE;
}

void shuffle(size_t *order, size_t count, struct rng *rng) {
  for (size_t i = 0; i < count; i++) {
    const size_t other = rng_between(rng, 0, i);
    order[i] = order[other];
    order[other] = i;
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
