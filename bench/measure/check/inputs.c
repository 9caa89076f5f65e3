// Tries the making of a pool in a worker, and words what went wrong.
#include "bench/measure/check/inputs.h"

#include "bench/base/files.h"
#include "bench/base/system.h"
#include "bench/measure/check/faults.h"
#include "bench/measure/worker/making.h"

#include <inttypes.h>

static const double seconds_for_flexible_pool = 1;

struct job *making_job(const struct pool *pool, double most_bytes, size_t enough_bytes) {
  // The check has run the families of a format at many shapes, so a few inputs only show the size.
  const bool is_known = has_text_form(pool->problem->format) && !pool->is_flexible;
  return NEW(struct job, .kind = MAKE, .pool = pool,
             .count = is_known && pool->count > FEWEST_INPUTS ? FEWEST_INPUTS : pool->count,
             .most_bytes = (size_t)most_bytes, .enough_bytes = pool->is_flexible ? enough_bytes : 0,
             .time_limit = fmax(1, pool->time_limit),
             .budget = pool->is_flexible ? seconds_for_flexible_pool : 0);
}

static const char *family_as_given(const struct family *family) {
  const bool lacks_value = family->setting && !strchr(family->name, ':') && family->value;
  return lacks_value ? text("%s:%" PRId64, family->name, family->value) : family->name;
}

const char *recipe_flags(const struct problem *problem, const struct task *task) {
  const char *steps =
      has_steps(problem->format) ? text(" --steps %" PRId64, task->shape.steps) : "";
  return text(" --family %s --size %" PRId64 "%s --seed %" PRIu64,
              shell_word(family_as_given(task->recipe.family)), task->shape.size, steps,
              task->recipe.seed);
}

const char *recipe_phrase(const struct problem *problem, const struct task *task) {
  if (!task->recipe.family)
    return text("from %s", printable(task->recipe.path));
  const char *steps =
      has_steps(problem->format) ? text(", %" PRId64 " steps", task->shape.steps) : "";
  return text("from %s, with size %" PRId64 "%s and seed %" PRIu64,
              family_as_given(task->recipe.family), task->shape.size, steps, task->recipe.seed);
}

static const char *describe_mishap(const struct job *job) {
  const struct outcome *outcome = &job->outcome;
  const struct pool *pool = job->pool;
  const struct problem *problem = pool->problem;
  const struct task *task = &pool->tasks[outcome->task];
  const char *maker =
      task->recipe.family ? text("the family %s", task->recipe.family->name) : ".from_bytes";
  const char *input = text("The input was to be %s", recipe_phrase(problem, task));
  if (outcome->out_of_memory)
    return text("the inputs of size %" PRId64 " from %s need more memory than the %s that they may "
                "have; lower --pool or --size",
                task->shape.size, maker, scaled((double)job->most_bytes, BYTES));
  if (outcome->status != CRASHED)
    return text("%s gave no input in %s. %s. GRIDBENCH_PATIENCE=10 in the environment waits ten "
                "times as long",
                maker, scaled(outcome->bound_ns, NANOSECONDS), input);
  const char *account = text("%s %s. %s", maker, describe_fault(job), input);
  if (outcome->cause[0] || !task->recipe.family)
    return account;
  return text("%s; .smallest and .largest say which sizes the families take. To run it under the "
              "sanitizers:\n  %s solve %s%s --sanitize",
              account, shell_word(self_as_typed()), shell_word(typed_name(problem)),
              recipe_flags(problem, task));
}

const char *take_inputs(struct pool *pool, const struct job *job) {
  const struct outcome *outcome = &job->outcome;
  const bool has_run_out = outcome->status == TOO_SLOW || outcome->out_of_memory;
  const bool has_enough = pool->is_flexible && outcome->solves >= FEWEST_INPUTS;
  if (outcome->status != OK && !(has_run_out && has_enough)) {
    const char *mishap = text("%s: %s", printable(typed_name(pool->problem)), describe_mishap(job));
    pool_keep(pool, 0);
    return mishap;
  }
  if (pool->is_flexible)
    pool_keep(pool, outcome->solves);
  make_inputs(pool);
  return NULL;
}
