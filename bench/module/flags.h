// From a source tree's flags to the command that compiles a strategy.
#pragma once

#include "bench/module/toolchain.h"

#define FLAGS_FILE "bench/module/flags"

struct tree_flags {
  struct words common;   // for every build
  struct words defaults; // unless make was given CFLAGS
};

// Reads lines in the form that FLAGS_FILE has, and ends the program on any other. `origin` names
// them in the message.
struct tree_flags parse_flags(struct words lines, const char *origin);
// The toolchain that compiles the tree with what was given to make.
struct toolchain *toolchain_as_made(const char *root, struct tree_flags flags);
// A command that is run from the top of the toolchain's tree.
struct words in_tree(const struct toolchain *toolchain, struct words command);
