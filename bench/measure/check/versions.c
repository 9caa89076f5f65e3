// Holds the answers of two versions of a problem's file against each other.
#include "bench/measure/check/check.h"
#include "bench/measure/check/faults.h"
#include "bench/measure/check/inputs.h"
#include "bench/module/problems.h"

// Each of these contenders agrees with its own version's reference, so all of them share the blame.
static void blame_version(const struct plan *plan, const struct pool *pool,
                          const struct pool *right, size_t index, const char *source) {
  const struct task *task = &pool->tasks[index];
  const struct difference difference = compare_answers(right->problem, &right->tasks[index], task);
  struct fault fault = fault_on(pool, task, WRONG);
  fault.what = describe_difference(right->problem, &right->tasks[index], difference, source);
  fault.other_version = loaded(right->problem)->module->toolchain;
  FOR_EACH (contender, plan->contenders)
    if (contender->module->problem == pool->problem && contender->fault.status == OK)
      give_fault(contender, fault);
}

void hold_versions_together(const struct plan *plan, const struct pool *own, struct pool *other) {
  const struct module *module = loaded(other->problem)->module;
  const struct toolchain *toolchain = module->toolchain;
  for (size_t i = 0; i < own->count && i < other->count; i++) {
    const bool is_comparable = (own->problem->returns == GRIDBENCH_FLOATING) ==
                               (other->problem->returns == GRIDBENCH_FLOATING);
    if (is_comparable &&
        compare_answers(own->problem, &own->tasks[i], &other->tasks[i]).place == NO_DIFFERENCE)
      continue;
    const bool is_other_compiler = toolchain != own_toolchain() && !toolchain->repository;
    if (is_other_compiler)
      blame_version(plan, other, own, i, "the run's own build");
    else if (module->identity == loaded(own->problem)->module->identity)
      blame_version(plan, own, other, i,
                    toolchain->repository ? text("the code at %s", printable(toolchain->name))
                                          : "the older version");
    else
      other->has_other_answers = true;
    return;
  }
}
