// What a worker is asked to do, and what came of it.
#pragma once

#include "bench/measure/worker/answer.h"
#include "bench/measure/worker/layout.h"
#include "bench/module/load.h"

enum job_kind {
  MAKE,      // only makes the pool's inputs, to see whether that is safe
  ANSWER,    // writes its answers into the pool; the later kinds check theirs
  INSPECT,   // also watches the heap, the input and the static data
  PACE,      // times ever longer slices, until one takes `seconds`
  TIME,      // times one slice, after `warm_up` of its solves
  TIME_EACH, // times the `chosen` tasks one by one, `passes` times over, and fills in `times`
};

// A pool that may end early still has this many, so that no input follows itself.
enum { FEWEST_INPUTS = 2 };

struct outcome {
  enum status status;
  bool over_budget;             // which is why it is TOO_SLOW
  double bound_ns;              // or else: the solve was stopped after this long
  bool out_of_memory;           // it was refused a block
  size_t task, solves;          // the one that it was on, and how many it had finished
  struct difference difference; // if WRONG
  int wait_status;              // if CRASHED
  char cause[512];              // what it did wrong, if that is known
  const char *printed;          // the start of what it printed, or NULL

  double ns, wall_ns; // for one solve
  double probe_ns;    // the slower of the probes before and after the slice
  size_t page_faults; // in the slice
  bool has_threads;   // a PACE job saw it work in more than one

  size_t bytes;           // that a MAKE job's inputs take, or would
  struct heap_usage heap; // of the first solve
  size_t leaked_bytes;    // the most in one solve
  struct marks marks;
};

// A job solves `count` tasks from `first` on, and starts again at the end of the pool.
struct job {
  enum job_kind kind;
  const struct pool *pool;
  const struct module *module; // NULL for the problem's reference function, and for MAKE
  size_t placement;
  size_t first, count;

  size_t most_bytes, enough_bytes; // for MAKE: it fails at the one, and ends at the other unless 0
  size_t warm_up;
  struct layout layout;
  size_t heap_bytes; // how much its blocks may take
  double seconds;
  const size_t *chosen;
  size_t passes;
  double *times; // in nanoseconds, in the order of `chosen`

  double time_limit; // in place of the pool's, unless it is 0
  bool brief;        // the time limit applies to every shape
  double budget; // unless it is 0, the job is stopped between two solves after this many seconds
  bool is_among_threads; // so it gets every core, and goes by the wall clock
  bool zeroed_heap;      // new blocks hold zeros, and not rubbish

  struct outcome outcome;
};
struct jobs {
  LIST_OF(struct job *);
};
