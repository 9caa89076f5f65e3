// The memory of the loaded module that was opened as `path`. Outside Linux these do nothing.
#pragma once

#include <stdint.h>

uint64_t hash_static_data(const char *path);

// Gives this process its own copy of the module's code and constants. Otherwise every process runs
// the pages that hold the file, and the luck of where those lie in the caches stays for a whole
// run: two files of the same code can differ by 4%.
void move_code_to_new_pages(const char *path);
