// A hash table of blocks by their address, behind one lock, since a strategy may have threads.
#include "impl/ledger.h"

#include "inputs/memory.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { FEWEST_PLACES = 64, GUARD_BYTES = 16, GUARD = 0x7f };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct ledger_rules rules;
static struct heap_usage usage;
static struct block *places;            // an empty one has no start
static size_t place_count, block_count; // the first is a power of two

void ledger_start(struct ledger_rules new_rules) {
  rules = new_rules;
  usage = (struct heap_usage){0};
  free(places);
  places = allocate(FEWEST_PLACES, sizeof *places);
  place_count = FEWEST_PLACES;
  block_count = 0;
}

struct heap_usage ledger_usage(void) {
  return usage;
}

static size_t home_of(const void *start) {
  const uint64_t golden_ratio = 0x9e3779b97f4a7c15U;
  return (size_t)((uintptr_t)start * golden_ratio >> (__builtin_clzll(place_count) + 1));
}

// The place that has the block, or else the empty one that it would take.
static struct block *place_for(const void *start) {
  size_t at = home_of(start);
  while (places[at].start && places[at].start != start)
    at = (at + 1) & (place_count - 1);
  return &places[at];
}

static void grow(void) {
  struct block *old = places;
  const size_t old_count = place_count;
  place_count *= 2;
  places = allocate(place_count, sizeof *places);
  for (size_t i = 0; i < old_count; i++)
    if (old[i].start)
      *place_for(old[i].start) = old[i];
  free(old);
}

// The blocks behind it are placed again, or a search would stop at the gap.
static void clear(struct block *place) {
  usage.live_bytes -= place->bytes;
  block_count--;
  place->start = NULL;
  size_t at = ((size_t)(place - places) + 1) & (place_count - 1);
  while (places[at].start) {
    const struct block moved = places[at];
    places[at].start = NULL;
    *place_for(moved.start) = moved;
    at = (at + 1) & (place_count - 1);
  }
}

// Where an overrun starts to do harm, which is past the padding that a typical allocator adds.
static size_t harmless_bytes(size_t bytes) {
  return (bytes + 7) / 16 * 16 + 8;
}

size_t ledger_room_for(size_t bytes) {
  return harmless_bytes(bytes) + GUARD_BYTES;
}

static size_t room_for(size_t bytes) {
  return rules.on_overrun ? ledger_room_for(bytes) : bytes;
}

static bool is_guarded_from(struct block block, size_t offset) {
  for (size_t at = offset; at < room_for(block.bytes); at++)
    if (block.start[at] != GUARD)
      return false;
  return true;
}

bool ledger_is_intact(struct block block) {
  return is_guarded_from(block, block.bytes);
}

struct block *ledger_blocks(size_t *count) {
  struct block *blocks = allocate(block_count, sizeof *blocks);
  *count = 0;
  for (size_t i = 0; i < place_count; i++)
    if (places[i].start) {
      blocks[*count] = places[i];
      (*count)++;
    }
  return blocks;
}

// Enters a block whose first `kept` bytes are to stay as they are.
static void *enter(uint8_t *start, size_t kept, size_t bytes) {
  if (!start) {
    if (rules.on_refusal && bytes > 0)
      rules.on_refusal();
    return NULL;
  }
  if (kept < bytes)
    memset(start + kept, rules.filler, bytes - kept);
  memset(start + bytes, GUARD, room_for(bytes) - bytes);
  pthread_mutex_lock(&lock);
  if (place_for(start)->start) // the C library has freed it
    clear(place_for(start));
  if (4 * block_count >= place_count)
    grow();
  *place_for(start) = (struct block){.start = start, .bytes = bytes};
  block_count++;
  usage.allocations++;
  usage.live_bytes += bytes;
  if (usage.live_bytes > usage.peak_bytes)
    usage.peak_bytes = usage.live_bytes;
  pthread_mutex_unlock(&lock);
  return start;
}

// Returns it as it was entered; with no start if it never was.
static struct block take_out(const void *start) {
  pthread_mutex_lock(&lock);
  struct block *place = place_for(start);
  const struct block block = *place;
  if (block.start)
    clear(place);
  pthread_mutex_unlock(&lock);
  if (block.start && !is_guarded_from(block, harmless_bytes(block.bytes)))
    rules.on_overrun(block.bytes);
  return block;
}

static bool is_sensible(size_t bytes) {
  const bool is_too_much = rules.most_bytes > 0 && usage.live_bytes + bytes > rules.most_bytes;
  if (bytes <= PTRDIFF_MAX && is_too_much)
    rules.on_refusal();
  return bytes <= PTRDIFF_MAX;
}

void *ledger_allocate(size_t bytes) {
  return is_sensible(bytes) ? enter(malloc(room_for(bytes)), 0, bytes) : NULL;
}

void *ledger_allocate_zeroed(size_t count, size_t size) {
  size_t bytes = 0;
  if (__builtin_mul_overflow(count, size, &bytes) || !is_sensible(bytes))
    return NULL;
  return enter(calloc(1, room_for(bytes)), bytes, bytes);
}

int ledger_allocate_aligned(void **block, size_t alignment, size_t bytes) {
  const int error = is_sensible(bytes) ? posix_memalign(block, alignment, room_for(bytes)) : ENOMEM;
  if (error == 0)
    enter(*block, 0, bytes);
  return error;
}

void *ledger_reallocate(void *block, size_t bytes) {
  if (!is_sensible(bytes))
    return NULL;
  const struct block old = block ? take_out(block) : (struct block){0};
  const bool is_from_elsewhere = block && !old.start;
  return enter(realloc(block, room_for(bytes)), is_from_elsewhere ? bytes : old.bytes, bytes);
}

void ledger_release(void *block) {
  if (block)
    take_out(block);
  free(block);
}
