// Copies into a run what the descriptors and the machine say.
#pragma once

#include "bench/base/options.h"
#include "bench/module/module.h"
#include "bench/run/run.h"

// A run that has the facts of this command, build and machine, and the usual margin.
struct run *start_run(const struct options *options);
struct problem_entry *enter_problem(struct run *run, const struct problem *problem);
// Enters its source too.
struct strategy_entry *enter_strategy(struct problem_entry *entry, const struct module *module);
// Adds the text of one of the files that the module was compiled from.
void enter_sources(struct run *run, const struct module *module, const char *name);
// The entry of that name, which is added, with any picture, if it is new.
struct family_entry *enter_family(struct problem_entry *entry, const struct family *family);
