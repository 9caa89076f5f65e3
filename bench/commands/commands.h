// Each command returns the exit status.
#pragma once

#include "bench/model/results.h"

int command_list(const struct options *options);
int command_gen(const struct options *options);
int command_solve(const struct options *options);
int command_check(const struct options *options);
int command_run(const struct options *options);
int command_report(const struct options *options);

// Draws a folder's report, and returns the exit status.
int draw_report(const char *folder, const char *formats);
