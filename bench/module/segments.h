// The memory of the loaded module that was opened as `path`. Outside Linux these do nothing.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct static_data {
  uint8_t *start;
  size_t bytes;
};
struct static_data static_data_of(const char *path);
uint8_t *copy_of_static_data(struct static_data data);
// Gives `other` each word of `data` that is no longer as in its `initial` copy. Returns false
// unless the two are known to have the same layout.
bool repeat_changes(struct static_data data, const uint8_t *initial, struct static_data other);

uint64_t hash_static_data(const char *path);

// Gives this process its own copy of the module's code and constants. Otherwise every process runs
// the pages that hold the file, and the luck of where those lie in the caches stays for a whole
// run: two files of the same code can differ by 4%.
void move_code_to_new_pages(const char *path);
