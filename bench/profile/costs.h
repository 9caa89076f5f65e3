// From the costs of instructions to those of source lines and functions.
#pragma once

#include "bench/profile/frames.h"

// The costs for one solve, where the charges are the sum over `solves`.
struct cost *costs_by_line(const struct charge *charges, struct origins origins, size_t solves);
