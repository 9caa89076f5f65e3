// The plots of one problem. Each function adds those that there is something to draw for.
#pragma once

#include "bench/plots/figure/figure.h"

void plot_inputs(struct gallery *gallery, const struct problem_entry *problem);
void plot_ladder(struct gallery *gallery, const struct problem_entry *problem);
// heatmap, allocations and memory
void plot_grids(struct gallery *gallery, const struct problem_entry *problem);
void plot_times(struct gallery *gallery, const struct bench_case *at);
// ideas and tuned
void plot_steps(struct gallery *gallery, const struct problem_entry *problem);
// builds, against the revision
void plot_revision(struct gallery *gallery, const struct problem_entry *problem);
// builds-FAMILY
void plot_builds(struct gallery *gallery, const struct bench_case *at);
void plot_instructions(struct gallery *gallery, const struct bench_case *at);
// size-FAMILY, steps-FAMILY or setting-FAMILY, and the speed-ups along it
void plot_sweep(struct gallery *gallery, const struct cases *sweep);
// For a run that has programs, which gets only this and `inputs`.
void plot_programs(struct gallery *gallery, const struct problem_entry *problem);
