// The generated inputs on which answers are checked, as yet without those answers.
#pragma once

#include "bench/measure/worker/pool.h"

enum { USUAL_TRIALS = 200 };

// `thoroughness` is how many times the usual number there are. If they cannot be made, the pool is
// empty and *mishap says why.
struct pool trial_inputs(const struct problem *problem, uint64_t seed, size_t thoroughness,
                         const char **mishap);
