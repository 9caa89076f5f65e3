// Finding the right answers to a pool.
#pragma once

#include "bench/worker.h"

// Fills in the pool's answers, unless the reference is too slow for it.
bool ask_reference(struct pool *pool);

// Fills in the pool's answers by a vote of the entries that are still OK and fast enough.
// Any that disagrees with the majority is wrong; without a majority, all are.
enum checker ask_peers(struct pool *pool, struct entry *entries, size_t count);
