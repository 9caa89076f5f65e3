// The inside of a worker.
#pragma once

#include "bench/measure/worker/job.h"

// In memory that both sides see, so the parent knows where a dead or stuck worker was.
struct shared {
  volatile size_t solves;
  // It has gone on from this task, at which it had made that many solves.
  volatile size_t task, solves_before_task;
  volatile size_t answered; // tasks whose answers are among the results
  volatile bool is_solving; // or making an input; all else has no part in a solve's time limit
  volatile bool is_verifying;
  volatile bool finished;
  struct outcome outcome;
  // For ANSWER, what was returned for each task, and then its outputs. For TIME_EACH, the times.
  uint8_t results[];
};

// One solve of a window. Its answer takes the place of its input.
union call {
  const void *input;
  int64_t answer;
};

struct work {
  const struct job *job;
  struct shared *shared;
  const struct module_entry *module; // NULL for the reference function
  int64_t (*solve)(const void *input);
  union call *calls; // with room for one, until a job makes more
  size_t next;       // task
  uint64_t state;    // of the module's static data, when it was last looked at
};

// work.c: loads the module and does the job. The outcome is left in `shared`.
void do_job(const struct job *job, struct shared *shared);

// windows.c

struct tally {
  double ns, wall_ns; // on the clock
  size_t windows;
};
// Solves the next `count` tasks, and stops at a wrong answer. Restoring and comparing the outputs
// is off the clock.
struct tally solve_in_windows(struct work *work, size_t count);
void restore_outputs(const struct task *task);

// making.c: the MAKE job.
void rehearse(struct work *work);
extern const struct allocator through_ledger;

// inspect.c: the INSPECT job.
void inspect(struct work *work);
// Sets `keeps_state` in the outcome if the module's static data has changed since the last look.
void watch_state(struct work *work);

// timing.c: the PACE, TIME and TIME_EACH jobs.
void pace(struct work *work);
void time_slice(struct work *work);
void time_each_solve(struct work *work);
