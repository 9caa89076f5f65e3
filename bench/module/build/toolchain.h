// A toolchain is a source tree and the command that compiles its strategies.
// Failure ends the program.
#pragma once

#include "bench/base/text.h"

struct toolchain {
  const char *name;        // what was given to --build or --against; "" for the run's own
  const char *description; // the compiler's version, or a revision's short commit name
  const char *flags;       // as a run records them
  const char *root;        // the real path of the source tree

  const char *compiler; // the line in which it names itself and its version
  bool is_gcc, is_for_macos;
  // The compiler and its flags. A file's own flags go between the two, so --build has the last
  // word.
  struct words command, last_flags;

  // For a revision: the top of the repository, and the folder that holds it as it was.
  const char *repository, *unpacked;
  const char *merge_base; // NULL unless the revision is no ancestor of HEAD
  bool has_unknown_base;  // the clone is too shallow to tell
};

// The checkout as it is on disk now, with the compiler and flags that were given to make.
const struct toolchain *own_toolchain(void);
// For --build. The command is split at white space, and never given to a shell.
const struct toolchain *compiler_toolchain(const char *command);
// For --against: the revision's own files and default flags, with what was given to make. It is of
// the repository that holds a problem's own file, or with NULL of the checkout.
const struct toolchain *revision_toolchain(const char *revision, const char *file);
// The same with AddressSanitizer and UBSan.
const struct toolchain *sanitizing_toolchain(const struct toolchain *toolchain);

// The command, run in that folder.
struct words in_folder(const char *folder, struct words command);
// A tree or a file may not fix its alignment, since all code must take every placement alike.
struct words without_alignment(struct words flags);
// The words between white space.
struct words split_words(const char *line);
