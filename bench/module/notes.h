// Notes of what was compiled from what. A note names each file that the compiler read, with a hash
// of its contents, and holds only while they are all the same.
#pragma once

#include "bench/module/module.h"

// Notes that the stored module is what its sources, as they are now, compile to.
void note_module(const struct module *module);
// Completes a planned module from such a note, if all that it was compiled from is still the same.
bool recall_module(struct module *module);
// Removes the modules and notes beside the program, except for those of these modules.
void remove_prebuilt_except(struct modules kept);

// The program has its own copy of the inputs and the problems, which modules must fit. make saves
// what those were compiled from, and the other function ends the program if any of it has changed.
void save_program_sources(struct words files);
void require_current_program(void);
