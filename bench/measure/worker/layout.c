// Moves the heap and the mappings, and steadies the allocator.
#include "bench/measure/worker/layout.h"

#include "inputs/rng.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

// Enough pages to change the eight bits of an address by which some caches tell them apart.
enum { PAGE = 4096, PAGES = 256 };

static size_t distance_in(size_t unit, struct rng *rng) {
  return unit * rng_between(rng, 0, (size_t)PAGES * PAGE / unit - 1);
}

struct layout layout_for(uint64_t round) {
  enum { ALIGNMENT = 16, CACHE_LINE = 64 };
  struct rng rng = {round};
  struct layout layout;
  layout.stack = distance_in(ALIGNMENT, &rng);
  layout.heap = distance_in(ALIGNMENT, &rng);
  layout.module = distance_in(PAGE, &rng);
  layout.counter = distance_in(CACHE_LINE, &rng);
  return layout;
}

static uintptr_t reserve(size_t bytes) {
  return (uintptr_t)mmap(NULL, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
}

// Linux puts a mapping in the highest gap that it fits, so the gaps above the spacer are filled.
void move_mappings(size_t bytes) {
  enum { LARGER_THAN_GAPS = 4 << 20, SMALLEST_MODULE = 4 * PAGE, MOST_FILLINGS = 8 };
  const uintptr_t spacer = reserve(LARGER_THAN_GAPS + bytes);
  for (size_t gap = LARGER_THAN_GAPS / 4; gap >= SMALLEST_MODULE; gap /= 4)
    for (size_t count = 0; count < MOST_FILLINGS && reserve(gap) > spacer; count++)
      continue;
}

void keep_freed_memory(void) {
#ifdef __GLIBC__
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, -1);
#endif
}

#ifdef __GLIBC__
// The block is leaked on purpose. The volatile keeps the compiler from dropping the call.
static uintptr_t take_block(size_t bytes) {
  static void *volatile block;
  block = malloc(bytes);
  return (uintptr_t)block;
}

// Where the heap's unused end starts, or 0 if some other allocator is in use.
static uintptr_t top_of_heap(void) {
  enum { LARGER_THAN_ANY_HOLE = 16 << 20, NEAR_THE_BREAK = 64 << 20 };
  void *volatile block = malloc(LARGER_THAN_ANY_HOLE);
  const uintptr_t top = (uintptr_t)block;
  free(block);
  const uintptr_t end = (uintptr_t)sbrk(0);
  return top <= end && end - top <= NEAR_THE_BREAK ? top : 0; // NOLINT(*.Malloc): just a number
}

static void fill_holes(size_t bytes, uintptr_t top) {
  uintptr_t address = take_block(bytes);
  while (address != 0 && address < top)
    address = take_block(bytes);
}

void move_heap(size_t bytes) {
  // glibc keeps a list of free blocks for each small size, in steps of 16 bytes.
  enum { LARGEST_HOLE = 1 << 16, LARGEST_SMALL_SIZE = 1024, STEP = 16 };
  const uintptr_t top = top_of_heap();
  if (top == 0)
    return;
  for (size_t hole = LARGEST_HOLE; hole > LARGEST_SMALL_SIZE; hole /= 4)
    fill_holes(hole, top);
  for (size_t hole = LARGEST_SMALL_SIZE; hole > 0; hole -= STEP)
    fill_holes(hole, top);
  const uintptr_t here = take_block(PAGE);
  take_block(PAGE + (0 - here) % PAGE + bytes);
}
#else
void move_heap(size_t bytes) {
  (void)bytes;
}
#endif

void compact_heap(void) {
#ifdef __GLIBC__
  keep_freed_memory();
  malloc_trim(0);
  move_heap(0);
#endif
}
