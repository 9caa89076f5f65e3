// What a worker is asked to do, and what came of it.
#pragma once

#include "bench/model/results.h"
#include "bench/worker/pool.h"

// Jobs solve `count` tasks from `first` on, round and round the pool.
struct job {
  enum {
    DESCRIBE, // only loads the module
    ANSWER,   // fills in `answers`; the others check theirs
    INSPECT,  // also watches the heap, the input and the static data
    PACE,     // times ever longer slices, until one takes `seconds`
    TIME,     // times one slice, after `warm_up` of its solves
  } kind;
  size_t first, count, warm_up;
  size_t heap_offset;
  int64_t *answers;
  double seconds;
  bool second_copy;  // of the module, for the control
  bool zeroed_heap;  // and not filled with rubbish
  bool brief, quiet; // a hang is called at the pool's time limit; its messages are dropped
};

struct outcome {
  enum status status;
  size_t task, solves;    // the one that it was on, and how many it had finished
  int64_t answer;         // if WRONG
  int wait_status;        // if CRASHED
  char cause[512];        // what it did wrong, if that is known
  double ns, wall_ns;     // for one solve
  struct heap_usage heap; // of the first solve
  size_t leaked_bytes;    // the most in one solve
  bool keeps_state;
  struct {
    char idea[1024], builds_on[256];
    bool tuned;
  } description;
};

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
