// From the options to the cases of a run.
#pragma once

#include "bench/model/results.h"

// The main suite, and then the sweeps, unless the options rule them out.
void plan_cases(struct run *run, bool with_sweeps);
