// Makes the cases' pools, and finds who can answer them.
#include "bench/measure/check/pools.h"

#include "bench/base/console.h"
#include "bench/base/machine.h"
#include "bench/measure/check/answers.h"
#include "bench/measure/check/check.h"
#include "bench/measure/check/faults.h"
#include "bench/measure/check/inputs.h"
#include "bench/measure/worker/worker.h"
#include "bench/module/problems.h"
#include "bench/run/find.h"

enum { MOST_INPUTS = 16384 };
// The share of memory that all the pools may take. Workers make copies of some of it.
static const double usable_share = 0.6;

static struct pool recipes_for(const struct bench_case *at, const struct problem *problem,
                               struct recipe recipe, size_t count) {
  struct pool pool = new_pool(problem, at->workload->time_limit);
  // Without a judge nothing is sure to be in time, but what is ranked is worth waiting for.
  if (!has_text_form(problem->format) && (at->suite == MAIN_SUITE || at->suite == SMALL_SUITE)) {
    pool.patient_up_to = at->shape;
    pool.overdue = TOO_SLOW;
  }
  pool.is_flexible = count == 0;
  pool.is_guarded = at->workload->is_guarded;
  for (size_t i = 0; i < (pool.is_flexible ? MOST_INPUTS : count); i++) {
    pool_add(&pool, (struct task){.recipe = recipe, .shape = at->shape});
    recipe.seed++;
  }
  return pool;
}

static struct recipe first_recipe(const struct plan *plan, const struct bench_case *at) {
  const struct workload *workload = at->workload;
  if (workload->own_input.path)
    return workload->own_input;
  return (struct recipe){.family = &workload->family, .seed = plan->run->seed};
}

static size_t make_own_inputs(const struct plan *plan, struct cases cases) {
  const double share =
      usable_share * memory_limit() / (double)cases.count / (double)plan->run->builds.count;
  struct jobs jobs = {0};
  FOR_EACH (at, cases) {
    struct workload *workload = at->workload;
    workload->pool =
        recipes_for(at, at->problem->descriptor, first_recipe(plan, at), pool_size_of(at));
    APPEND(jobs, making_job(&workload->pool, fmin(share, workload->most_bytes), POOL_BYTES));
  }
  run_jobs(jobs);

  size_t made = 0;
  const char *mishap = NULL;
  for (size_t i = 0; i < jobs.count; i++) {
    struct pool *pool = &cases.items[i]->workload->pool;
    if (mishap)
      pool_keep(pool, 0);
    else
      mishap = take_inputs(pool, jobs.items[i]);
    made += !mishap;
  }
  if (mishap && cases.items[0]->suite == MAIN_SUITE)
    fail("%s", mishap);
  // A sweep that nobody asked for just ends where its inputs get too large or too slow to make.
  const struct outcome *last = mishap ? &jobs.items[made]->outcome : NULL;
  if (last && (plan->options->sweeps.count || (last->status == CRASHED && !last->out_of_memory)))
    add_word(&plan->run->warnings, text("A sweep ends early. %s.", first_line(mishap)));
  return made;
}

// Checks it first if need be, since answers come only from code that was checked.
static bool may_answer(const struct plan *plan, struct contender *contender) {
  if (!contender->is_checked)
    check_contenders(plan, contender->module->problem,
                     (struct contenders){.items = &contender, .count = 1}, 1);
  return contender->fault.status == OK;
}

// The first strategy without a fault, if the problem has no reference function; or NULL.
static struct contender *reference_of(const struct plan *plan, const struct problem *problem) {
  const struct modules modules = problem->reference ? (struct modules){0} : own_modules(problem);
  FOR_EACH (module, modules)
    if (may_answer(plan, contender_for(plan, module)))
      return contender_for(plan, module);
  return NULL;
}

// Returns whether the finished job has answered enough of the pool, which then ends there.
static bool take_answers(struct workload *workload, struct pool *pool, struct contender *contender,
                         const struct job *job) {
  const size_t answered = count_answers(contender, job);
  const struct outcome *outcome = &job->outcome;
  if (contender && outcome->status == TOO_SLOW && !outcome->over_budget)
    APPEND(workload->stops,
           NEW(struct stop, .contender = contender, .bound_ns = outcome->bound_ns));
  if (pool->is_flexible && outcome->over_budget && answered > 0)
    pool_keep(pool, answered);
  return answered == pool->count;
}

static double budget_for(const struct workload *workload, const struct pool *pool,
                         const struct contender *contender) {
  const double for_flexible_pool = 0.5;
  if (pool->is_flexible)
    return fmin(for_flexible_pool, workload->reference_seconds);
  return contender ? 0 : workload->reference_seconds;
}

