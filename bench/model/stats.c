#include "bench/model/stats.h"

#include "inputs/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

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
  double *values = memcpy(allocate(count, sizeof *values), samples, count * sizeof *values);
  qsort(values, count, sizeof *values, ascending);
  const size_t tail = tail_length(count);
  const struct estimate estimate = {(values[(count - 1) / 2] + values[count / 2]) / 2,
                                    tail ? values[tail - 1] : (double)NAN,
                                    tail ? values[count - tail] : (double)NAN};
  free(values);
  return estimate;
}

// A neighbour on the same core slows unlike code unequally, and the next run will have another mix
// of calm and disturbed rounds. So the interval reaches to the ratio in each extreme quarter.
struct estimate estimate_ratio(const double *numerators, const double *denominators, size_t count) {
  double(*rounds)[2] = allocate(count, sizeof *rounds); // how slow both were, and their ratio
  for (size_t i = 0; i < count; i++) {
    rounds[i][0] = numerators[i] * denominators[i];
    rounds[i][1] = numerators[i] / denominators[i];
  }
  qsort(rounds, count, sizeof *rounds, ascending);
  double *ratios = allocate(count, sizeof *ratios);
  for (size_t i = 0; i < count; i++)
    ratios[i] = rounds[i][1];
  struct estimate ratio = estimate_median(ratios, count);
  const size_t quarter = count / 4;
  if (quarter >= FEWEST_FOR_INTERVAL) {
    const double calm = estimate_median(ratios, quarter).median;
    const double disturbed = estimate_median(ratios + count - quarter, quarter).median;
    ratio.low = fmin(ratio.low, fmin(calm, disturbed));
    ratio.high = fmax(ratio.high, fmax(calm, disturbed));
  }
  free(ratios);
  free(rounds);
  return ratio;
}

struct estimate inverse(struct estimate ratio) {
  return (struct estimate){1 / ratio.median, 1 / ratio.high, 1 / ratio.low};
}

bool clearly_above_one(struct estimate ratio) {
  return ratio.low > 1 && ratio.median >= 1 + least_difference;
}

bool clearly_below_one(struct estimate ratio) {
  return clearly_above_one(inverse(ratio));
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

void order_of_play(size_t *order, size_t players, size_t rounds, struct rng *rng) {
  size_t *deal = allocate(players, sizeof *deal);
  for (size_t round = 0; round < rounds && players > 0; round++) {
    // An odd number of players balances only when the square is also played backwards.
    const size_t row = round % (players % 2 ? 2 * players : players);
    for (size_t i = 0; row == 0 && i < players; i++) {
      const size_t other = rng_between(rng, 0, i);
      deal[i] = deal[other];
      deal[other] = i;
    }
    for (size_t turn = 0; turn < players; turn++) {
      const size_t column = row < players ? turn : players - 1 - turn;
      const size_t zigzag = column % 2 ? (column + 1) / 2 : players - column / 2;
      order[round * players + turn] = deal[(row + zigzag) % players];
    }
  }
  free(deal);
}
