// Recording what a contender did, and if it failed, the simplest way to make it fail again.
#pragma once

#include "bench/worker/worker.h"

// Completes a sentence about whoever had this WRONG, CRASHED or HUNG outcome.
const char *describe_fault(const struct pool *pool, const struct outcome *outcome);

// Runs the job, and gives the contender its marks and any fault. Being too slow is neither.
struct outcome run_and_record(const struct pool *pool, struct contender *contender, struct job job);
// The same for one row of a case, which is marked if it is too slow.
struct outcome run_row(const struct bench_case *at, struct row *row, const struct pool *pool,
                       struct job job);
// Gives the contender the fault that the job met.
void blame(struct contender *contender, const struct pool *pool, struct job job,
           const struct outcome *outcome);
