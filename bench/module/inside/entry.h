// All that the program knows of a module. The files in this folder are today's on both sides of
// --against, and this one uses no type of theirs, so their own structures are free to differ.
#pragma once

#include <dlfcn.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

// One strategy of a module.
struct solver {
  const char *name; // NULL in a strategy's module, which is named after its file
  int64_t (*solve)(const void *input);
  const char *idea, *builds_on, *plain_version;
  unsigned returns; // an enum gridbench_kind
  bool tuned;
};

// Where a module's calls to malloc and its kin go.
struct allocator {
  void *(*allocate)(size_t bytes);
  void *(*allocate_zeroed)(size_t count, size_t size);
  int (*allocate_aligned)(void **block, size_t alignment, size_t bytes);
  void *(*reallocate)(void *block, size_t bytes);
  void (*release)(void *block);
  void (*note_mapping)(void); // it is about to take pages from the system; may be NULL
};

struct gridbench_output;

struct module_entry {
  const struct problem *problem; // NULL in a strategy's module
  const struct solver *solvers;
  size_t solver_count;
  bool optimised;
  const char *isa; // the vector instructions that it has chosen
  // With NULL, the calls go to the C library again.
  void (*use_allocator)(const struct allocator *allocator);
  // For a problem's file: says who is to be told of each OUTPUT and SCRATCH.
  void (*take_outputs)(void (*taker)(const struct gridbench_output *output));
};

// The one symbol that a module exports. `isa_cap` is the name of a level, or NULL.
typedef struct module_entry enter_function(const char *isa_cap);

// Opens a module's file in this process. On NULL, dlerror() says why.
static inline enter_function *open_module(const char *path) {
  // Binding now, since binding later would both take time and change the static data.
  void *library = dlopen(path, RTLD_NOW);
  void *address = library ? dlsym(library, "enter_module") : NULL;
  enter_function *enter = NULL;
  memcpy(&enter, &address, sizeof enter); // ISO C has no cast to a function pointer
  return enter;
}
