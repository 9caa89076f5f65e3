// The heap as strategies see it: malloc, calloc and free that never give NULL.
// Calls go through pointers that lead straight to the C library, as calls into a shared library
// do anyway. Counting swaps the pointers, so it costs a timed solve nothing.
#pragma once

#include "inputs/memory.h"

#include <stdint.h>

extern struct heap {
  void *(*allocate)(size_t bytes);
  void *(*allocate_zeroed)(size_t count, size_t size);
  void (*release)(void *block);
} heap;

// A size that has wrapped round is a crash; any other failure is a lack of memory.
_Noreturn void heap_failed(size_t count, size_t size);

// NULL if the size wraps round. It is out of line, so that the test is no part of a strategy's
// code.
void *heap_allocate_array(size_t count, size_t size);

#define KNOWN_TO_BE_ONE(factor) (__builtin_constant_p(factor) && (factor) == 1)

static inline void *heap_alloc(size_t count, size_t size) {
  void *block = KNOWN_TO_BE_ONE(count) || KNOWN_TO_BE_ONE(size) ? heap.allocate(count * size)
                                                                : heap_allocate_array(count, size);
  if (!block)
    heap_failed(count, size);
  return block;
}

static inline void *heap_zeroed(size_t count, size_t size) {
  void *block = heap.allocate_zeroed(count, size);
  if (!block)
    heap_failed(count, size);
  return block;
}

static inline void heap_free(void *block) {
  heap.release(block);
}
