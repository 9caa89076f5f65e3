// A toolchain is a source tree and the command that compiles its strategies.
// Failure ends the program.
#pragma once

#include "bench/base/text.h"
#include "impl/problem.h"

#define BUILD_SCRIPT "bench/module/build.sh"

struct toolchain {
  const char *name;        // what was given to --build or --against; "" for the run's own
  const char *description; // the compiler's version, or a revision's short commit name
  const char *merge_base;  // for a revision that is no ancestor of HEAD; otherwise NULL
  const char *flags;       // as a run records them
  const char *root;        // the real path of the source tree
  struct words command;    // the compiler and all its flags
};

// The checkout as it is on disk now, with the compiler and flags that were given to make.
const struct toolchain *own_toolchain(void);
// For --build. The command is split at white space, and never given to a shell.
const struct toolchain *compiler_toolchain(const char *command);
// For --against: the revision's own files and default flags, with what was given to make.
const struct toolchain *revision_toolchain(const char *revision);

// A command that is run from the top of the toolchain's tree.
struct words in_tree(const struct toolchain *toolchain, struct words command);
// The words between white space.
struct words split_words(const char *line);
// The names of the problem's strategies in that source tree, in alphabetical order.
struct words strategies_in(const struct toolchain *toolchain, const struct problem *problem);
