// Statistics that assume no distribution, and the order of play that keeps them fair.
#pragma once

#include "inputs/rng.h"

// With fewer samples there is no 95% interval, and `low` and `high` are NAN.
enum { FEWEST_FOR_INTERVAL = 6 };

// Smaller differences come and go with code alignment, so they are never claimed.
static const double least_difference = 0.03;

struct estimate {
  double median, low, high;
};

// The median, between the two order statistics that the sign test gives for at least 95%.
struct estimate estimate_median(const double *samples, size_t count);
// The same for numerators[i] / denominators[i], and wider if that depends on the machine's state.
struct estimate estimate_ratio(const double *numerators, const double *denominators, size_t count);
struct estimate inverse(struct estimate ratio);

// Whether a ratio shows that its numerator is really the larger, or the smaller.
bool clearly_above_one(struct estimate ratio);
bool clearly_below_one(struct estimate ratio);

// The least-squares slope of log y against log x.
double growth_exponent(const double *x, const double *y, size_t count);

// Fills order[round * players + turn]. Over a block of rounds each player takes every turn, and
// follows every other player, equally often (a Williams square); each block is dealt anew.
void order_of_play(size_t *order, size_t players, size_t rounds, struct rng *rng);
