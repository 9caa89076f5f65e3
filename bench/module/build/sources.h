// Source files: what is in them, and which are strategies. A relative path starts at `root`.
#pragma once

#include "bench/base/text.h"

uint64_t hash_of(const void *bytes, size_t size);
// A hash of what the file holds now, or 0 if it cannot be read.
uint64_t hash_of_file(const char *path);
// The same as it was when this process first asked.
uint64_t first_hash_of(const char *root, const char *path);
// The lines that have that hash. If the file has changed since, this ends the program.
struct words source_lines(const char *root, const char *path);
// Ends the program unless the first hashes of these files are of the text that a compiler read,
// which was started after `marker` was written.
void require_unchanged_since(const char *marker, const char *root, struct words files);

const char *path_from(const char *root, const char *path);
// What follows "FOLDER/" in the path, or NULL if it does not start so.
const char *path_within(const char *folder, const char *path);
// The path without links and dots, or NULL if it leads nowhere.
const char *real_path(const char *path);

// NAME, for a file NAME.c. Any other name ends the program.
const char *name_of_file(const char *path);
// Whether a line of it starts with that macro; and with STRATEGY.
bool has_line_starting(const char *root, const char *path, const char *macro);
bool is_strategy_file(const char *root, const char *path);
// The names of the problem's strategies in that source tree, in alphabetical order.
struct words strategies_in(const char *root, const char *problem);
