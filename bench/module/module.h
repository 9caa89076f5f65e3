// A module is a strategy, or a problem, as a shared object. It holds its own copy of all that it
// calls from its source tree, and needs only the C library.
// Failure ends the program, except where a function says otherwise.
#pragma once

#include "bench/module/build/code.h"
#include "impl/problem.h"

struct module {
  const struct problem *problem;
  const char *name;
  const char *source; // as it is shown: "impl/PROBLEM/NAME.c", or an added file's base name
  const char *added;  // the path given to --add, or NULL
  const char *idea, *builds_on, *plain_version; // NULL if not given
  bool tuned;
  size_t solver;    // its place among the strategies of its file
  bool unoptimised; // as the compiler says, whatever the flags look like

  const struct toolchain *toolchain;
  struct code *code;
  uint64_t identity; // the same for the same machine code
  struct module_file {
    const char *path; // where the shared object was put; open it by module_file()
    int descriptor;   // holds it open, so that the run keeps it whatever happens to `path`
  } files[PLACEMENTS];
};
struct modules {
  LIST_OF(struct module *);
};

// Compiles these strategies on every core, and returns them in the same order. Of each it needs
// only `problem`, `name` and `added`.
struct modules compile_modules(const struct toolchain *toolchain, struct modules like);
struct module *compile_module(const struct toolchain *toolchain, const struct module *like);
// Links the modules' compiled code, and gives each its files. Code that is never timed needs only
// one placement.
void link_modules(struct modules modules, size_t placements);
// Compiles one file without entering it, so its name may be that of any other module. `problem` may
// be NULL if the file shows which it is for.
struct module *compile_file(const char *path, const struct problem *problem);

// Its name in a message: "NAME", or "NAME (TOOLCHAIN)" if that is not the run's own.
const char *module_label(const struct module *module);
// Makes these, one for each placement, the module's files; holds them open, and describes it.
// Returns why it cannot, or NULL.
const char *take_files(struct module *module, struct words paths);
// A path that leads to the module's bytes, for this process and those that it forks.
const char *module_file(const struct module *module, size_t placement);
// Copies the first placement to a lasting path. Returns false, with errno set, if it cannot.
bool save_module(const struct module *module, const char *path);
// The same for all, to placement_paths(path).
bool save_placements(const struct module *module, const char *path);
struct words placement_paths(const char *path);
