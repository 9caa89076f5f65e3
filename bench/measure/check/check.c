// Holds contenders against known answers and the reference's.
#include "bench/measure/check/check.h"

#include "bench/base/console.h"
#include "bench/base/progress.h"
#include "bench/measure/check/answers.h"
#include "bench/measure/check/faults.h"
#include "bench/measure/check/trials.h"
#include "bench/measure/plan/choices.h"
#include "bench/measure/worker/worker.h"

struct pool known_pool(const struct problem *problem) {
  // A known answer beyond the judge's limits is for strategies that take no time over it.
  struct pool pool = new_pool(problem, 0.025);
  pool.check_flags = "";
  for (const struct known_answer *known = problem->known_answers; known->input; known++) {
    struct task task = task_of_block(problem, known_input(problem, known));
    task.answer = known->answer;
    pool_add(&pool, task);
  }
  return pool;
}

// How far a task goes past the pool's patience: 0 if not at all, up to 1 in steps, and more in
// size.
static double excess(const struct pool *pool, size_t task) {
  const struct shape shape = pool->tasks[task].shape;
  if (shape.size > pool->patient_up_to.size)
    return 1 + (double)shape.size;
  const double share_of_steps = (double)shape.steps / (double)pool->problem->format->steps.most;
  return shape.steps > pool->patient_up_to.steps ? share_of_steps : 0;
}

// Equal ones keep their order.
static void sort_by_excess(struct pool *pool) {
  for (size_t next = 1; next < pool->count; next++)
    for (size_t i = next; i > 0 && excess(pool, i - 1) > excess(pool, i); i--) {
      const struct task task = pool->tasks[i];
      pool->tasks[i] = pool->tasks[i - 1];
      pool->tasks[i - 1] = task;
    }
}

// The next task that goes past the pool's patience in another way than this one, or the end.
static size_t end_of_kind(const struct pool *pool, size_t task) {
  const bool in_size = excess(pool, task) > 1;
  size_t end = task;
  while (end < pool->count && (excess(pool, end) > 1) == in_size)
    end++;
  return end;
}

// Takes note of the job's outcome, and has it go on past the inputs that are too slow.
static void follow_up(struct contender *contender, struct job *job) {
  const struct pool *pool = job->pool;
  note_outcome(contender, job);
  while (job->outcome.status == TOO_SLOW && !job->outcome.over_budget) {
    const size_t task = job->outcome.task;
    contender->too_slow_at = pool->tasks[task].shape;
    job->first = end_of_kind(pool, task);
    job->count = pool->count - job->first;
    contender->skipped_inputs += job->first - task;
    if (job->count == 0)
      return;
    job->outcome = run_job(*job);
    note_outcome(contender, job);
  }
  if (job->outcome.over_budget)
    contender->unreached_inputs += job->count - job->outcome.solves;
}

void examine(struct contenders contenders, struct pool *pool, double seconds) {
  sort_by_excess(pool);
  struct contenders examined = {0};
  struct jobs jobs = {0};
  FOR_EACH (contender, contenders) {
    if (contender->fault.status != OK || pool->count == 0)
      continue;
    struct job *job = allocate_forever(1, sizeof *job);
    *job = job_for(contender, INSPECT, pool);
    job->count = pool->count;
    job->budget = seconds;
    APPEND(examined, contender);
    APPEND(jobs, job);
  }
  run_jobs(jobs);
  for (size_t i = 0; i < jobs.count; i++)
    follow_up(examined.items[i], jobs.items[i]);
}

// Another build with the same machine code behaves the same, so it is not run again.
static void inherit_check(struct contender *version) {
  const struct contender *own = version->own;
  give_fault(version, own->fault);
  version->marks = own->marks;
  version->leaked_bytes = own->leaked_bytes;
  version->too_slow_at = own->too_slow_at;
  version->skipped_inputs = own->skipped_inputs;
}

// Without a judge, nothing says that the sizes up to 130 are quick, so less time is spent on them.
static double seconds_for_reference(const struct problem *problem, size_t thoroughness) {
  const double seconds = has_text_form(problem->format) ? 5 : 1;
  return thoroughness > 1 ? 20 : seconds;
}

// A size that is beyond the ranked one is not missed, unless a judge's format has asked for it.
static size_t count_left_out(const struct pool *pool, size_t answered) {
  const struct format *format = pool->problem->format;
  size_t count = 0;
  for (size_t i = answered; i < pool->count; i++)
    count += has_text_form(format) || within_judge_limits(format, pool->tasks[i].shape);
  return count;
}

