// The search for a counterexample, on judge-legal inputs only.
#pragma once

#include "bench/try/solution.h"

// Runs the solution until it fails, or until the search ends.
void search_for_counterexample(struct solution *solution, uint64_t seed);

// Finds out whether the failure repeats. If so, simplifies the counterexample for as long as it
// stays judge-legal and fails in the same way.
void study_counterexample(struct solution *solution);
