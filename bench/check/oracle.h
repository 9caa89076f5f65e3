// Finding the right answers to a pool.
#pragma once

#include "bench/worker/worker.h"

// Fills in the pool's answers, unless the reference is too slow for it.
bool ask_reference(struct pool *pool);

// The case's inputs and their answers. Where the reference is too slow, the strategies vote, each
// once however many builds it has. Any that is outvoted is wrong, and so are all if nothing can
// settle it.
struct pool answered_pool(struct bench_case *at, uint64_t seed);
