// Source code, and what its lines cost.
#pragma once

#include "bench/base/text.h"

struct source_file {
  const char *name; // its path in the checkout, or from the folder of a file given to --add
  struct words lines;
};
struct source_files {
  LIST_OF(struct source_file *);
};

// Instructions, and the misses of callgrind's model, for one solve.
struct counts {
  double instructions, branch_misses, cache_misses;
};

// These stand in place of a function for what a line's calls out of the strategy cost.
#define ALLOCATOR_FUNCTION "(allocator)"
#define LIBRARY_FUNCTION "(library)"

struct line_cost {
  const char *function;
  const char *file; // "" if it is not known
  size_t line;      // from 1, or 0
  const char *code; // that line in the version that was counted, or NULL; it is not saved
  struct counts counts;
};
struct line_costs {
  LIST_OF(struct line_cost *);
};
