// For the solutions here. Each makes the slip whose number is its argument, so one build serves for
// all.
#pragma once

#include <stdio.h>
#include <stdlib.h>

static inline int chosen_slip(int argc, char **argv) {
  return argc > 1 ? (int)strtol(argv[1], NULL, 10) : 0;
}

static inline int next_number(void) {
  char word[16];
  if (scanf("%15s", word) != 1)
    exit(1);
  return (int)strtol(word, NULL, 10);
}
