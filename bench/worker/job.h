// What a worker is asked to do, and what came of it.
#pragma once

#include "bench/model/results.h"
#include "bench/worker/pool.h"

// A job solves `count` tasks from `first` on, and starts again at the end of the pool.
struct job {
  enum {
    DESCRIBE,  // only loads the module
    ANSWER,    // fills in `answers`; the others check theirs
    INSPECT,   // also watches the heap, the input and the static data
    PACE,      // times ever longer slices, until one takes `seconds`
    TIME,      // times one slice, after `warm_up` of its solves
    TIME_EACH, // times each solve by itself, after `warm_up` of them, and fills in `times`
  } kind;
  size_t first, count, warm_up;
  size_t heap_offset;
  int64_t *answers;     // by task
  double *times;        // in nanoseconds, in the order of the solves
  double seconds;       // of a PACE job's last slice, or for a TIME_EACH job's retakes
  double calm_probe_ns; // for TIME_EACH: a slower probe shows a disturbance
  double time_limit;    // in place of the pool's, unless it is 0
  // Unless `budget` is 0, the job is stopped between two solves once it has taken that many
  // seconds, plus `budget_per_solve` for each solve that it has finished.
  double budget, budget_per_solve;
  bool second_copy; // loads the module's other file, for the control
  bool zeroed_heap; // new blocks hold zeros, and not rubbish
  bool brief;       // the time limit applies within the judge's limits too
  bool quiet;       // what the strategy prints is dropped
};

struct outcome {
  enum status status;
  bool over_budget;        // which is why it is TOO_SLOW
  size_t task, solves;     // the one that it was on, and how many it had finished
  int64_t answer;          // if WRONG
  int wait_status;         // if CRASHED
  char cause[512];         // what it did wrong, if that is known
  double ns, wall_ns;      // for one solve
  double probe_ns;         // the slower of the probes before and after the slice
  size_t page_faults;      // in the slice
  size_t disturbed_solves; // of a TIME_EACH job, that were not timed again
  struct heap_usage heap;  // of the first solve
  size_t leaked_bytes;     // the most in one solve
  bool keeps_state;
  struct {
    char idea[1024], builds_on[256], plain_version[256];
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
  const struct loaded_module *loaded;
  const struct pool *pool;
  const struct contender *contender;
  struct job job;
  struct shared *shared;
  double *times; // shared too

  int64_t (*solve)(const void *input);
  size_t next;    // task
  uint64_t state; // of the module's static data, when it was last looked at
};
