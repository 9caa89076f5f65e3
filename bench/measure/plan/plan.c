// Puts a plan together.
#include "bench/measure/plan/plan.h"

#include "bench/measure/catalog.h"
#include "bench/run/find.h"

struct plan *start_plan(const struct options *options) {
  return NEW(struct plan, .options = options, .run = start_run(options), .risk = usual_risk,
             .rng = {options->seed});
}

struct problem_plan *plan_problem(struct plan *plan, const struct problem *problem) {
  struct problem_plan *added =
      NEW(struct problem_plan, .problem = problem, .entry = enter_problem(plan->run, problem));
  APPEND(plan->problems, added);
  return added;
}

static struct contender *enter(struct problem_plan *problem, const struct module *module,
                               const struct strategy_entry *strategy, struct build *build) {
  struct contender *contender =
      NEW(struct contender, .module = module, .strategy = strategy, .build = build, .patience = 1,
          .marks.uncounted = module->uncounted);
  build->unoptimised |= module->unoptimised;
  APPEND(problem->contenders, contender);
  return contender;
}

struct contender *add_contender(struct problem_plan *problem, const struct module *module) {
  const struct run *run = problem->entry->run;
  return enter(problem, module, enter_strategy(problem->entry, module), run->builds.items[0]);
}

struct contender *add_version(struct problem_plan *problem, struct contender *own,
                              const struct module *module, struct build *build) {
  struct contender *version = enter(problem, module, own->strategy, build);
  version->own = own;
  version->same_code = is_same_code(own->module, module);
  if (build->kind != REVISION_BUILD)
    return version;
  if (version->same_code) {
    const bool is_only_other_build = problem->entry->run->builds.count == 2;
    own->unchanged = is_only_other_build;
    version->unchanged = is_only_other_build;
  } else {
    // Today's code gets longer than the revision's. If only it is too slow, it is far slower.
    const double longer = 3;
    version->patience = longer;
    own->patience = longer * longer;
  }
  return version;
}

struct contenders all_contenders(const struct plan *plan) {
  struct contenders all = {0};
  FOR_EACH (problem, plan->problems)
    FOR_EACH (contender, problem->contenders)
      APPEND(all, contender);
  return all;
}

const char *contender_label(const struct contender *contender) {
  return label_of(contender->strategy, contender->build);
}

bool is_playing(const struct row_plan *row) {
  return row->contender->fault.status == OK && row->row->status == OK;
}

struct case_plan *plan_of_case(struct case_plans cases, const struct bench_case *at) {
  FOR_EACH (candidate, cases)
    if (candidate->at == at)
      return candidate;
  abort(); // every case has a plan
}

struct row_plan *plan_of_row(const struct case_plan *at, const struct row *row) {
  FOR_EACH (candidate, at->rows)
    if (candidate->row == row)
      return candidate;
  abort(); // every row of a case has a plan
}
