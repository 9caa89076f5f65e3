// A module is one strategy as a self-contained shared object. It holds its own copy of all that it
// calls from its source tree, and needs only the C library.
// Failure ends the program, except where a function says otherwise.
#pragma once

#include "bench/module/toolchain.h"
#include "bench/run/code.h"
#include "impl/problem.h"

struct module {
  const struct problem *problem;
  const char *name;
  const char *source; // as it is shown: "impl/PROBLEM/NAME.c", or an added file's base name
  const char *added;  // the path given to --add, or NULL
  const char *idea, *builds_on, *plain_version; // NULL if not given
  bool tuned;
  bool uncounted;   // it calls malloc, mmap or the like
  bool unoptimised; // as the compiler says, whatever the flags look like
  // The text of the project's and the user's files that the compiler read; its own file is first.
  // An added file's neighbours are among them, so save only the files that have a cost.
  struct source_files sources;

  const struct toolchain *toolchain;
  struct words source_paths; // each of `sources`, as the compiler named it
  const char *path;          // where the shared object was put; open it by module_file()
  int descriptor;            // holds it open, so that the run keeps it whatever happens to `path`
};
struct modules {
  LIST_OF(struct module *);
};

// The problem's strategies in the run's own build, added files included, in display order. They are
// the code on disk, and stay the same for the life of the process.
struct modules own_modules(const struct problem *problem);
// Compiles a file and enters it. `problem` may be NULL if the file shows which it is for.
struct module *add_module(const char *path, const struct problem *problem);

// Compiles these strategies on every core, and returns them in the same order. Of each it needs
// only `problem`, `name` and `added`. One of the checkout's, under the run's own toolchain, is
// taken from the store if nothing that it was compiled from has changed.
struct modules compile_modules(const struct toolchain *toolchain, struct modules like);
// Compiles one file without entering it, so its name may be that of any other module.
struct module *compile_file(const char *path, const struct problem *problem);

// Its name in a message: "NAME", or "NAME (TOOLCHAIN)" if that is not the run's own.
const char *module_label(const struct module *module);
// A path that leads to the module's bytes, for this process and those that it forks.
const char *module_file(const struct module *module);
// Copies the shared object to a lasting path. Returns false, with errno set, if it cannot.
bool save_module(const struct module *module, const char *path);
// The same bytes in another file, for a control.
const struct module *copy_of_module(const struct module *module);
// Whether the two have the same bytes once their symbols and debugging data are stripped.
bool is_same_code(const struct module *module, const struct module *other);
