// Loads a strategy inside a worker, and does the job that was asked.
#include "bench/worker/jobs.h"

#include "bench/worker/inspect.h"
#include "bench/worker/timing.h"

void do_job(struct work *work) {
  const struct job job = work->job;
  struct shared *shared = work->shared;
  const struct contender *contender = work->contender;
  work->solve = contender->strategy->solve;
  if (contender->module) {
    work->loaded = load_module(job.second_copy ? contender->control : contender->module,
                               shared->outcome.cause, &shared->out_of_memory);
    if (!work->loaded) {
      shared->outcome.status = CRASHED;
      return;
    }
    work->solve = work->loaded->solve;
  }
  work->next = job.first;
  switch (job.kind) {
  case DESCRIBE: break;
  case INSPECT: inspect(work); break;
  case PACE: pace(work, watch_state); break;
  case TIME: warm_up_and_time(work); break;
  case TIME_EACH: time_each_solve(work); break;
  case ANSWER:
    for (size_t i = 0; i < work->pool->count; i++) {
      shared->task = i;
      shared->answers[i] = work->solve(work->pool->tasks[i].input);
      shared->solves++;
    }
  }
}
