// The search for a counterexample, on judge-legal inputs only.
#pragma once

#include "bench/model/results.h"
#include "bench/try/verdict.h"

struct hunt {
  size_t tried, at_maximum;
  double slowest_seconds;
  void *counterexample; // NULL if none was found; for free()
  struct attempt attempt;
};

struct hunt hunt(struct solution *solution, uint64_t seed);

// Simplifies the counterexample while it stays judge-legal and fails in the same way.
void shrink(struct solution *solution, struct hunt *found);

// race.c: times the solution as a whole process, beside `gridbench solve` with each strategy. Fills
// in the run, unless the solution fails after all: then `found` gets the counterexample.
void race(struct run *run, struct solution *solution, struct hunt *found);
