// The correctness check, alone and as the first stage of a run.
#pragma once

#include "bench/measure/pool.h"
#include "bench/model/results.h"

struct pool known_pool(const struct problem *problem);
struct pool trial_pool(const struct problem *problem, uint64_t seed, size_t trials);
// Returns how many tasks the contender was too slow for.
size_t examine(struct contender *contender, const struct pool *pool);

// Holds every contender against the known answers, and against the reference on `trials` inputs.
void check_before_timing(struct lineup *lineup, uint64_t seed, size_t trials);
