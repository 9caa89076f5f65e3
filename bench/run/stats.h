// Statistics that assume no distribution, and the order of play that keeps them fair.
// A series is an array with one value for each round, and NAN where a round has none.
#pragma once

#include "inputs/rng.h"

#include <math.h>

#define NO_FIGURE ((double)NAN)

// With fewer samples there is no 95% confidence interval.
enum { FEWEST_FOR_INTERVAL = 6 };

// The chance that an interval misses the true value, unless several share it.
static const double usual_risk = 0.05;

// `low` and `high` are NAN if there were too few samples for an interval.
struct estimate {
  double median, low, high;
};
static const struct estimate no_estimate = {NO_FIGURE, NO_FIGURE, NO_FIGURE};

// The median of a series, between the two order statistics that the sign test gives at this risk.
struct estimate estimate_median(const double *series, size_t rounds, double risk);
// The fewest samples that give an interval at this risk.
size_t fewest_samples_for(double risk);
size_t count_values(const double *series, size_t rounds);
struct estimate inverse(struct estimate ratio);
// The value that `share` of them are below, or 0 if there are none. It sorts them.
double quantile(double *values, size_t count, double share);

// The least-squares slope of log y against log x.
double growth_exponent(const double *x, const double *y, size_t count);

// Fills `order` with the numbers below `count`, in a random order.
void shuffle(size_t *order, size_t count, struct rng *rng);
// Fills order[round * players + turn]. Over a block of rounds each player runs in every position,
// and after every other player, equally often (a Williams square). Each block is shuffled anew.
void order_of_play(size_t *order, size_t players, size_t rounds, struct rng *rng);
