// Counts and a profile by line, from callgrind.
#pragma once

#include "bench/model/results.h"

// Why nothing can be counted here, or NULL.
const char *obstacle_to_counting(void);

// Gives costs to the own build's rows on each problem's first family, or on those that were asked
// for. Sets run->not_counted if any is left without, as the slowest are unless `at_any_cost`.
void count_costs(struct run *run, bool at_any_cost);
