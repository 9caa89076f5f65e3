// Where modules come from: `make`, or a compiler that is run now. Failure ends the program.
#pragma once

#include "bench/model/results.h"

// A file that `make` put with the modules, or NULL if this copy of the program has none.
const char *prebuilt(const char *name);

// `text` is split at white space, and never given to a shell.
struct build compiler_build(const char *text);
// Unpacks the revision in the work folder.
struct build revision_build(const char *revision);

// Makes the module of each contender that has none, several at a time.
void compile_modules(struct contender *contenders, size_t count);
// The module's second copy, which has no debugging data.
const char *bare_copy(const char *module);

// Builds the contender with the sanitizers, has it solve the input, and returns the exit status.
int solve_sanitized(const struct problem *problem, const struct contender *contender,
                    const void *input);
