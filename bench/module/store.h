// Where compiled modules are kept: beside the program if make compiled them, and otherwise in the
// user's cache folder, where perf and gdb find them after the run. A module's file is named after
// its bytes and never rewritten, so runs can share a folder.
#pragma once

#include "bench/module/module.h"

// The folder of the modules and the tools that make built.
const char *prebuilt_folder(void);
// The user's own folder of modules. NULL if there is no home for it, and during make's own step.
const char *cache_folder(void);
// For make's own step: from here on, modules are stored there.
void store_beside_program(void);

// Copies a shared object to the store, and makes that the module's file. `suffix` goes in its name.
void store_module(struct module *module, const char *file, const char *suffix);
// Makes this the module's file, and holds it open. Returns false if it cannot be read.
bool hold_file(struct module *module, const char *path);
