// What --explain counted, for the terminal, comparison.md and the run's folder.
#pragma once

#include "bench/model/results.h"

// The counts of the run's own build, and then how they have changed since the revision.
void print_counts(const struct bench_case *at);
// One sentence on the change in instructions and misses, and the functions that changed most.
// NULL unless both rows were counted.
const char *describe_count_change(const struct row *now, const struct row *then);

// Writes sources.csv, and profile.csv if anything was counted.
void save_counts(const struct run *run);
