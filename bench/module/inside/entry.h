// All that the program knows of a module. Both sides of --against are compiled with today's copy of
// this header, so it uses no type of theirs, and their own structures are free to differ.
#pragma once

#include <dlfcn.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

struct module_entry {
  int64_t (*solve)(const void *input);
  const char *idea, *builds_on, *plain_version;
  bool tuned, optimised, uncounted;
  const char *isa; // the vector instructions that it has chosen

  // The module's own heap counts from zero, guards its blocks, and fills new ones with `filler`.
  void (*start_counting)(uint8_t filler);
  const size_t *allocations, *peak_bytes, *live_bytes;
  const bool *lacks_memory; // true once it is exiting for that reason
  // The static data that counting changes, which is no state of the strategy's.
  struct region {
    const void *start;
    size_t bytes;
  } heap_data[3];
};

// The one symbol that a module exports. `isa_cap` is the name of a level, and `misuse` is where its
// heap leaves the reason for an abort. Either may be NULL.
typedef struct module_entry enter_function(const char *isa_cap, char *misuse);

// Opens a module's file in this process. On NULL, dlerror() says why.
static inline enter_function *open_module(const char *path) {
  // Binding now, since binding later would both take time and change the static data.
  void *library = dlopen(path, RTLD_NOW);
  void *address = library ? dlsym(library, "enter_module") : NULL;
  enter_function *enter = NULL;
  memcpy(&enter, &address, sizeof enter); // ISO C has no cast to a function pointer
  return enter;
}
