// Counting instructions and misses with callgrind.
#pragma once

#include "bench/model/results.h"

// Gives costs to the own build's rows on each problem's first family, or on those that were asked
// for. Sets run->not_counted if any has none, as the slowest do unless `at_any_cost`.
void count_costs(struct run *run, bool at_any_cost);
const char *obstacle_to_counting(void); // or NULL
