// From the options to the list of cases.
#pragma once

#include "bench/model/results.h"

// Adds the main suite, and then the sweeps, unless the options rule them out.
void plan_cases(struct run *run, bool with_sweeps);
