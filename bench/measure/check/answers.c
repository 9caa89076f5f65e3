// Has the reference, or a strategy in its place, answer a pool.
#include "bench/measure/check/answers.h"

#include "bench/base/console.h"
#include "bench/measure/check/faults.h"
#include "bench/measure/check/inputs.h"
#include "bench/run/find.h"

struct contender *contender_for(const struct plan *plan, const struct module *module) {
  static struct contenders outsiders;
  const struct build *build = own_build(plan->run);
  FOR_EACH (contender, plan->contenders) {
    if (contender->module == module)
      return contender;
    if (contender->module && contender->module->toolchain == module->toolchain)
      build = contender->build;
  }
  FOR_EACH (contender, outsiders)
    if (contender->module == module)
      return contender;
  struct contender *outsider =
      NEW(struct contender, .problem = problem_named(plan->run, module->problem->name),
          .module = module, .build = build, .is_outsider = true, .patience = 1,
          .strategy = NEW(struct strategy_entry, .name = module->name));
  APPEND(outsiders, outsider);
  return outsider;
}

struct job *answering_job(const struct contender *contender, struct pool *pool, double seconds) {
  struct job *job = NEW(struct job, .kind = ANSWER, .pool = pool);
  if (contender)
    *job = job_for(contender, ANSWER, pool);
  job->count = pool->count;
  job->budget = seconds;
  pool->answered_by = contender ? contender->strategy->name : NULL;
  return job;
}

size_t count_answers(struct contender *contender, const struct job *job) {
  const struct problem *problem = job->pool->problem;
  const struct task *task = &job->pool->tasks[job->outcome.task];
  const bool has_failed = job->outcome.status == CRASHED || job->outcome.status == HUNG;
  if (has_failed && !contender)
    fail("the reference of %s %s on this input:\n%s", problem->name, describe_fault(job),
         has_text_form(problem->format) ? input_text(problem->format, task->input)
                                        : recipe_phrase(problem, task));
  if (has_failed)
    give_fault(contender, fault_from(job));
  return job->outcome.solves;
}
