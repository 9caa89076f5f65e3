// From samples to every figure and verdict that follows from them.
#pragma once

#include "bench/run/run.h"

// Judges every comparison, and works out the times, ratios, ranks, exponents, the noise floor and
// the gate. It may be called again after more samples. A run that was loaded has all this already.
void summarise(struct run *run);
