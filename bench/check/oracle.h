// Finding the right answers to a pool.
#pragma once

#include "bench/worker/worker.h"

// Fills in the pool's answers from the first on, and returns how many it got before the reference
// was too slow on one input, or used up the budget (see struct job).
size_t ask_reference(struct pool *pool, double budget, double budget_per_input);

// The case's inputs and their answers. Where the reference is too slow, the strategies vote, each
// once however many builds it has. Any that is outvoted is wrong, and so are all if nothing can
// settle it.
struct pool answered_pool(struct bench_case *at, uint64_t seed);
