// Asks a module about itself.
#pragma once

#include "bench/module/module.h"

// Loads the file at module->path in a child, and fills in what its STRATEGY line and its compiler
// say. Returns why it cannot be loaded, or NULL.
const char *describe_module(struct module *module);
