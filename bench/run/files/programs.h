// programs.csv, which only a run of `try` has.
#pragma once

#include "bench/base/folder.h"
#include "bench/run/run.h"

// Stages nothing for a run that has no programs.
void save_programs(const struct run *run, struct folder *folder);
// `path` is the run's folder. Adds nothing if it has no programs.csv.
void load_programs(struct run *run, const char *path);
