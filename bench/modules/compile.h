// Builds modules while gridbench runs. Failure ends the program.
#pragma once

#include "bench/model/results.h"

// The build for --build. `text` is split at white space, and never given to a shell.
struct build compiler_build(const char *text);
// Writes files of the checkout under `root`, as they were when the run started.
void write_sources(const char *root, struct words names);

// Makes the module of each contender that needs one and has none, several at a time.
void compile_modules(struct contender *contenders, size_t count);

// build.sh links each module three times.
enum copy {
  TIMED_COPY,
  BARE_COPY,    // the same without debugging data: for the control, and for comparing code
  WATCHED_COPY, // with stand-ins for malloc and the like: for the check, and never timed
};
// The path by which this process and its workers open that copy.
const char *module_file(const char *module, enum copy copy);

// Builds the contender with the sanitizers, has it solve the input, and returns the exit status.
int solve_sanitized(const struct problem *problem, const struct contender *contender,
                    const void *input);
