// A summarised run, for files in the claimed folder and for standard output.
#pragma once

#include "bench/model/results.h"

// save.c: the run's files, as results/README.md describes them.
void save_run(const struct run *run);
// catalog.c and problems.c: the parts of that which describe what was run.
void save_catalog(const struct run *run);
void save_problems(const struct run *run);
// table.c: the ranking, and all the rest that is printed.
void print_run(const struct run *run);
// builds.c: the builds of --build against the run's own.
void print_builds(const struct run *run, const struct lineup *lineup);

// revision.c: today's code against the revision of --against.
void print_changes(const struct run *run, const struct lineup *lineup);
// A sentence for each change that fails the gate.
struct words regressions_in(const struct run *run);
// The verdict, and how many comparisons it rests on, in one line.
void print_tally(const struct run *run);
// comparison.c: the same as a short note, in comparison.md.
void save_comparison(const struct run *run);

// failures.c: writes each fault's input, and an account of them all with the commands that repeat
// them. Returns the account.
const char *save_failures(const struct run *run);
// A sentence for each fault: of the contenders from a revision, or of the others.
struct words failures_in(const struct run *run, bool in_revision);
