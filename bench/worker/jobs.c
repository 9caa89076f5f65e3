// Loads a strategy inside a worker, and does the job that was asked.
#include "bench/worker/jobs.h"

#include "bench/modules/compile.h"
#include "bench/modules/module.h"
#include "bench/worker/inspect.h"
#include "bench/worker/timing.h"

#include <dlfcn.h>

// Only a file given to --add is described. A revision's descriptor may lack the newer fields.
static void describe(const struct strategy *strategy, struct outcome *outcome) {
  snprintf(outcome->description.idea, sizeof outcome->description.idea, "%s",
           strategy->idea ? strategy->idea : "");
  snprintf(outcome->description.builds_on, sizeof outcome->description.builds_on, "%s",
           strategy->builds_on ? strategy->builds_on : "");
  snprintf(outcome->description.plain_version, sizeof outcome->description.plain_version, "%s",
           strategy->plain_version ? strategy->plain_version : "");
  outcome->description.tuned = strategy->tuned;
}

static const struct strategy *load(const struct contender *contender, struct job job) {
  if (!contender->module)
    return contender->strategy;
  const enum copy copy = job.kind == INSPECT ? WATCHED_COPY
                         : job.second_copy   ? BARE_COPY
                                             : TIMED_COPY;
  return module_load(module_file(contender->module, copy));
}

void do_job(struct work *work) {
  const struct job job = work->job;
  struct shared *shared = work->shared;
  heap_misuse = shared->outcome.cause;
  const struct strategy *strategy = load(work->contender, job);
  if (!strategy) {
    shared->outcome.status = CRASHED;
    snprintf(shared->outcome.cause, sizeof shared->outcome.cause, "cannot be loaded: %s",
             dlerror());
    return;
  }
  work->solve = strategy->solve;
  work->next = job.first;
  switch (job.kind) {
  case DESCRIBE:
    if (work->contender->added)
      describe(strategy, &shared->outcome);
    break;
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
