// What happens inside a worker: the timed loop, and the watch on a strategy's conduct.
#pragma once

#include "bench/measure/worker.h"

// In memory that both sides see, so the parent knows where a dead or stuck child was.
struct shared {
  volatile size_t task, solves;
  bool out_of_memory;
  struct outcome outcome;
  int64_t answers[];
};

struct work {
  const struct pool *pool;
  const struct contender *contender;
  struct job job;
  struct shared *shared;

  int64_t (*solve)(const void *input);
  size_t next;    // task
  uint64_t state; // of the module's static data, when it was last looked at
};

void do_job(struct work *work);