static bool answer_with(const struct plan *plan, struct workload *workload, struct pool *pool,
                        struct contender *contender) {
  if (contender && (stop_of(workload, contender) || !may_answer(plan, contender)))
    return false;
  struct job *job = answering_job(contender, pool, budget_for(workload, pool, contender));
  job->outcome = run_job(*job);
  return take_answers(workload, pool, contender, job);
}

static void answer_with_a_peer(const struct plan *plan, struct workload *workload,
                               struct pool *pool) {
  pool->is_by_peer = true;
  if (answer_with(plan, workload, pool, contender_for(plan, default_module(pool->problem))))
    return;
  for (size_t i = plan->contenders.count; i > 0; i--) {
    struct contender *contender = plan->contenders.items[i - 1];
    if (contender->module->problem == pool->problem && answer_with(plan, workload, pool, contender))
      return;
  }
  pool_keep(pool, 0);
}

static void answer_own_pools(const struct plan *plan, struct cases cases) {
  struct jobs jobs = {0};
  struct cases asked = {0};
  struct contenders references = {0};
  FOR_EACH (at, cases) {
    struct pool *pool = &at->workload->pool;
    struct contender *reference = reference_of(plan, pool->problem);
    if (!reference && !pool->problem->reference) {
      pool_keep(pool, 0);
      continue;
    }
    APPEND(asked, at);
    APPEND(references, reference);
    APPEND(jobs, answering_job(reference, pool, budget_for(at->workload, pool, reference)));
  }
  run_jobs(jobs);
  for (size_t i = 0; i < jobs.count; i++) {
    struct workload *workload = asked.items[i]->workload;
    if (!take_answers(workload, &workload->pool, references.items[i], jobs.items[i]))
      answer_with_a_peer(plan, workload, &workload->pool);
  }
}

static void answer_other_pool(const struct plan *plan, struct workload *workload,
                              struct pool *pool) {
  struct contender *reference = reference_of(plan, pool->problem);
  if (!reference || !answer_with(plan, workload, pool, reference))
    answer_with_a_peer(plan, workload, pool);
}

struct pool *pool_for(const struct bench_case *at, const struct contender *contender) {
  struct workload *workload = at->workload;
  if (!contender->module || contender->module->problem == workload->pool.problem)
    return &workload->pool;
  FOR_EACH (pool, workload->other_pools)
    if (pool->problem == contender->module->problem)
      return pool;
  return NULL;
}

// The recipe as that version of the file has it. Returns false if it has none.
static bool translate(struct recipe *recipe, const struct problem *version) {
  if (!recipe->family)
    return version->from_bytes != NULL;
  for (const struct family *family = version->format->families; family->name; family++)
    if (strcmp(family->name, recipe->family->name) == 0) {
      recipe->family = family;
      return true;
    }
  return false;
}

static void add_other_pool(const struct plan *plan, const struct bench_case *at,
                           const struct problem *version) {
  struct workload *workload = at->workload;
  struct recipe recipe = first_recipe(plan, at);
  const struct limit sizes = version->format->size;
  const bool is_out_of_range = at->shape.size < sizes.least || at->shape.size > sizes.most;
  if ((recipe.family && is_out_of_range) || !translate(&recipe, version))
    return;
  struct pool *pool = allocate_forever(1, sizeof *pool);
  *pool = recipes_for(at, version, recipe, pool_size_of(at));
  struct job *job = making_job(pool, usable_share * memory_limit(), 0);
  job->outcome = run_job(*job);
  const char *mishap = take_inputs(pool, job);
  if (mishap)
    fail("%s: %s", module_label(loaded(version)->module), mishap);
  APPEND(workload->other_pools, pool);
  answer_other_pool(plan, workload, pool);
  hold_versions_together(plan, &workload->pool, pool);
}

size_t make_pools(const struct plan *plan, struct cases cases) {
  cases.count = make_own_inputs(plan, cases);
  answer_own_pools(plan, cases);
  FOR_EACH (at, cases) {
    struct pool *pool = &at->workload->pool;
    at->pool = fmax(1, (double)pool->count);
    if (pool->count > 0 && pool->tasks[0].recipe.family)
      pool->check_flags =
          text("%s --pool %zu", recipe_flags(pool->problem, pool->tasks), pool->count);
    FOR_EACH (contender, plan->contenders)
      if (contender->problem == at->problem && !pool_for(at, contender))
        add_other_pool(plan, at, contender->module->problem);
  }
  return cases.count;
}

void free_pools(struct cases cases) {
  FOR_EACH (at, cases) {
    pool_keep(&at->workload->pool, 0);
    FOR_EACH (pool, at->workload->other_pools)
      pool_keep(pool, 0);
  }
}
