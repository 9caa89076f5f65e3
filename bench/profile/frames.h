// From an address in a module to the lines of source that it was compiled from.
#pragma once

#include "bench/profile/callgrind.h"

// A line of the project's or the user's source, in a function that may have been inlined.
struct frame {
  struct frame *caller; // where the function was inlined, or NULL
  const char *function;
  const char *file, *path; // `file` is shown, and `path` can be opened
  size_t line;
};

struct origin {
  uint64_t address;
  struct frame *innermost; // NULL if no source is known. Those in heap.h and heap.c are left out
  bool in_heap;            // it is code of heap.h or heap.c
  bool in_heap_function;   // and was not inlined into a function of the strategy
};

struct origins {
  struct origin *items; // in order of address
  size_t count;
};

// Asks addr2line about every address in the charges. There are none if that fails.
struct origins find_origins(const struct charge *charges, const char *module,
                            const struct contender *contender);
const struct origin *origin_of(struct origins origins, uint64_t address);
