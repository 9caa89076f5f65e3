// A worker is a new process that loads one contender, does one job on a pool, and ends. So a crash,
// a hang or a damaged heap is blamed on the right one, and no two slices share a process's luck.
#pragma once

#include "bench/worker/job.h"

// The reference of whichever problem the pool is for.
extern const struct contender the_reference;

struct outcome run_worker(const struct pool *pool, const struct contender *contender,
                          struct job job);
