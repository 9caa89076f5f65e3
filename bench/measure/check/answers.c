// Finds the right answers to a pool: from the reference, or else from a strategy.
#include "bench/measure/check/answers.h"

#include "bench/base/console.h"
#include "bench/measure/check/faults.h"
#include "bench/measure/choices.h"
#include "bench/measure/worker/worker.h"
#include "bench/run/find.h"

#include <inttypes.h>

struct job *reference_job(const struct pool *pool, double seconds) {
  return NEW(struct job, .kind = ANSWER, .pool = pool, .count = pool->count, .budget = seconds);
}

size_t count_answers(const struct job *job) {
  const struct problem *problem = job->pool->problem;
  if (job->outcome.status == CRASHED || job->outcome.status == HUNG)
    fail("the reference of %s %s on this input:\n%s", problem->name, describe_fault(job),
         input_text(problem->format, job->pool->tasks[job->outcome.task].input));
  return job->outcome.solves;
}

static struct pool pool_of_inputs(const struct case_plan *at, uint64_t seed) {
  struct pool pool = {.problem = at->problem->problem, .time_limit = at->time_limit};
  if (at->own_input) {
    pool_add(&pool, (struct task){.input = at->own_input});
    pool.borrowed = true;
    return pool;
  }
  for (size_t i = 0; i < at->pool_size; i++)
    pool_add(&pool, (struct task){.input = generate(&at->family, at->shape, seed + i)});
  const char *family = at->suite == SETTING_SWEEP
                           ? text("%s:%" PRId64, at->family.name, at->family.value)
                           : at->family.name;
  pool.check_flags = text(" --family %s --size %" PRId64 " --steps %" PRId64 " --pool %zu",
                          shell_word(family), at->shape.size, at->shape.steps, at->pool_size);
  return pool;
}

static bool answer_with(struct case_plan *at, struct contender *contender) {
  if (contender->fault.status != OK)
    return false;
  at->pool.answered_by = contender->strategy->name;
  struct job job = job_for(contender, ANSWER, &at->pool);
  job.count = at->pool.count;
  job.outcome = run_job(job);
  if (job.outcome.status == CRASHED || job.outcome.status == HUNG)
    contender->fault = fault_from(&job);
  return job.outcome.status == OK;
}

// It need not be among those that are timed.
static struct contender *default_contender(const struct problem_plan *problem) {
  const struct module *module = find_module(problem->problem, problem->problem->default_strategy);
  FOR_EACH (contender, problem->contenders)
    if (contender->module == module)
      return contender;
  return NEW(struct contender, .module = module, .build = own_build(problem->entry->run),
             .strategy = NEW(struct strategy_entry, .name = module->name), .patience = 1);
}

static void answer_with_a_strategy(struct case_plan *at) {
  if (answer_with(at, default_contender(at->problem)))
    return;
  const struct contenders contenders = at->problem->contenders;
  for (size_t i = contenders.count; i > 0; i--)
    if (answer_with(at, contenders.items[i - 1]))
      return;
  pool_free(&at->pool);
}

void make_pools(struct case_plans cases, uint64_t seed) {
  struct jobs jobs = {0};
  FOR_EACH (at, cases) {
    at->pool = pool_of_inputs(at, seed);
    APPEND(jobs, reference_job(&at->pool, at->reference_seconds));
  }
  run_jobs(jobs);
  for (size_t i = 0; i < jobs.count; i++)
    if (count_answers(jobs.items[i]) < cases.items[i]->pool.count)
      answer_with_a_strategy(cases.items[i]);
}
