// Running a module. A worker loads its strategy after the fork, so the same code lies at the same
// addresses, whatever else has been built.
#pragma once

#include "bench/module/inside/entry.h"
#include "bench/module/module.h"

// A file's strategy finds the static data that its families have filled in the parent.
// Returns NULL if the module cannot be loaded, and dlerror() then says why.
const struct module_entry *load_module(const struct module *module, size_t placement);
// A hash of the static data of the module that was loaded last. It is 0 outside Linux.
uint64_t module_state(void);

// The same two for a problem's module, which stays in the process that makes the inputs.
const struct module_entry *load_problem_module(const struct module *module);
uint64_t state_of_problem(const struct module *module);

// Loads the module in a child, since that runs its constructors, and fills in what it says of
// itself. Returns why it cannot be loaded, or NULL.
const char *describe_module(struct module *module);

// The level that was given to --isa, or NULL. Each module chooses its own level up to this one.
void cap_isa(const char *level_or_null);
const char *isa_cap(void);
