// From a plan to a run's figures. After each of these steps the run is summarised, and whatever has
// turned out to be wrong has lost its times in every case.
#pragma once

#include "bench/measure/plan/plan.h"

// Makes the inputs, and finds out how many solves fill each row's slices.
void prepare_main_suite(struct plan *plan);
// The rounds that rank the strategies, and compare their builds.
void time_main_suite(struct plan *plan);
// With a revision: both sides of what has changed, input by input. That spares most of the passes.
void time_changes_singly(struct plan *plan);
// With a revision: the means over the whole pool, and then the gate's second looks.
void compare_with_revision(struct plan *plan);
// Each row's mean and slowest input. It is the last use of the main suite's pools.
void time_inputs_singly(struct plan *plan);
// For `compare`, in place of those three: the rounds, and the means that there is time for.
void time_edits(struct plan *plan, struct comparisons edits);
void time_sweep(struct plan *plan, struct cases sweep);
