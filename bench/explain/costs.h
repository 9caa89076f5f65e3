// From the costs of instructions to those of source lines and functions.
#pragma once

#include "bench/explain/frames.h"

// The costs for one solve, where the charges are the sum over `solves`.
struct line_costs costs_by_line(struct charges charges, struct origins origins, size_t solves);
