// Timing, in paired rounds.
#pragma once

#include "bench/model/results.h"

// How long a case will take, roughly and in no particular unit.
double work_in(const struct bench_case *bench_case);

// Measures one case of the main suite, or a whole sweep, and returns the case after that.
// A sweep's points share their rounds, or the machine's drift would bend its curves.
struct bench_case *measure_from(struct bench_case *first, uint64_t seed);
