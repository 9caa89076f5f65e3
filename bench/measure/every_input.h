// Timing each input of a pool by itself. A slow strategy's slice holds one or two inputs, so its
// median cannot see a cost that falls on a few of them.
#pragma once

#include "bench/model/results.h"
#include "bench/worker/pool.h"

// Fills in `input_ns` for the rows of a case in the main suite that can afford it, and then
// `versus_mean` for a revision's rows. It advances the progress by the seconds below.
void time_inputs_of_case(const struct run *run, const struct bench_case *at,
                         const struct pool *pool);
double seconds_for_every_input(const struct run *run, const struct bench_case *at);
