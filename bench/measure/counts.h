// Which rows callgrind counts, and on which inputs.
#pragma once

#include "bench/measure/plan/plan.h"

// Gives counts to the rows of the run's own build and of the revision, on each problem's first
// family or on the families that were asked for. Unless `at_any_cost`, the slowest strategies may
// be left out. It never ends the program: run->not_counted says why any row has no counts.
void count_rows(const struct plan *plan, bool at_any_cost);
