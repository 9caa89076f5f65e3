// The heap as strategies see it: never NULL, and countable.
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

// A size that has wrapped round below zero is a crash; any other failure is a lack of memory.
_Noreturn void heap_failed(size_t count, size_t size);

static inline void *heap_alloc(size_t count, size_t size) {
  void *block = heap.allocate(count * size);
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

struct heap_usage {
  size_t allocations, peak_bytes, live_bytes;
};

// A block must be freed on the same side of these two calls as it was allocated.
void heap_start_counting(void);
struct heap_usage heap_stop_counting(void);
