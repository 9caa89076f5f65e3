// Running a module. A process loads only one, so a worker does it after the fork. The same code
// then lies at the same addresses, whatever else has been built.
#pragma once

#include "bench/module/inside/entry.h"
#include "bench/module/module.h"
#include "impl/heap.h"

// `misuse` has HEAP_MISUSE_ROOM bytes, and gets the reason if the module's heap aborts.
// *out_of_memory is set if the module ends the process for lack of memory. Share both with the
// parent. If the module cannot be loaded, this returns NULL and leaves the reason in `misuse`.
// Either may be NULL; reasons then go to standard error.
const struct module_entry *load_module(const struct module *module, char *misuse,
                                       bool *out_of_memory);

// What the loaded module's own heap has counted.
struct heap_usage module_heap_usage(void);
// A hash of the loaded module's static data, apart from its heap's. It is 0 outside Linux.
uint64_t module_state(void);

// Loads the module in a child, since that runs its constructors, and fills in what it says of
// itself. Returns why it cannot be loaded, or NULL.
const char *describe_module(struct module *module);
// Compiles the strategy with the sanitizers, has it print its answer, and returns the exit status.
int solve_sanitized(const struct module *module, const void *input);

// The level that was given to --isa, or NULL. Each module chooses its own level up to this one.
void cap_isa(const char *level_or_null);
const char *isa_cap(void);
