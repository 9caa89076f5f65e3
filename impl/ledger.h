// Watches the heap: malloc and its kin, which keep a table of the blocks that they give out.
// A block from anywhere else passes through, and one of these may go to the C library's free().
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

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
};

// Forgets all blocks, and counts from zero.
void ledger_start(struct ledger_rules rules);
struct heap_usage ledger_usage(void);

void *ledger_allocate(size_t bytes);
void *ledger_allocate_zeroed(size_t count, size_t size);
int ledger_allocate_aligned(void **block, size_t alignment, size_t bytes);
void *ledger_reallocate(void *block, size_t bytes);
void ledger_release(void *block);
