// A run as the files that bench/manual/results.md describes.
#pragma once

#include "bench/base/folder.h"
#include "bench/run/run.h"

// Stages the CSV files, benchmark.json and the attachments. `slowdowns` are the report's sentences
// for the keys slowdown_N.
void save_run(const struct run *run, struct words slowdowns, struct folder *folder);
// Stages only the attachments and failures.txt, for a command that saves no run.
void save_attachments(const struct run *run, struct folder *folder);

// Opens the run of any release, as it was saved: nothing is judged again. A file that is missing,
// cut short or cannot be read with certainty ends the program, with a message that names it.
struct run *load_run(const char *path);
