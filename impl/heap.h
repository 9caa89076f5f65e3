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

// The rest is for the harness.

struct heap_usage {
  size_t allocations, peak_bytes, live_bytes;
  bool uncounted; // memory came from the C library too
};

// A block must be freed on the same side of these two calls as it was allocated. While it counts,
// the heap also fills new blocks with heap_filler, and aborts on an overrun or a wrong free.
void heap_start_counting(void);
struct heap_usage heap_stop_counting(void);
struct heap_usage heap_usage_now(void);
extern uint8_t heap_filler;

// Where the reason for such an abort is left. If NULL, it goes to standard error.
enum { HEAP_MISUSE_ROOM = 128 };
extern char *heap_misuse;
