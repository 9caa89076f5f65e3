// Running one strategy in a small program that holds little else: for callgrind, the sanitizers and
// `try`. Failure ends the program.
#pragma once

#include "bench/module/module.h"

// The path of that program, as the toolchain builds it.
const char *alone_program(const struct toolchain *toolchain);
// The command that prints the strategy's answer to each input that is added to it, or else to its
// standard input. `copy` is where the caller has saved the module.
struct words alone_command(const struct module *module, const char *copy);
// Such an input: one that a family makes, or the bytes of a file.
const char *generated_for_alone(const struct problem *problem, const struct family *family,
                                struct shape shape, uint64_t seed);
const char *bytes_for_alone(const char *bytes, size_t length);
// Compiles the strategy with the sanitizers, has it print its answer, and returns the exit status.
int solve_sanitized(const struct module *module, const char *input);
