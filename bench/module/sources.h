// Source files: what is in them, which are strategies, and which the compiler read.
// A relative path starts at `root`.
#pragma once

#include "bench/module/module.h"

struct snapshot {
  const char *path, *text;
  uint64_t hash;
  struct words lines;
};

// The file as it was when this process first read it, or NULL if it cannot be read.
const struct snapshot *snapshot_of(const char *root, const char *path);
uint64_t hash_of(const char *bytes, size_t size);
// What follows "FOLDER/" in the path, or NULL if it does not start so.
const char *path_within(const char *folder, const char *path);

// Whether a line of it starts with STRATEGY.
bool is_strategy_file(const char *root, const char *path);
// The path by which the compiler is given the module's source.
const char *compiled_path(const struct module *module);
// Gives it the text of these files, which are named as the compiler named them.
void take_sources(struct module *module, struct words paths);

// Adds the files that a list written by the compiler's -MMD names, unless they are there already.
void add_files_listed_in(const char *list_path, struct words *files);
// Ends the program unless the files' snapshots are the text that a compiler read, which was started
// after `marker` was written.
void require_unchanged_since(const char *marker, const char *root, struct words files);
