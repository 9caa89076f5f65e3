// Whether the contenders' answers are right.
#pragma once

#include "bench/measure/plan/plan.h"

// Holds every contender against the known answers, and against the reference on a few trials.
void check_before_timing(struct plan *plan);
// The same for some contenders of one problem. Returns how many trials the reference left out.
size_t check_contenders(struct contenders contenders, uint64_t seed);

struct pool known_pool(const struct problem *problem);
// Generated inputs, some past the judge's limits, and then the problem's large inputs, with the
// reference's answers. Those that the reference does not reach in `seconds` are left out.
struct pool trial_pool(const struct problem *problem, uint64_t seed, size_t trials, double seconds);
// Holds each contender against the pool's answers, for at most `seconds` unless that is 0. Once an
// input past the judge's limits is too slow for one, it skips that and the larger ones.
void examine(struct contenders contenders, struct pool *pool, double seconds);
