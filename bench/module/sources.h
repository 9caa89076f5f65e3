// Source files: what is in them, which are strategies, and which the compiler read.
#pragma once

#include "bench/base/text.h"

struct snapshot {
  const char *path, *text;
  uint64_t hash;
  struct words lines; // empty until lines_in() is asked for them
};

// The file as it was when it was first asked for, or NULL if it cannot be read. A relative path
// starts at `root`.
struct snapshot *snapshot_of(const char *root, const char *path);
struct words lines_in(struct snapshot *file);
// From here on, files are read again.
void forget_snapshots(void);
uint64_t hash_of(const void *bytes, size_t size);

// The C files in a folder, in alphabetical order, each as FOLDER/NAME.
struct words c_files_in(const char *root, const char *folder);
// Whether a line of it starts with STRATEGY.
bool is_strategy_file(const char *root, const char *path);
// The C files beside a strategy that it may call: no strategy, no descriptor and no whole program.
struct words helpers_beside(const char *root, const char *source);

// Adds the files that a list written by the compiler's -MMD names, unless they are there already.
void add_files_listed_in(const char *list_path, struct words *files);
// Ends the program if one of the files has been touched since `marker` was written. The compiler
// may then have read other text than is there now.
void require_unchanged_since(const char *marker, const char *root, struct words files);
