// Times one case in paired rounds.
#pragma once

#include "bench/results.h"

// How long a case will take, roughly and in no particular unit.
double work_in(const struct bench_case *bench_case);
// `work_done` is that of the cases before it, for the progress bar.
void measure_case(struct bench_case *bench_case, uint64_t seed, double work_done);
