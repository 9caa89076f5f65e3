// Loads a strategy inside a worker, and does the job that was asked.
#include "bench/measure/worker/work.h"

static const struct problem *problem_of_job;

static int64_t solve_by_reference(const void *input) {
  return problem_of_job->reference(input, NULL);
}

// The timed loop. The call is through a pointer and its answer is used, so it cannot be dropped.
void solve_and_check(void *context, size_t count) {
  struct work *work = context;
  struct shared *shared = work->shared;
  int64_t (*const solve)(const void *input) = work->solve;
  const struct task *tasks = work->job->pool->tasks;
  const size_t pool_size = work->job->pool->count;
  size_t i = work->next;
  for (size_t left = count; left > 0; left--) {
    shared->task = i;
    const int64_t answer = solve(tasks[i].input);
    shared->solves++;
    if (answer != tasks[i].answer) {
      shared->outcome.status = WRONG;
      shared->outcome.answer = answer;
      return;
    }
    i = i + 1 < pool_size ? i + 1 : 0;
  }
  work->next = i;
}

static void answer(const struct work *work) {
  for (size_t i = 0; i < work->job->count; i++) {
    work->shared->task = i;
    work->shared->results[i].answer = work->solve(work->job->pool->tasks[i].input);
    work->shared->solves++;
  }
}

void do_job(const struct job *job, struct shared *shared) {
  struct outcome *outcome = &shared->outcome;
  struct work work = {
      .job = job, .shared = shared, .solve = solve_by_reference, .next = job->first};
  problem_of_job = job->pool->problem;
  if (job->module) {
    work.module = load_module(job->module);
    if (!work.module) {
      snprintf(outcome->cause, sizeof outcome->cause, "cannot be loaded: %s", dlerror());
      outcome->status = CRASHED;
      return;
    }
    work.solve = work.module->solvers[0].solve;
  }
  switch (job->kind) {
  case ANSWER: answer(&work); break;
  case INSPECT: inspect(&work); break;
  case PACE: pace(&work); break;
  case TIME: time_slice(&work); break;
  case TIME_EACH: time_each_solve(&work); break;
  }
}
