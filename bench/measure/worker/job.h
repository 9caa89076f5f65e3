// What a worker is asked to do, and what came of it.
#pragma once

#include "bench/measure/worker/pool.h"
#include "bench/module/load.h"
#include "bench/run/run.h"
#include "impl/ledger.h"

enum job_kind {
  ANSWER,    // writes its answers into the pool; the other kinds check theirs
  INSPECT,   // also watches the heap, the input and the static data
  PACE,      // times ever longer slices, until one takes `seconds`
  TIME,      // times one slice, after `warm_up` of its solves
  TIME_EACH, // times the `chosen` tasks one by one, `passes` times over, and fills in `times`
};

struct outcome {
  enum status status;
  bool over_budget;    // which is why it is TOO_SLOW
  bool out_of_memory;  // it was refused a block
  size_t task, solves; // the one that it was on, and how many it had finished
  int64_t answer;      // if WRONG
  int wait_status;     // if CRASHED
  char cause[512];     // what it did wrong, if that is known
  const char *printed; // the start of what it printed, or NULL

  double ns, wall_ns; // for one solve
  double probe_ns;    // the slower of the probes before and after the slice
  size_t page_faults; // in the slice

  struct heap_usage heap; // of the first solve
  size_t leaked_bytes;    // the most in one solve
  struct marks marks;
};

// A job solves `count` tasks from `first` on, and starts again at the end of the pool.
struct job {
  enum job_kind kind;
  const struct pool *pool;
  const struct module *module; // NULL for the problem's reference
  size_t first, count;

  size_t warm_up;
  size_t heap_offset, heap_bytes; // where in a page its blocks start, and how much they may take
  double seconds;
  const size_t *chosen;
  size_t passes;
  double *times; // in nanoseconds, in the order of `chosen`

  double time_limit; // in place of the pool's, unless it is 0
  bool brief;        // the time limit applies within the judge's limits too
  double budget;    // unless it is 0, the job is stopped between two solves after this many seconds
  bool zeroed_heap; // new blocks hold zeros, and not rubbish

  struct outcome outcome;
};
struct jobs {
  LIST_OF(struct job *);
};
