// Whether a contender's answers are right.
#pragma once

#include "bench/model/results.h"
#include "bench/worker/pool.h"

// Holds every contender against the known answers, and against the reference on a few trials.
void check_before_timing(struct run *run);
struct pool known_pool(const struct problem *problem);
// Generated inputs, some past the judge's limits, and then the problem's large inputs, with the
// reference's answers. Those that the reference does not reach in `seconds` are left out.
struct pool trial_pool(struct lineup *lineup, uint64_t seed, size_t trials, double seconds);
// Holds the contender against the pool's answers. Once an input past the judge's limits is too
// slow, it and the larger ones are skipped, and `too_slow_at` gets its shape unless that is NULL.
void examine(struct contender *contender, struct pool *pool, struct shape *too_slow_at);
