// Allocation that never returns NULL.
#include "inputs/memory.h"

#include <stdio.h>
#include <stdlib.h>

void out_of_memory(void) {
  fputs("gridbench: out of memory\n", stderr);
  exit(2);
}

void *allocate(size_t count, size_t size) {
  void *block = calloc(count ? count : 1, size);
  if (!block)
    out_of_memory();
  return block;
}
