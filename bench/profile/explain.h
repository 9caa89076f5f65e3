// Counting instructions and misses with callgrind.
#pragma once

#include "bench/model/results.h"

// Gives costs to the rows of the run's own build and of the revision, on each problem's first
// family or on the families that were asked for. Unless `at_any_cost`, the slowest strategies are
// left out. It never ends the program: run->not_counted says why any row has no costs.
void count_costs(struct run *run, bool at_any_cost);
// Why nothing can be counted here, or NULL.
const char *obstacle_to_counting(void);
