// Watches the heap: malloc and its kin, which keep a table of the blocks that they give out.
// A block from anywhere else passes through, and one of these may go to the C library's free().
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct block {
  uint8_t *start;
  size_t bytes;
};

struct heap_usage {
  size_t allocations, peak_bytes, live_bytes;
};

// Code that reads a new block before it has written to it will go wrong on this.
enum { RUBBISH = 0xa5 };

struct ledger_rules {
  uint8_t filler; // what new blocks hold
  // Blocks get a guard behind them, and this is called when one is freed with its guard damaged.
  void (*on_overrun)(size_t bytes);
  void (*on_refusal)(void); // the system has no room for a block of a sensible size; may be NULL
  size_t most_bytes;        // unless it is 0, more live bytes than this are refused too
};

// Forgets all blocks, and counts from zero.
void ledger_start(struct ledger_rules rules);
struct heap_usage ledger_usage(void);
// The blocks that are live, as an array for free().
struct block *ledger_blocks(size_t *count);
// Whether nothing at all has been written behind a block that has a guard.
bool ledger_is_intact(struct block block);
// How far its guard reaches.
size_t ledger_room_for(size_t bytes);

void *ledger_allocate(size_t bytes);
void *ledger_allocate_zeroed(size_t count, size_t size);
int ledger_allocate_aligned(void **block, size_t alignment, size_t bytes);
void *ledger_reallocate(void *block, size_t bytes);
void ledger_release(void *block);
