// Allocation that never returns NULL.
#include "inputs/memory.h"

#include <stdio.h>
#include <stdlib.h>

bool ran_out_of_memory;

void out_of_memory(void) {
  ran_out_of_memory = true;
  fputs("gridbench: out of memory\n", stderr);
  exit(2);
}

void *allocate(size_t count, size_t size) {
  void *block = calloc(count ? count : 1, size);
  if (!block)
    out_of_memory();
  return block;
}
