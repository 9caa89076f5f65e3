// The jobs that time a strategy.
#pragma once

#include "bench/worker/job.h"

// Solves the next `count` tasks of a `struct work`, and stops at a wrong answer.
void solve_and_check(void *context, size_t count);

// Call this once before any timing job. It tests the CPU clocks, and returns the one to be used.
enum clock_kind prepare_timing(void);

// The PACE job. It calls `after_slice` between its slices.
void pace(struct work *work, void (*after_slice)(struct work *work));
// The TIME job.
void warm_up_and_time(struct work *work);
// The TIME_EACH job.
void time_each_solve(struct work *work);
