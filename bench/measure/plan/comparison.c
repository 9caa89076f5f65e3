// Plans the timing of strategies against their rivals, or against their own older versions.
#include "bench/measure/plan/plan.h"

#include "bench/run/find.h"

static const double fine_margin = 0.01;
// The families share this much time for one pass over their pools by both sides.
static const double seconds_for_a_pass = 1;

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

static struct contender *entered(struct plan *plan, const struct module *module) {
  FOR_EACH (contender, plan->contenders)
    if (contender->module == module)
      return contender;
  return add_contender(plan, module);
}

void plan_comparison(struct plan *plan, struct edits edits, struct build *older_build) {
  bool has_baseline = false;
  FOR_EACH (edit, edits) {
    if (edit->rival)
      entered(plan, edit->rival);
    const struct contender *subject = entered(plan, edit->subject);
    if (edit->rival)
      strategy_named(subject->problem, edit->subject->name)->builds_on = edit->rival->name;
    has_baseline |= edit->rival || edit->older;
  }
  FOR_EACH (edit, edits) {
    if (!edit->older)
      continue;
    if (!revision_of(plan->run))
      APPEND(plan->run->builds, older_build);
    add_version(plan, entered(plan, edit->subject), edit->older, older_build);
  }

  plan_main_suite(plan);
  FOR_EACH (at, plan->main_suite) {
    at->workload->is_headline = true;
    at->workload->has_control = false;
    if (!has_baseline && !at->workload->fixed_rounds)
      at->workload->fixed_rounds = PLACEMENTS; // times alone need no interval
  }
  plan->run->margin = fine_margin;
  plan->risk = usual_risk / (double)plan->main_suite.count;
  plan->longest_pass_seconds = seconds_for_a_pass / (double)plan->main_suite.count;
}

static struct row *row_with(const struct bench_case *at, const struct module *module) {
  FOR_EACH (row, at->rows)
    if (row->contender->module == module)
      return row;
  return NULL;
}

struct comparison comparison_for(const struct edit *edit, const struct bench_case *at) {
  return comparison_of(row_with(at, edit->subject),
                       row_with(at, edit->older ? edit->older : edit->rival));
}

struct comparisons keep_only_edits(const struct plan *plan, struct edits edits) {
  struct comparisons all = {0};
  FOR_EACH (at, plan->main_suite) {
    struct comparisons kept = {0};
    FOR_EACH (pair, at->comparisons)
      FOR_EACH (edit, edits) {
        const struct comparison wanted = comparison_for(edit, at);
        if (pair->subject != wanted.subject || pair->baseline != wanted.baseline)
          continue;
        pair->mean.risk = plan->risk;
        APPEND(kept, pair);
        APPEND(all, pair);
      }
    at->comparisons = kept;
  }
  return all;
}
