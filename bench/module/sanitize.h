// One solve under AddressSanitizer and UBSan.
#pragma once

#include "bench/module/module.h"

// Compiles the strategy with the sanitizers, has it print its answer, and returns the exit status.
int solve_sanitized(const struct module *module, const void *input);
