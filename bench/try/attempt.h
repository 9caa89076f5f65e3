// Runs a solution on one input, and judges what it did.
#pragma once

#include "bench/try/solution.h"

// An input that has been written to a file, for solutions to read.
struct question {
  const void *input;
  const char *path;
  int64_t answer; // the right one
};

struct question pose(const struct problem *problem, const void *input, const char *path);
struct attempt attempt(struct solution *solution, struct question question);
// The same, and keeps the program's peaks of time and memory up to date. A time counts only if a
// second run bears it out, since the first may have been held up.
struct attempt attempt_and_keep_peaks(struct solution *solution, struct question question);

// Takes the input over, as the counterexample. A program that has failed keeps no figures.
void mark_failed(struct solution *solution, void *input, const struct attempt *failure);
