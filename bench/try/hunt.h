// The search for a counterexample, on judge-legal inputs only.
#pragma once

#include "bench/try/solution.h"

// Runs the solution until it fails, which sets its counterexample, or until the search ends.
void hunt(struct solution *solution, uint64_t seed);

// Simplifies the counterexample while it stays judge-legal and fails in the same way.
void shrink(struct solution *solution);
