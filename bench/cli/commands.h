// Each command returns the exit status.
#pragma once

#include "bench/base/options.h"

int command_new(const struct options *options);
int command_list(const struct options *options);
int command_gen(const struct options *options);
int command_solve(const struct options *options);
int command_check(const struct options *options);
int command_run(const struct options *options);
int command_bench(const struct options *options);
int command_compare(const struct options *options);
int command_report(const struct options *options);
