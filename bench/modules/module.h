// A module is one strategy as a shared object. Loaded alone in a new process, the same code lies at
// the same addresses, whatever else has been built.
#pragma once

#include "impl/problem.h"

// The strategy has no name or problem. On NULL, dlerror() says why.
const struct strategy *module_load(const char *path);

// A hash of the static data of the module at `path`, once loaded. Outside Linux it is always 0.
uint64_t module_state(const char *path);
