// Times the solutions as whole processes, beside `gridbench solve` with each strategy.
#pragma once

#include "bench/model/programs.h"
#include "bench/model/results.h"
#include "bench/try/solution.h"

// What a process takes of time or memory, by round. NAN where it did not run.
struct usage {
  double *startup; // on the smallest input
  double *work;    // the mean over the families' inputs, less the start-up of the same round
};

// A solution, a strategy or the control. Lane i has row i of every case.
struct lane {
  struct solution *solution;
  struct contender *contender;
  size_t rounds;
  struct usage ns, bytes;
  bool startup_bytes_hidden; // by gridbench's own size, so that the figures are upper bounds
};

struct race {
  struct run run;     // its first case is the start-up
  struct lane *lanes; // the strategies, then the solutions that were built, then the control
  size_t strategy_count, lane_count, case_count, rounds;
};

// At least one solution must be passing. One that fails after all gets its counterexample.
struct race run_race(struct solutions solutions, const struct options *options);

enum status status_of_failure(enum outcome_kind outcome);
