// A module is one strategy as a shared object. Loaded alone in a new process, the same code lies at
// the same addresses, whatever else has been built.
#pragma once

#include "impl/problem.h"

// The level that was given to --isa, or NULL. Each module chooses its own level up to this one.
extern const char *module_isa_cap;

// A process loads one module. Its strategy has no name or problem. On NULL, dlerror() says why.
const struct strategy *module_load(const char *path);

// A module has its own copy of the heap. This makes it use the program's, which can count.
void module_share_heap(void);
// A hash of the module's static data. It is 0 if none is loaded, and outside Linux.
uint64_t module_state(void);
