// From the options to a run's contenders, each with a module that is known to load.
#pragma once

#include "bench/model/results.h"

// The named problem, or all that the options leave something of, with the strategies asked for.
// Each lineup has room for one more contender.
void choose_lineups(struct run *run, const char *problem_name);
