// Each command returns the exit status.
#pragma once

#include "bench/model/results.h"

int command_list(const struct options *options);
int command_gen(const struct options *options);
int command_solve(const struct options *options);
int command_check(const struct options *options);
int command_run(const struct options *options);
int command_report(const struct options *options);

// Summarises a measured run, saves it in the claimed folder, prints it, and returns the exit
// status.
int publish(struct run *run, bool with_report);
// Has the scripts draw a folder's report, and returns the exit status.
int draw_report(const char *folder, const char *formats);
