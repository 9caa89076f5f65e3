// From the options to the entrants and cases of a run.
#pragma once

#include "bench/results.h"

// The named problem, or all that the options leave something of, with the strategies asked for.
// Each field has room for one more entrant.
void choose_fields(struct run *run, const char *problem_name);
void plan_cases(struct run *run);
