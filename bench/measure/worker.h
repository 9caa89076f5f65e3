// A child process that runs one strategy on one pool. Each strategy has its own, so that a crash,
// a hang or a damaged heap is blamed on the right one and harms no other.
#pragma once

#include "bench/measure/pool.h"
#include "bench/measure/stopwatch.h"
#include "bench/model/results.h"

struct outcome {
  enum status status; // after anything but OK, the worker can only be stopped
  size_t task;        // the one that it was on
  int64_t answer;     // if WRONG
  int wait_status;    // if CRASHED
  struct timing timing;
  struct heap_usage heap;
};

struct worker;

// The reference of whichever problem the worker's pool is for.
extern const struct strategy the_reference;

// The worker sees the pool as it is now.
struct worker *worker_start(const struct pool *pool, const struct strategy *strategy);
void worker_stop(struct worker *worker);

// Solves `count` tasks from `first` on, round and round the pool, and checks each answer.
struct outcome worker_time(struct worker *worker, size_t first, size_t count);
// Solves the first task with the heap counted.
struct outcome worker_count_heap(struct worker *worker);

// Starts a worker, has it answer every task, and stops it.
struct outcome answer_pool(const struct pool *pool, const struct strategy *strategy,
                           int64_t *answers);
