// Puts a plan together.
#include "bench/measure/plan/plan.h"

#include "bench/measure/plan/catalog.h"
#include "bench/run/find.h"

struct plan *start_plan(const struct options *options) {
  const bool is_quick = options->quick && !options->fail_slower;
  return NEW(struct plan, .longest_pass_seconds = is_quick ? 0.1 : 20, .options = options,
             .run = start_run(options), .risk = usual_risk, .rng = {options->seed});
}

static struct contender *enter(struct plan *plan, const struct module *module,
                               const struct strategy_entry *strategy, struct build *build) {
  struct contender *contender =
      NEW(struct contender, .problem = problem_named(plan->run, module->problem->name),
          .module = module, .strategy = strategy, .build = build, .patience = 1);
  build->unoptimised |= module->unoptimised;
  APPEND(plan->contenders, contender);
  return contender;
}

struct contender *add_contender(struct plan *plan, const struct module *module) {
  struct problem_entry *problem = problem_named(plan->run, module->problem->name);
  if (!problem)
    problem = enter_problem(plan->run, module->problem);
  return enter(plan, module, enter_strategy(problem, module), plan->run->builds.items[0]);
}

struct contender *add_version(struct plan *plan, struct contender *own, const struct module *module,
                              struct build *build) {
  struct contender *version = enter(plan, module, own->strategy, build);
  version->own = own;
  version->same_code = own->module->identity == module->identity;
  if (build->kind != REVISION_BUILD)
    return version;
  if (version->same_code) {
    const bool is_only_other_build = plan->run->builds.count == 2;
    own->unchanged = is_only_other_build;
    version->unchanged = is_only_other_build;
    if (is_only_other_build) // so a problem's file needs no second check, and no second pool
      version->module = own->module;
  } else {
    // Today's code gets longer than the revision's. If only it is too slow, it is far slower.
    const double longer = 3;
    version->patience = longer;
    own->patience = longer * longer;
    own->has_changed = true;
    version->has_changed = true;
  }
  return version;
}

struct contenders contenders_of(const struct plan *plan, const struct problem_entry *problem) {
  struct contenders found = {0};
  FOR_EACH (contender, plan->contenders)
    if (contender->problem == problem)
      APPEND(found, contender);
  return found;
}

const char *contender_label(const struct contender *contender) {
  return label_of(contender->strategy, contender->build);
}

struct bench_case *plan_case(struct problem_entry *problem, enum suite suite, struct shape shape,
                             size_t pool_size, struct workload workload) {
  const struct family *family = &workload.family;
  struct bench_case *at = new_case(problem, enter_family(problem, family), suite, shape,
                                   family->setting ? family->value : 0);
  at->pool = (double)pool_size;
  at->workload = allocate_forever(1, sizeof workload);
  *at->workload = workload;
  return at;
}

size_t pool_size_of(const struct bench_case *at) {
  return (size_t)at->pool;
}

const struct stop *stop_of(const struct workload *workload, const struct contender *contender) {
  FOR_EACH (stop, workload->stops)
    if (stop->contender == contender)
      return stop;
  return NULL;
}

struct rows players_in(const struct bench_case *at) {
  struct rows players = {0};
  FOR_EACH (row, at->rows)
    APPEND(players, row);
  if (at->control)
    APPEND(players, at->control);
  return players;
}
