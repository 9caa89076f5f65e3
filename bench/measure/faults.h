// Recording who went wrong and on what, so that it can be repeated.
#pragma once

#include "bench/measure/worker.h"

// Completes a sentence about whoever had this WRONG, CRASHED or HUNG outcome.
const char *describe_fault(const struct pool *pool, struct outcome outcome);
// Unless the outcome is OK, the row is marked too slow, or its contender gets the fault.
void record_outcome(struct row *row, const struct pool *pool, struct outcome outcome);
