// From solutions and their race to figures, files and the table in the terminal.
#pragma once

#include "bench/try/race.h"

// results.c: what the check alone has shown of a solution, and the names of its saved inputs.
struct program_result result_of_check(const struct solution *solution);
// Every solution's result, and those of two strategies for scale. Also fills in the rows' work.
struct program_results results_of_race(const struct race *race, struct solutions solutions);

// save.c: stages the inputs that a solution failed on or went over a limit on.
void stage_inputs(const struct solution *solution);
// Removes such inputs that an earlier `try` of the same name left in the claimed folder.
void forget_inputs(const struct solution *solution);
void stage_programs_csv(const char *problem, struct program_results results);

// table.c
void print_programs(const struct problem *problem, struct program_results results);
