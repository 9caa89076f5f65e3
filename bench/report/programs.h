// The report on a run of `try`. It ranks programs by their work, and never by their whole time.
#pragma once

#include "bench/model/programs.h"
#include "bench/report/figure.h"

// load_programs.c: programs.csv, which only such a run has.
bool has_programs(const struct saved_run *run);
struct program_results load_programs(const struct saved_run *run);

// plot_programs.c: PROBLEM-programs.svg
void plot_programs(struct gallery *gallery, const struct saved_run *run);

// programs.c: the section that leads the page
void write_programs(const struct saved_run *run, const struct gallery *gallery);
