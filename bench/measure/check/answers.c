// Makes the cases' pools, with answers from the reference or else from a strategy.
#include "bench/measure/check/answers.h"

#include "bench/base/console.h"
#include "bench/measure/check/check.h"
#include "bench/measure/check/faults.h"
#include "bench/measure/plan/choices.h"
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

static struct pool pool_of_inputs(const struct bench_case *at, uint64_t seed) {
  const struct workload *workload = at->workload;
  struct pool pool = {.problem = at->problem->descriptor, .time_limit = workload->time_limit};
  if (workload->own_input) {
    pool_add(&pool, (struct task){.input = workload->own_input});
    pool.borrowed = true;
    return pool;
  }
  for (size_t i = 0; i < pool_size_of(at); i++)
    pool_add(&pool, (struct task){.input = generate(&workload->family, at->shape, seed + i)});
  pool.check_flags =
      text(" --family %s --size %" PRId64 " --steps %" PRId64 " --pool %zu",
           shell_word(family_as_typed(at)), at->shape.size, at->shape.steps, pool.count);
  return pool;
}

static bool answer_with(struct pool *pool, struct contender *contender, uint64_t seed) {
  if (!contender->is_checked)
    check_contenders((struct contenders){.items = &contender, .count = 1}, seed);
  if (contender->fault.status != OK)
    return false;
  pool->answered_by = contender->strategy->name;
  struct job job = job_for(contender, ANSWER, pool);
  job.count = pool->count;
  job.outcome = run_job(job);
  if (job.outcome.status == CRASHED || job.outcome.status == HUNG)
    give_fault(contender, fault_from(&job));
  return job.outcome.status == OK;
}

// It need not be among those that are timed.
static struct contender *default_contender(const struct plan *plan, struct problem_entry *problem) {
  static struct contenders outsiders;
  const struct module *module =
      find_module(problem->descriptor, problem->descriptor->default_strategy);
  FOR_EACH (contender, plan->contenders)
    if (contender->module == module)
      return contender;
  FOR_EACH (contender, outsiders)
    if (contender->module == module)
      return contender;
  APPEND(outsiders,
         NEW(struct contender, .problem = problem, .module = module, .build = own_build(plan->run),
             .strategy = NEW(struct strategy_entry, .name = module->name), .patience = 1));
  return outsiders.items[outsiders.count - 1];
}

static void answer_with_a_strategy(const struct plan *plan, const struct bench_case *at) {
  struct pool *pool = &at->workload->pool;
  if (answer_with(pool, default_contender(plan, at->problem), plan->run->seed))
    return;
  const struct contenders contenders = contenders_of(plan, at->problem);
  for (size_t i = contenders.count; i > 0; i--)
    if (answer_with(pool, contenders.items[i - 1], plan->run->seed))
      return;
  pool_free(pool);
}

void make_pools(const struct plan *plan, struct cases cases) {
  struct jobs jobs = {0};
  FOR_EACH (at, cases) {
    at->workload->pool = pool_of_inputs(at, plan->run->seed);
    APPEND(jobs, reference_job(&at->workload->pool, at->workload->reference_seconds));
  }
  run_jobs(jobs);
  for (size_t i = 0; i < jobs.count; i++)
    if (count_answers(jobs.items[i]) < jobs.items[i]->count)
      answer_with_a_strategy(plan, cases.items[i]);
}
