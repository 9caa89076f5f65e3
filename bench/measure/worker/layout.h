// Where a worker's memory lies. A worker inherits its parent's addresses, and a few choices of them
// are slow for some code on some CPUs. So each round draws them afresh, and such luck stays in one
// round.
#pragma once

#include <stddef.h>
#include <stdint.h>

// How far each part is moved, in bytes.
struct layout {
  size_t stack, heap;
  size_t module;  // in whole pages
  size_t counter; // the memory that it shares with its parent; in whole cache lines
};

struct layout layout_for(uint64_t round);

// Stops glibc from handing freed memory back to the kernel. Whether it does depends on the heap's
// history, and would charge some strategies for page faults on every solve, and others never.
void keep_freed_memory(void);
// Gives the pages of freed blocks back to the kernel, and leaks the blocks. Each new process would
// otherwise copy those pages' tables, and take a page fault for each hole that it fills below.
void compact_heap(void);
// Fills the holes in glibc's heap, and has new blocks start that far beyond the start of a page.
void move_heap(size_t bytes);
// The same for the next file that is mapped.
void move_mappings(size_t bytes);
