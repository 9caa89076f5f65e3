// Plans the timing of one strategy against another, or against its own older version.
#include "bench/measure/plan/plan.h"

static const double fine_margin = 0.01;

static bool have_one_base(const struct module *one, const struct module *other) {
  if (!one->builds_on || !other->builds_on)
    return one->builds_on == other->builds_on;
  return strcmp(one->builds_on, other->builds_on) == 0;
}

// A copy of a strategy keeps the base of its original, whatever its file is called.
bool are_versions(const struct module *older, const struct module *newer) {
  const bool are_built_in = !older->added && !newer->added;
  return strcmp(older->name, newer->name) == 0 || (!are_built_in && have_one_base(older, newer));
}

struct contender *plan_comparison(struct plan *plan, struct comparands comparands) {
  if (comparands.rival)
    add_contender(plan, comparands.rival);
  struct contender *subject = add_contender(plan, comparands.subject);
  if (comparands.rival)
    subject->problem->strategies.items[1]->builds_on = comparands.rival->name;
  if (comparands.older) {
    struct build *build = NEW(struct build, .kind = REVISION_BUILD, .name = comparands.older_name,
                              .description = comparands.older_description);
    APPEND(plan->run->builds, build);
    add_version(plan, subject, comparands.older, build);
  }

  plan_main_suite(plan);
  FOR_EACH (at, plan->main_suite) {
    at->workload->is_headline = true;
    at->workload->has_control = false;
  }
  plan->run->margin = fine_margin;
  plan->risk = usual_risk / (double)plan->main_suite.count;
  return subject;
}
