// The descriptors: all that the harness knows about problems and their strategies.
#pragma once

#include "inputs/format.h"

struct strategy {
  const char *problem, *name; // from the folder and the file
  int64_t (*solve)(const void *input);
  const char *idea;      // one sentence
  const char *builds_on; // a strategy's name, or NULL
  bool tuned;            // shows the ceiling, rather than what one idea is worth
};

struct known_answer {
  const char *input;
  int64_t answer;
};

struct problem {
  const char *name, *description;
  const struct format *format;
  // The rules, as plainly as they can be written. Narrates the game unless `trace` is NULL.
  int64_t (*reference)(const void *input, FILE *trace);
  const struct known_answer *known_answers; // ends with one that has no input
  const char *default_strategy;
  size_t pool; // so many inputs of the judge's size are too many for a branch predictor to learn
};

// The build lists these from the files that it finds. Both end with NULL.
extern const struct problem *const all_problems[];
extern const struct strategy *const all_strategies[];
