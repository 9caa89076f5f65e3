// Part of a module's watched copy, which is never timed. It stands in for the C library's
// allocators, so that uncounted.c learns of the memory that does not come from heap.h.
#include "bench/modules/uncounted.h"

// Hidden, so that they replace only this module's calls; weak, since a strategy may define its own.
#define STAND_IN(type, name, ...)                                                                  \
  __attribute__((weak, visibility("hidden"))) type name(__VA_ARGS__);                              \
  type name(__VA_ARGS__)

STAND_IN(void *, malloc, size_t bytes) {
  return uncounted_resize(NULL, 1, bytes);
}

STAND_IN(void *, calloc, size_t count, size_t size) {
  return uncounted_zeroed(count, size);
}

STAND_IN(void *, realloc, void *block, size_t bytes) {
  return uncounted_resize(block, 1, bytes);
}

STAND_IN(void *, reallocarray, void *block, size_t count, size_t size) {
  return uncounted_resize(block, count, size);
}

STAND_IN(void, free, void *block) {
  uncounted_release(block);
}

STAND_IN(int, posix_memalign, void **block, size_t alignment, size_t bytes) {
  return uncounted_aligned(block, alignment, bytes);
}

static void *aligned_block(size_t alignment, size_t bytes) {
  void *block = NULL;
  uncounted_aligned(&block, alignment < sizeof block ? sizeof block : alignment, bytes);
  return block;
}

STAND_IN(void *, aligned_alloc, size_t alignment, size_t bytes) {
  return aligned_block(alignment, bytes);
}

STAND_IN(void *, memalign, size_t alignment, size_t bytes) {
  return aligned_block(alignment, bytes);
}

STAND_IN(void *, valloc, size_t bytes) {
  return aligned_block(uncounted_page_size(), bytes);
}

STAND_IN(void *, pvalloc, size_t bytes) {
  const size_t page = uncounted_page_size();
  return aligned_block(page, (bytes + page - 1) / page * page);
}

STAND_IN(char *, strdup, const char *string) {
  return uncounted_string(string, SIZE_MAX);
}

STAND_IN(char *, strndup, const char *string, size_t most) {
  return uncounted_string(string, most);
}

STAND_IN(int, vasprintf, char **string, const char *format, va_list arguments) {
  return uncounted_format(string, format, arguments);
}

STAND_IN(int, asprintf, char **string, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const int length = uncounted_format(string, format, arguments);
  va_end(arguments);
  return length;
}

STAND_IN(void *, mmap, void *at, size_t bytes, int access, int flags, int file, off_t offset) {
  return uncounted_map(at, bytes, access, flags, file, offset);
}

STAND_IN(void *, mmap64, void *at, size_t bytes, int access, int flags, int file, int64_t offset) {
  return uncounted_map(at, bytes, access, flags, file, (off_t)offset);
}

STAND_IN(int, munmap, void *at, size_t bytes) {
  return uncounted_unmap(at, bytes);
}

#ifdef __linux__
STAND_IN(void *, sbrk, intptr_t bytes) {
  return uncounted_break(bytes);
}
#endif
