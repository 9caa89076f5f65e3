// Running a module. A process loads only one, so a worker does it after the fork. The same code
// then lies at the same addresses, whatever else has been built.
#pragma once

#include "bench/module/module.h"
#include "impl/heap.h"

struct loaded_module {
  int64_t (*solve)(const void *input);
  // The module's own heap counts from zero, guards its blocks, and fills new ones with `filler`.
  void (*start_counting)(uint8_t filler);
  struct heap_usage (*heap_usage)(void);
};

// `misuse` has HEAP_MISUSE_ROOM bytes, and gets the reason if the module's heap aborts.
// *out_of_memory is set if the module ends the process for lack of memory. Share both with the
// parent. If the module cannot be loaded, this returns NULL and leaves the reason in `misuse`.
// Either may be NULL; reasons then go to standard error.
const struct loaded_module *load_module(const struct module *module, char *misuse,
                                        bool *out_of_memory);

// A hash of the loaded module's static data, apart from its heap's. It is 0 outside Linux.
uint64_t module_state(void);

// The level that was given to --isa, or NULL. Each module chooses its own level up to this one.
void cap_isa(const char *level_or_null);
const char *isa_cap(void);
