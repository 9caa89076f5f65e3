// A run as pictures: all that the report asks of this folder. See bench/manual/plots.md.
#pragma once

#include "bench/base/folder.h"
#include "bench/plots/figure/plot.h"

// Stages plots/NAME.csv, plots/NAME.gp, NAME.svg and its copies in `formats`, for every plot that
// the run has figures for. `formats` is NULL, "", or "png", "pdf" or both with a comma.
// Returns NULL, or why it could not: a tool is missing or failed, or `formats` is wrong.
const char *draw_plots(const struct run *run, struct folder *folder, const char *formats,
                       struct plots *plots);

// NULL if there was nothing to draw. These kinds have the subject "": inputs, ladder, heatmap,
// allocations, memory, ideas, tuned, programs, and builds against a revision. These have a family's
// name: times, instructions, size, steps, setting, a sweep's speedup_kind(), and builds from
// --build.
const struct plot *find_plot(struct plots plots, const struct problem_entry *problem,
                             const char *kind, const char *subject);
bool has_plots(struct plots plots, const struct problem_entry *problem, const char *kind);
const char *speedup_kind(enum suite suite);
