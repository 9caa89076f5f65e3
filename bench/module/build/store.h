// Where the compiler's products are kept: beside the program if make had them made, and otherwise
// in the user's cache folder, where perf and gdb find them after the run. A file is named after its
// bytes and never rewritten, so runs can share a folder.
#pragma once

#include "bench/base/text.h"

// The folder of that name in the user's cache, or a temporary one if there is no home.
const char *cache_folder(const char *name);

// The paths of the stored files whose names start so.
struct words stored_files(const char *start);
// Copies a file to the store under that name, and returns its path there.
const char *store_file(const char *file, const char *name);
// Keeps a stored file from being the next to go.
void mark_as_used(const char *path);
// Removes the files of the cache that were used the longest ago, if it has too many.
void trim_cache(void);

// For make's own step: from here on, files are stored and found beside the program alone.
void store_beside_program(void);
// Removes those that this process has neither stored nor used.
void remove_unused_files(void);
