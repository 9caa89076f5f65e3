// A run of `try` in words: one section for the terminal, summary.md and the page.
#pragma once

#include "bench/plots/plots.h"
#include "bench/report/document/document.h"
#include "bench/run/programs.h"

const char *programs_title(const struct run *run);
// It leaves out the run's warnings.
void write_programs(struct document *document, const struct run *run, struct plots plots);
// Prints that section and the warnings. `folder` is where the attachments are, or NULL if there are
// none.
void print_programs(const struct run *run, const char *folder);

// The one warning about what the run could not settle, or NULL.
const char *programs_doubts(const struct run *run);
