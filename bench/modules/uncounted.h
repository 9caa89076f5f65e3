// Memory that a strategy takes from the C library or the kernel rather than from heap.h.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

// What the watched copy of a module has done since it was loaded.
struct uncounted_use {
  bool any;
  ptrdiff_t live_blocks; // taken and not yet given back
};
struct uncounted_use uncounted_use_now(void);

// For inside/watched.c. Each takes note, and does what the function named beside it does.
void *uncounted_resize(void *block, size_t count, size_t size);      // reallocarray
void *uncounted_zeroed(size_t count, size_t size);                   // calloc
int uncounted_aligned(void **block, size_t alignment, size_t bytes); // posix_memalign
void uncounted_release(void *block);                                 // free
char *uncounted_string(const char *string, size_t most);             // strndup
__attribute__((format(printf, 2, 0))) int uncounted_format(char **string, const char *format,
                                                           va_list arguments); // vasprintf
void *uncounted_map(void *at, size_t bytes, int access, int flags, int file, off_t offset); // mmap
int uncounted_unmap(void *at, size_t bytes); // munmap
void *uncounted_break(intptr_t bytes);       // sbrk, on Linux only
size_t uncounted_page_size(void);
