// What `try` found, from programs.csv. It replaces every ranking of whole processes.
#pragma once

#include "bench/report/figure.h"

bool has_programs(const struct saved_run *run);
void plot_programs(struct gallery *gallery, const struct saved_run *run);
void write_programs(const struct saved_run *run, const struct gallery *gallery);
