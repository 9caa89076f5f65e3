// The correctness check, alone and as the first stage of a run.
#pragma once

#include "bench/results.h"

// Holds every entrant against the known answers, and against the reference on `trials` inputs.
void check_before_timing(struct field *field, uint64_t seed, size_t trials);

int command_check(const struct options *options);