const char one_answer_warning[] =
    "Every input of the check has the same answer, so a strategy that did no work would pass. "
    "Return or OUTPUT what the strategies compute, vary the inputs, and keep any .tolerance small.";

static bool has_one_answer(const struct pool *pool) {
  for (size_t i = 1; i < pool->count; i++)
    if (compare_answers(pool->problem, &pool->tasks[i], &pool->tasks[0]).place != NO_DIFFERENCE)
      return false;
  return pool->count > 1 && !pool->problem->verify;
}

// `reference` is NULL for the problem's reference function.
static struct check_size hold_against(struct contender *reference, const struct problem *problem,
                                      struct contenders contenders, uint64_t seed,
                                      size_t thoroughness) {
  const struct module *module = loaded(problem)->module;
  const char *mishap = NULL;
  struct pool trials = trial_inputs(problem, seed, thoroughness, &mishap);
  if (mishap)
    fail("%s%s", module->toolchain->name[0] ? text("%s: ", module_label(module)) : "", mishap);
  const double seconds = seconds_for_reference(problem, thoroughness);
  struct job *job = answering_job(reference, &trials, seconds);
  job->time_limit = seconds;
  job->outcome = run_job(*job);
  const size_t answered = count_answers(reference, job);
  struct check_size size = {.trials = answered, .left_out = count_left_out(&trials, answered)};
  pool_keep(&trials, answered);
  size.has_one_answer = has_one_answer(&trials);
  if (!reference || reference->fault.status == OK)
    examine(contenders, &trials, 2 * seconds); // watching the heap is slow
  pool_keep(&trials, 0);
  return size;
}

// What was held against a faulty reference says nothing.
static struct check_size hold_against_a_strategy(const struct plan *plan,
                                                 const struct problem *problem,
                                                 struct contenders contenders,
                                                 size_t thoroughness) {
  struct check_size size = {0};
  const struct modules modules = own_modules(problem);
  FOR_EACH (module, modules) {
    struct contender *reference = contender_for(plan, module);
    struct contenders examined = {0};
    FOR_EACH (contender, contenders)
      if (contender != reference && contender->fault.status == OK)
        APPEND(examined, contender);
    const struct contenders others = examined;
    if (reference->fault.status != OK)
      continue;
    APPEND(examined, reference);
    reference->is_checked = true;
    size = hold_against(reference, problem, examined, plan->run->seed, thoroughness);
    if (reference->fault.status == OK)
      break;
    FOR_EACH (contender, others)
      contender->fault = (struct fault){.status = OK};
    say("%s cannot be the reference, since it %s.", contender_label(reference),
        reference->fault.what);
  }
  return size;
}

struct check_size check_contenders(const struct plan *plan, const struct problem *problem,
                                   struct contenders contenders, size_t thoroughness) {
  struct contenders distinct = {0};
  FOR_EACH (contender, contenders) {
    contender->is_checked = true;
    if (!contender->same_code)
      APPEND(distinct, contender);
  }

  struct pool known = known_pool(problem);
  examine(distinct, &known, 0);
  pool_keep(&known, 0);
  const struct check_size size =
      problem->reference ? hold_against(NULL, problem, distinct, plan->run->seed, thoroughness)
                         : hold_against_a_strategy(plan, problem, distinct, thoroughness);
  FOR_EACH (contender, contenders)
    if (contender->same_code)
      inherit_check(contender);
  return size;
}

struct contenders contenders_with(const struct plan *plan, const struct problem *version) {
  struct contenders found = {0};
  FOR_EACH (contender, plan->contenders)
    if (contender->module && contender->module->problem == version)
      APPEND(found, contender);
  return found;
}

void check_before_timing(struct plan *plan) {
  struct run *run = plan->run;
  progress_stage("checking the answers", 0);
  FOR_EACH (contender, plan->contenders) {
    if (contender->is_checked)
      continue;
    const struct problem *problem = contender->module->problem;
    const struct check_size size =
        check_contenders(plan, problem, contenders_with(plan, problem), 1);
    run->checked_inputs = fmin(run->checked_inputs, (double)size.trials);
    if (size.has_one_answer && !words_contain(run->warnings, one_answer_warning))
      add_word(&run->warnings, one_answer_warning);
    if (size.left_out)
      add_word(&run->warnings,
               text("The reference of %s is slow, so the check left out %zu generated inputs. "
                    "`gridbench check %s` allows more time.",
                    problem->name, size.left_out, shell_word(typed_name(problem))));
  }
}
