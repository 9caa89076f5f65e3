// A summarised run, for files in the claimed folder and for standard output.
#pragma once

#include "bench/model/results.h"

// save.c: the run's files, as results/README.md describes them.
void save_run(const struct run *run);
// table.c: the ranking, and all the rest that is printed.
void print_run(const struct run *run);
// builds.c: the other builds against the run's own.
void print_builds(const struct run *run, const struct lineup *lineup);
// counts.c: what --explain counted, and profile.csv and sources.csv.
void print_counts(const struct bench_case *at);
void save_counts(const struct run *run);

// failures.c: writes each fault's input, and an account of them all with the commands that repeat
// them. Returns the account.
const char *save_failures(const struct run *run);
// A sentence for each fault: of the contenders from a revision, or of the others.
struct words failures_in(const struct run *run, bool in_revision);
