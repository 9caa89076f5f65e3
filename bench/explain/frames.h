// From an address in a module to the lines of source that it was compiled from, and their costs.
#pragma once

#include "bench/explain/callgrind.h"
#include "bench/module/module.h"

// A line of the project's or the user's source, in a function that may have been inlined.
struct frame {
  struct frame *caller; // where the function was inlined, or NULL
  const char *function;
  const char *file; // the name of one of the module's sources
  size_t line;
};

struct origin {
  uint64_t address;
  struct frame *innermost; // NULL if no source is known. Those in heap.h and heap.c are left out
  bool in_heap;            // it is code of heap.h or heap.c
  bool in_heap_function;   // and was not inlined into a function of the strategy
};

struct origins {
  LIST_OF(struct origin); // in order of address
};

// Asks addr2line about every address in the charges. `path` is a copy of the module. There are none
// if that fails.
struct origins find_origins(struct charges charges, const char *path, const struct module *module);
const struct origin *origin_of(struct origins origins, uint64_t address);

// The costs of lines and functions for one solve, where the charges are the sum over `solves`.
struct line_costs costs_by_line(struct charges charges, struct origins origins, size_t solves);
