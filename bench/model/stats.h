// Statistics that assume no distribution, and the order of play that keeps them fair.
// A series is an array with one value for each round, and NAN where a round has none.
#pragma once

#include "inputs/rng.h"

#include <math.h>

// With fewer samples there is no 95% confidence interval, and `low` and `high` are NAN.
enum { FEWEST_FOR_INTERVAL = 6 };

// Smaller differences come and go with code alignment, so they do not change a rank.
static const double usual_margin = 0.03;

struct estimate {
  double median, low, high;
};
static const struct estimate no_estimate = {(double)NAN, (double)NAN, (double)NAN};

// The median of a series, between the two order statistics that the sign test gives for 95%.
struct estimate estimate_median(const double *samples, size_t count);
// The same for numerators[i] / denominators[i], over the rounds that have both.
struct estimate estimate_ratio(const double *numerators, const double *denominators, size_t count);
struct estimate inverse(struct estimate ratio);
// The value that `share` of them are below, or 0 if there are none. It sorts them.
double quantile(double *values, size_t count, double share);

// What a speed-up shows. UNDECIDED to SLIGHTLY_SLOWER are the kinds of tie.
enum verdict {
  NOT_COMPARED,
  UNDECIDED,       // the difference may be nothing, and may be more than the margin
  THE_SAME,        // the whole interval is within the margin
  SLIGHTLY_FASTER, // the difference is real, but less than the margin
  SLIGHTLY_SLOWER,
  FASTER, // the interval excludes 1, and the median differs from 1 by the margin or more
  SLOWER,
};
enum verdict verdict_on(struct estimate speedup, double margin);
// Whether it is FASTER or SLOWER.
bool is_clear(enum verdict verdict);

// The least-squares slope of log y against log x.
double growth_exponent(const double *x, const double *y, size_t count);

// Fills order[round * players + turn]. Over a block of rounds each player runs in every position,
// and after every other player, equally often (a Williams square). Each block is shuffled anew.
void order_of_play(size_t *order, size_t players, size_t rounds, struct rng *rng);
