#pragma once

#include "bench/module/inside/entry.h"
#include "impl/problem.h"

// A copy of the module's descriptor, in which all that was left out has its default. If it lacks
// what has none, this ends the program with a message about `source`.
struct problem *completed_descriptor(const struct module_entry *entry, const char *name,
                                     const char *source);
