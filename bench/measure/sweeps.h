// Series of cases in which one thing varies: the size, the steps or a family's setting.
#pragma once

#include "bench/model/results.h"

// Adds the sweeps that each problem's families ask for.
void plan_usual_sweeps(struct run *run);
// Adds those given to --sweep.
void plan_given_sweeps(struct run *run);
