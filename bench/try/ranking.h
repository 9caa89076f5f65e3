// Ranks programs by their work, and claims no difference that chance could have made.
#pragma once

#include "bench/model/programs.h"

struct ranked {
  struct program_result result;
  const double *work_ns; // by round; NAN where it did not run
};

// Sorts the programs by their work, and fills in their ranks and their comparisons with the next.
void rank_by_work(struct ranked *programs, size_t count, size_t rounds);

// With fewer rounds, not even a program that won them all could be called faster.
size_t fewest_rounds_to_rank(size_t programs);

// The median of a[i] - b[i], over the rounds that have both.
struct estimate estimate_difference(const double *a, const double *b, size_t rounds);
