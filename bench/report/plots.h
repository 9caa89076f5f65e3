// The plots of one problem. Each function adds those that there is something to draw for.
#pragma once

#include "bench/report/figure.h"

// ladder, heatmap, allocations, memory and times-FAMILY
void plot_ranking(struct gallery *gallery, const struct saved_run *run,
                  const struct saved_problem *problem);
// ideas, tuned, builds and builds-FAMILY
void plot_comparisons(struct gallery *gallery, const struct saved_problem *problem);
// size-FAMILY, steps-FAMILY, setting-FAMILY and speedup-FAMILY
void plot_sweeps(struct gallery *gallery, const struct saved_run *run,
                 const struct saved_problem *problem);
// instructions-FAMILY
void plot_instructions(struct gallery *gallery, const struct saved_problem *problem);
// inputs
void plot_inputs(struct gallery *gallery, const struct saved_run *run,
                 const struct saved_problem *problem);
