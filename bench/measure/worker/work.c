// Loads a strategy inside a worker, and does the job that was asked.
#include "bench/measure/worker/work.h"

#include "bench/measure/worker/core.h"
#include "bench/measure/worker/laps.h"

static const struct problem *problem_of_job;

static int64_t solve_by_reference(const void *input) {
  return problem_of_job->reference(input, NULL);
}

static uint8_t *put(uint8_t *at, const void *bytes, size_t size) {
  return size > 0 ? (uint8_t *)memcpy(at, bytes, size) + size : at;
}

static void answer(struct work *work) {
  uint8_t *at = work->shared->results;
  for (size_t n = 0; n < work->job->count; n++) {
    const struct task *task = &work->job->pool->tasks[n];
    solve_in_windows(work, 1);
    at = put(at, &work->calls[0].answer, sizeof task->answer);
    for (size_t i = 0; i < task->output_count && task->outputs[i].expected; i++)
      at = put(at, task->outputs[i].declared.start, output_bytes(&task->outputs[i]));
    work->shared->answered++;
  }
}

void do_job(const struct job *job, struct shared *shared) {
  struct outcome *outcome = &shared->outcome;
  struct work work = {
      .job = job, .shared = shared, .solve = solve_by_reference, .next = job->first};
  work.calls = &(union call){0};
  problem_of_job = job->pool->problem;
  if (job->is_among_threads) {
    unpin_from_core();
    use_wall_clock();
  }
  if (job->module) {
    move_mappings(job->layout.module);
    work.module = load_module(job->module, job->placement);
    if (!work.module) {
      snprintf(outcome->cause, sizeof outcome->cause, "cannot be loaded: %s", dlerror());
      outcome->status = CRASHED;
      return;
    }
    work.solve = work.module->solvers[job->module->solver].solve;
  }
  switch (job->kind) {
  case MAKE: rehearse(&work); break;
  case ANSWER: answer(&work); break;
  case INSPECT: inspect(&work); break;
  case PACE: pace(&work); break;
  case TIME: time_slice(&work); break;
  case TIME_EACH: time_each_solve(&work); break;
  }
}
