// Running one strategy in a small program that holds little else: for callgrind, the sanitizers and
// `try`. Failure ends the program.
#pragma once

#include "bench/module/module.h"

// The path of that program, as the toolchain builds it.
const char *alone_program(const struct toolchain *toolchain);
// The command that prints the strategy's answer to each file that is added to it, or else to its
// standard input. `copy` is where the caller has saved the module.
struct words alone_command(const struct module *module, const char *copy);
// Compiles the strategy with the sanitizers, has it print its answer, and returns the exit status.
int solve_sanitized(const struct module *module, const void *input);
