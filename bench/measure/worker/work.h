// The inside of a worker.
#pragma once

#include "bench/measure/worker/job.h"

// In memory that both sides see, so the parent knows where a dead or stuck worker was.
struct shared {
  volatile size_t task, solves;
  volatile bool finished;
  struct outcome outcome;
  union result {
    int64_t answer;
    double ns;
  } results[]; // one for each of an ANSWER or TIME_EACH job's tasks
};

struct work {
  const struct job *job;
  struct shared *shared;
  const struct module_entry *module; // NULL for the reference
  int64_t (*solve)(const void *input);
  size_t next;    // task
  uint64_t state; // of the module's static data, when it was last looked at
};

// work.c: loads the module and does the job. The outcome is left in `shared`.
void do_job(const struct job *job, struct shared *shared);
// Solves the next `count` tasks of a `struct work`, and stops at a wrong answer.
void solve_and_check(void *context, size_t count);

// inspect.c: the INSPECT job.
void inspect(struct work *work);
// Sets `keeps_state` in the outcome if the module's static data has changed since the last look.
void watch_state(struct work *work);

// timing.c: the PACE, TIME and TIME_EACH jobs.
void pace(struct work *work);
void time_slice(struct work *work);
void time_each_solve(struct work *work);
