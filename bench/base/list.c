// Memory that is never freed, and the growth of lists in it.
#include "bench/base/list.h"

#include "inputs/memory.h"

// Chained only so that a leak checker can tell these blocks from lost ones.
static union link {
  union link *previous;
  max_align_t alignment;
} * newest;

void *allocate_forever(size_t count, size_t size) {
  union link *link = allocate(sizeof *link + count * size, 1);
  link->previous = newest;
  newest = link;
  return link + 1;
}

void *with_room_for_one_more(void *items, size_t count, size_t *capacity, size_t item_size) {
  enum { FIRST_CAPACITY = 4 };
  if (count < *capacity)
    return items;
  *capacity = count < FIRST_CAPACITY ? FIRST_CAPACITY : 2 * count;
  void *larger = allocate_forever(*capacity + 1, item_size);
  if (count > 0)
    memcpy(larger, items, count * item_size);
  return larger;
}
