// Times the solutions as whole processes, beside `gridbench solve` with each strategy.
#pragma once

#include "bench/try/solution.h"

// Gives the run's problem its strategies, cases, rows and samples, and the programs their memory.
// At least one solution must be passing. One that fails after all gets its counterexample.
// Returns the strategies that are to be shown: the plainest, the fastest, and any that failed.
struct solutions time_solutions(struct run *run, struct solutions solutions,
                                const struct options *options);
