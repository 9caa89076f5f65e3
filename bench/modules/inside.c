// Part of every module, and of nothing else. It exports the strategy, and lets heap.c see the
// module's calls to the C library's allocator. Hidden, these four stand in for no one else's.
#include "impl/heap.h"
#include "impl/problem.h"

extern const struct strategy unnamed_strategy;
__attribute__((visibility("default"))) const struct strategy *const module_strategy =
    &unnamed_strategy;

#pragma GCC visibility push(hidden)
void *malloc(size_t bytes);
void *calloc(size_t count, size_t size);
void *realloc(void *block, size_t bytes);
void free(void *block);
#pragma GCC visibility pop

void *malloc(size_t bytes) {
  return uncounted_malloc(bytes);
}

void *calloc(size_t count, size_t size) {
  return uncounted_calloc(count, size);
}

void *realloc(void *block, size_t bytes) {
  return uncounted_realloc(block, bytes);
}

void free(void *block) {
  uncounted_free(block);
}
