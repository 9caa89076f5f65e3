// From a strategy's source to a shared object. Failure ends the program.
#pragma once

#include "bench/module/module.h"

#define BUILD_SCRIPT "bench/module/build.sh"
#define ENTRY_SOURCE "bench/module/inside/entry.c"
#define ENTRY_HEADER "bench/module/inside/entry.h"

// A module that is yet to be compiled. `added` is NULL for one of the tree's own strategies.
struct module *planned_module(const struct toolchain *toolchain, const struct problem *problem,
                              const char *name, const char *added);
// The path by which the compiler is given its source.
const char *compiled_path(const struct module *module);
// Gives it the text of these files, which are named as the compiler named them.
void take_sources(struct module *module, struct words paths);

// Compiles modules of one toolchain on every core, and fills in their problem, their sources and
// `uncounted`. Each `path` is then a temporary file, which has not been loaded.
void compile_only(struct modules modules);
// The same, and then asks each module about itself and moves it to the store.
void compile_and_store(struct modules modules);
