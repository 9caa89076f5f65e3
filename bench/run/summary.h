// From samples to every figure and verdict that follows from them.
#pragma once

#include "bench/run/run.h"

// Judges every comparison, and works out the times, ratios, ranks, exponents, the noise floor and
// the gate. It may be called again after more samples. A run that was loaded has all this already.
void summarise(struct run *run);
// The part of that for one case: its comparisons, and its rows' times and ranks.
void summarise_case(struct bench_case *at);
