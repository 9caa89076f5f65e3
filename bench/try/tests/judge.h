// For the solutions here, which a test copies with SLIP defined as one of their slips.
#pragma once

#include <stdio.h>
#include <stdlib.h>

#ifndef SLIP
#define SLIP NONE
#endif

static inline int next_number(void) {
  char word[16];
  if (scanf("%15s", word) != 1)
    exit(1);
  return (int)strtol(word, NULL, 10);
}
