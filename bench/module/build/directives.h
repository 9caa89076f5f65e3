// The lines of a source file that start with "// gridbench:", and add flags, sources and libraries.
#pragma once

#include "bench/base/text.h"

// Their paths no longer start at the file's folder, but where the file's own path does.
struct directives {
  struct words flags;     // for compiling each of the file's sources, and for linking them
  struct words sources;   // more .c files
  struct words libraries; // for linking alone: -l, -L, archives and objects
  struct words paths;     // every file and folder among all these
};

struct directives directives_in(const char *root, const char *source);
