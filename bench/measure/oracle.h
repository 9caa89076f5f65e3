// Finding the right answers to a pool.
#pragma once

#include "bench/measure/worker.h"

// Fills in the pool's answers, unless the reference is too slow for it.
bool ask_reference(struct pool *pool);

// Fills in the pool's answers by a vote of the rows that are still OK and fast enough.
// The problem's default strategy breaks a tie. Any that is outvoted is wrong, and so are all if
// nothing can settle it.
enum checker ask_peers(struct pool *pool, struct row *rows, size_t count);
