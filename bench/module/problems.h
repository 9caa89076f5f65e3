// The problems, and their strategies. They are the code on disk, and stay the same for the life of
// the process. Failure ends the program.
#pragma once

#include "bench/module/inside/entry.h"
#include "bench/module/module.h"

// A problem that is loaded into this process, where its families make their inputs.
struct loaded_problem {
  const struct problem *problem;
  struct module *module; // for a file, its identity is that of the families' code
  const struct module_entry *entry;
  struct modules strategies;
};

// The folders of impl/ that have a problem.c.
struct words problem_names(void);
// Whether what a user typed stands for a problem's own file, and not for a name.
bool is_problem_file(const char *typed);
// Compiles the problem of that name or file, and loads it.
const struct problem *find_problem(const char *typed);
struct loaded_problem *loaded(const struct problem *problem);
// A problem's file as that toolchain has it and builds it. Each version makes its own inputs.
const struct problem *version_of_file(const struct problem *problem,
                                      const struct toolchain *toolchain);
// The same for another file, which takes the problem's name.
const struct problem *version_at(const struct problem *problem, const char *path);
// Loads a module that has its files. `file` is the problem's own file as it was typed, or NULL.
const struct problem *load_linked_problem(struct module *module, const char *file);
// Gives a file's strategies their identities, which takes a link for each.
void identify(const struct problem *problem);

// strategies.c

// Added files included, in display order.
struct modules own_modules(const struct problem *problem);
struct module *module_named(const struct problem *problem, const char *name); // or NULL
struct module *find_module(const struct problem *problem, const char *name);
// The last tuned strategy, or else the first, unless the descriptor names one.
struct module *default_module(const struct problem *problem);
// Compiles a file and enters it. `problem` may be NULL if the file shows which it is for.
struct module *add_module(const char *path, const struct problem *problem);

// The names of all the problem's strategies that the toolchain has.
struct words strategy_names(const struct problem *problem, const struct toolchain *toolchain);
// The toolchain's versions of those of these strategies that it has. There must be at least one.
struct modules versions_of(struct modules modules, const struct toolchain *toolchain);
