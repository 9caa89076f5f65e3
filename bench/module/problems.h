// The problems, and their strategies in the run's own build. They are the code on disk, and stay
// the same for the life of the process. Failure ends the program.
#pragma once

#include "bench/module/module.h"

// The folders of impl/ that have a problem.c.
struct words problem_names(void);
// Compiles the problem, and loads it into this process.
const struct problem *find_problem(const char *name);
const struct module *module_of_problem(const struct problem *problem);

// Added files included, in display order.
struct modules own_modules(const struct problem *problem);
// Compiles a file and enters it. `problem` may be NULL if the file shows which it is for.
struct module *add_module(const char *path, const struct problem *problem);
