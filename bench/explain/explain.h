// Counting instructions and misses with callgrind.
#pragma once

#include "bench/module/module.h"

struct count_request {
  const struct module *module;
  struct words inputs;     // as alone.h words them: the warm-up, and then at least one to count
  struct line_costs costs; // filled in, for one solve; empty if it could not be counted
};

struct counting {
  const char *isa;     // the vector instructions that ran under valgrind; NULL if nothing did
  const char *caches;  // the first-level caches of the model, in words
  const char *failure; // why a request has no costs, worded to follow "since"; or NULL
};

// Why nothing can be counted here, or NULL.
const char *obstacle_to_counting(void);
// Counts on every core. It never ends the program, and one failure does not stop the other counts.
struct counting count_costs(struct count_request *requests, size_t count);
