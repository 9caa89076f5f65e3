// Where compiled modules are kept: beside the program if make compiled them, and otherwise in the
// user's cache folder, where perf and gdb find them after the run. A module's file is named after
// its bytes and never rewritten, so runs can share a folder.
#pragma once

#include "bench/module/module.h"

// The folder of the modules and the tools that make built.
const char *prebuilt_folder(void);
// The folder of that name in the user's cache, or a temporary one if there is no home.
const char *cache_folder(const char *name);
// For make's own step: from here on, modules are stored beside the program alone.
void store_beside_program(void);

// Copies a shared object to the store, and makes that the module's file. `suffix` goes in its name.
void store_module(struct module *module, const char *file, const char *suffix);
// Makes this the module's file, holds it open and describes it. Returns false if it cannot.
bool take_file(struct module *module, const char *path);

// A note names each file that the compiler read, with a hash of its contents, and holds only while
// they are all the same. This writes one beside a stored module, as PATH.note.
void note_module(const struct module *module);
// Completes the module from a stored one whose note still holds, if there is one.
bool recall_module(struct module *module);

// The program has its own copy of the inputs and the problems, which modules must fit. make notes
// what those were compiled from, and the other function ends the program if any of it has changed.
void note_program(struct words files);
void require_current_program(void);
