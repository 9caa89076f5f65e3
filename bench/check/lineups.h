// From the options to the contenders of each problem.
#pragma once

#include "bench/model/results.h"

// Takes the named problem, or all that the options leave something of, with the strategies and
// builds asked for. Every module is known to load. Each lineup has room for one more contender.
void choose_lineups(struct run *run, const char *problem_name);

// The name under which --add enters a file. An unusable name ends the program.
const char *name_of_added(const char *path);
