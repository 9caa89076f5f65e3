// A source file, compiled with all that it calls apart from the C library. The rules are in
// bench/manual/building.md. Failure ends the program.
#pragma once

#include "bench/module/build/directives.h"
#include "bench/module/build/product.h"
#include "bench/run/code.h"

// Where a loop lies within a cache line changes its time by several percent, and any edit moves it.
// So a module is linked this many times, with its code 16 bytes further on each time.
enum { PLACEMENTS = 4, PLACEMENT_BYTES = 16 };

struct code {
  const struct toolchain *toolchain;
  const char *root;   // the source tree whose headers it gets, and in which the compiler runs
  const char *source; // from there, or absolute
  const char *entry;  // the file of inside/ through which it is reached; NULL for a program
  const char *label;  // its name in a message
  const char *define; // a flag for the entry, or NULL

  // compile_all() fills in the rest.
  struct directives directives;
  struct products objects; // that of the source is first
  const struct product *entry_object;
  struct product *paddings[PLACEMENTS];
  // The text of the project's and the user's files that were read, the source first; and each one's
  // path as the compiler named it.
  struct source_files sources;
  struct words source_paths;
};
struct codes {
  LIST_OF(struct code *);
};

// compile.c: on every core.
void compile_all(struct codes codes);
// The same code with 1 for every __LINE__, which an assert has. A new comment leaves that
// unchanged.
const struct code *without_line_numbers(const struct code *code);

// link.c: each of these is a product that is yet to be made.

// The shared object that is loaded and run.
struct product *module_link(const struct code *code, const char *stem, size_t placement);
// The same without symbols and debugging data, so that its bytes say whether the code has changed.
struct product *bare_link(const struct code *code);
// The same of only these functions, and all that they call.
struct product *partial_link(const struct code *code, struct words functions);
struct product *program_link(const struct code *code, const char *stem);
