// Takes note of the memory that a watched module gets from anywhere but heap.h.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for vasprintf
#include "bench/modules/uncounted.h"

#include "impl/heap.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

// Atomic, since a strategy may have threads.
static _Atomic bool used;
static _Atomic ptrdiff_t live_blocks;

struct uncounted_use uncounted_use_now(void) {
  return (struct uncounted_use){.any = used, .live_blocks = live_blocks};
}

static void note(ptrdiff_t more_blocks) {
  used = true;
  live_blocks += more_blocks;
}

static void *noted(void *new_block) {
  note(new_block != NULL);
  return new_block;
}

void *uncounted_resize(void *block, size_t count, size_t size) {
  size_t bytes;
  if (__builtin_mul_overflow(count, size, &bytes)) {
    errno = ENOMEM;
    return NULL;
  }
  if (!block)
    return noted(malloc(bytes));
  heap_refuse_own_block(block, "realloc");
  void *resized = realloc(block, bytes);
  const bool freed = !resized && bytes == 0;
  note(freed ? -1 : 0);
  return resized;
}

void *uncounted_zeroed(size_t count, size_t size) {
  return noted(calloc(count, size));
}

int uncounted_aligned(void **block, size_t alignment, size_t bytes) {
  const int error = posix_memalign(block, alignment, bytes);
  note(error == 0);
  return error;
}

void uncounted_release(void *block) {
  if (!block)
    return;
  heap_refuse_own_block(block, "free");
  note(-1);
  free(block);
}

char *uncounted_string(const char *string, size_t most) {
  return noted(strndup(string, most));
}

int uncounted_format(char **string, const char *format, va_list arguments) {
  const int length = vasprintf(string, format, arguments);
  note(length >= 0);
  return length;
}

void *uncounted_map(void *at, size_t bytes, int access, int flags, int file, off_t offset) {
  void *mapped = mmap(at, bytes, access, flags, file, offset);
  note(mapped != MAP_FAILED && !(flags & MAP_FIXED));
  return mapped;
}

int uncounted_unmap(void *at, size_t bytes) {
  note(-1);
  return munmap(at, bytes);
}

#ifdef __linux__
void *uncounted_break(intptr_t bytes) {
  if (bytes != 0)
    note(bytes > 0 ? 1 : -1);
  return sbrk(bytes);
}
#endif

size_t uncounted_page_size(void) {
  return (size_t)sysconf(_SC_PAGESIZE);
}
