// A module's own malloc and its kin. Each is one jump through a pointer, as a call into the C
// library is anyway, so they can be watched and still cost a timed solve nothing. They are hidden,
// so the rest of the process never sees them. Those that some programs bring along are weak.
#undef _FORTIFY_SOURCE
#undef _FILE_OFFSET_BITS
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for RTLD_DEFAULT
#include "common.h"

#include <errno.h>
#include <sys/types.h>

// The C library's headers are left out, since each declares these in its own way.
void *malloc(size_t bytes);
void *calloc(size_t count, size_t size);
void *realloc(void *block, size_t bytes);
void free(void *block);
int posix_memalign(void **block, size_t alignment, size_t bytes);
void *aligned_alloc(size_t alignment, size_t bytes);
void *memalign(size_t alignment, size_t bytes);
void *reallocarray(void *block, size_t count, size_t size);
void *mmap(void *start, size_t bytes, int protection, int flags, int file, off_t offset);
void *mmap64(void *start, size_t bytes, int protection, int flags, int file, off_t offset);
void *sbrk(intptr_t bytes);
ssize_t getdelim(char **line, size_t *room, int delimiter, void *file);
ssize_t getline(char **line, size_t *room, void *file);

struct allocator gridbench_allocator;
static struct allocator library;
static __typeof__(mmap) *library_mmap;
static __typeof__(sbrk) *library_sbrk;
static __typeof__(getdelim) *library_getdelim;

void gridbench_look_up(void *function, const char *name) {
  void *address = dlsym(RTLD_DEFAULT, name);
  memcpy(function, &address, sizeof address);
}

// Before any constructor of the user's, which may allocate.
__attribute__((constructor(101))) static void find_library(void) {
  gridbench_look_up(&library.allocate, "malloc");
  gridbench_look_up(&library.allocate_zeroed, "calloc");
  gridbench_look_up(&library.allocate_aligned, "posix_memalign");
  gridbench_look_up(&library.reallocate, "realloc");
  gridbench_look_up(&library.release, "free");
  gridbench_look_up(&library_mmap, "mmap");
  gridbench_look_up(&library_sbrk, "sbrk");
  gridbench_look_up(&library_getdelim, "getdelim");
  gridbench_allocator = library;
}

void gridbench_use_allocator(const struct allocator *allocator) {
  gridbench_allocator = allocator ? *allocator : library;
}

void *malloc(size_t bytes) {
  return gridbench_allocator.allocate(bytes);
}

void *calloc(size_t count, size_t size) {
  return gridbench_allocator.allocate_zeroed(count, size);
}

void *realloc(void *block, size_t bytes) {
  return gridbench_allocator.reallocate(block, bytes);
}

void free(void *block) {
  gridbench_allocator.release(block);
}

int posix_memalign(void **block, size_t alignment, size_t bytes) {
  return gridbench_allocator.allocate_aligned(block, alignment, bytes);
}

void *aligned_alloc(size_t alignment, size_t bytes) {
  void *block = NULL;
  errno = posix_memalign(&block, alignment < sizeof block ? sizeof block : alignment, bytes);
  return block;
}

__attribute__((weak)) void *memalign(size_t alignment, size_t bytes) {
  return aligned_alloc(alignment, bytes);
}

__attribute__((weak)) void *reallocarray(void *block, size_t count, size_t size) {
  size_t bytes = 0;
  return __builtin_mul_overflow(count, size, &bytes) ? NULL : realloc(block, bytes);
}

static char *copy_of(const char *string, size_t length) {
  char *copy = malloc(length + 1);
  if (!copy)
    return NULL;
  copy[length] = '\0';
  return memcpy(copy, string, length);
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): string.h has other names
__attribute__((weak)) char *strdup(const char *string) {
  return copy_of(string, strlen(string));
}

__attribute__((weak)) char *strndup(const char *string, size_t most) {
  return copy_of(string, strnlen(string, most));
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

// The C library would move the line to another block behind a watcher's back.
__attribute__((weak)) ssize_t getdelim(char **line, size_t *room, int delimiter, void *file) {
  if (gridbench_allocator.release == library.release)
    return library_getdelim(line, room, delimiter, file);
  char *read = NULL;
  const ssize_t length = library_getdelim(&read, &(size_t){0}, delimiter, file);
  if (length >= 0 && (!*line || *room <= (size_t)length)) {
    *room = (size_t)length + 1;
    *line = realloc(*line, *room);
  }
  if (length >= 0 && *line)
    memcpy(*line, read, (size_t)length + 1);
  library.release(read);
  return *line ? length : -1;
}

__attribute__((weak)) ssize_t getline(char **line, size_t *room, void *file) {
  return getdelim(line, room, '\n', file);
}

void *mmap(void *start, size_t bytes, int protection, int flags, int file, off_t offset) {
  if (gridbench_allocator.note_mapping)
    gridbench_allocator.note_mapping();
  return library_mmap(start, bytes, protection, flags, file, offset);
}

void *mmap64(void *start, size_t bytes, int protection, int flags, int file, off_t offset) {
  return mmap(start, bytes, protection, flags, file, offset);
}

void *sbrk(intptr_t bytes) {
  if (gridbench_allocator.note_mapping)
    gridbench_allocator.note_mapping();
  return library_sbrk(bytes);
}
