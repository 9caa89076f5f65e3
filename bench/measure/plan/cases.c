// Turns the options into the cases of the main suite.
#include "bench/base/console.h"
#include "bench/measure/plan/choices.h"
#include "bench/measure/plan/plan.h"
#include "bench/module/build/sources.h"
#include "bench/run/find.h"

#include <inttypes.h>

static const double slice_seconds = 0.0005;
enum { QUICK_ROUNDS = 9, UNCHANGED_DIVISOR = 8 };
static const double reference_seconds = 10, quick_reference_seconds = 0.25;

static struct workload workload_for(const struct options *options, struct family family,
                                    bool is_headline) {
  const size_t usual_rounds = options->quick ? QUICK_ROUNDS : 0;
  const bool has_other_builds = options->against || options->builds.count > 0;
  return (struct workload){.family = family,
                           .is_headline = is_headline && !has_other_builds,
                           .most_bytes = (double)INFINITY,
                           .has_control = true,
                           .fixed_rounds = options->rounds ? options->rounds : usual_rounds,
                           .slice_seconds = slice_seconds,
                           .time_limit = SECONDS_PAST_LIMITS,
                           .reference_seconds =
                               options->quick ? quick_reference_seconds : reference_seconds};
}

static void add(struct plan *plan, struct bench_case *at) {
  enter_case(at);
  APPEND(plan->main_suite, at);
}

static void add_own_input(struct plan *plan, struct problem_entry *problem, const char *path) {
  const char *name = strcmp(path, "-") == 0 ? "standard input" : printable(base_name(path));
  struct family family = {.name = name, .purpose = "Your own file, solved over and over."};
  for (size_t n = 2; family_named(problem, family.name); n++)
    family.name = text("%s (%zu)", name, n);
  struct workload workload = workload_for(plan->options, family, true);
  const struct task task = task_of_file(problem->descriptor, path);
  workload.own_input = task.recipe;
  add(plan, plan_case(problem, MAIN_SUITE, task.shape, 1, workload));
  // It begins with a letter, or a spreadsheet might take it for a number.
  family_named(problem, family.name)->checksum =
      text("x%016" PRIx64, hash_of(task.recipe.bytes, task.recipe.length));
}

static bool is_all_unchanged(const struct plan *plan, const struct problem_entry *problem) {
  FOR_EACH (contender, plan->contenders)
    if (contender->problem == problem && !contender->unchanged)
      return false;
  return true;
}

static void add_family(struct plan *plan, struct problem_entry *problem, const char *typed,
                       bool is_headline) {
  const struct options *options = plan->options;
  const struct shape shape = chosen_shape(problem->descriptor, options);
  const struct family family = chosen_family(problem->descriptor, typed, shape);
  // No verdict rests on the times of a problem that is as it was at the revision.
  const size_t divisor = is_all_unchanged(plan, problem) ? UNCHANGED_DIVISOR : 1;
  const size_t pool_size =
      options->pool ? options->pool : pool_size_for(problem->descriptor, shape, divisor);
  struct workload workload = workload_for(options, family, is_headline);
  workload.slice_seconds /= (double)divisor;
  if (!family_named(problem, family.name))
    add(plan, plan_case(problem, MAIN_SUITE, shape, pool_size, workload));
}

// In the problem's order, and once for each setting that --family gives.
static void add_families(struct plan *plan, struct problem_entry *problem) {
  const struct options *options = plan->options;
  const bool takes_usual_ones = options->families.count == 0 && options->inputs.count == 0;
  const struct family *first = problem->descriptor->format->families;
  for (const struct family *family = first; family->name; family++) {
    if (takes_usual_ones && (!family->setting || family == first)) // there is at least one case
      add_family(plan, problem, family->name, family == first);
    FOR_EACH (typed, options->families_as_typed)
      if (strcmp(family_name_in(typed), family->name) == 0)
        add_family(plan, problem, typed, true);
  }
}

void plan_main_suite(struct plan *plan) {
  const struct options *options = plan->options;
  const bool only_files = options->inputs.count && !options->families.count;
  if (only_files && (options->size || options->steps || options->pool))
    fail("--size, --steps and --pool do not apply to --input; add --family, or leave them out");
  const bool is_for_one_problem =
      options->size || options->steps || options->inputs.count || options->sweeps.count;
  if (is_for_one_problem && plan->run->problems.count > 1)
    fail("--size, --steps, --input and --sweep are for one problem; name it");

  FOR_EACH (problem, plan->run->problems) {
    add_families(plan, problem);
    FOR_EACH (path, options->inputs)
      add_own_input(plan, problem, path);
  }
}

static bool has_changes(const struct plan *plan, const struct problem_entry *problem) {
  FOR_EACH (contender, plan->contenders)
    if (contender->problem == problem && contender->has_changed)
      return true;
  return false;
}

static void add_small_case(struct plan *plan, const struct bench_case *usual, struct shape shape) {
  const struct family *family = &usual->workload->family;
  const bool is_smaller = shape.size < usual->shape.size || shape.steps < usual->shape.steps;
  const bool has_room = !family->setting || family->value <= family->setting->most(shape);
  if (!is_smaller || !has_room || usual->workload->own_input.path)
    return;
  struct workload workload = workload_for(plan->options, *family, false);
  workload.has_control = false;
  add(plan, plan_case(usual->problem, SMALL_SUITE, shape, pool_size_of(usual), workload));
}

void plan_small_suite(struct plan *plan) {
  if (plan->options->size || plan->options->steps)
    return;
  FOR_EACH (problem, plan->run->problems) {
    if (!has_changes(plan, problem))
      continue;
    const struct format *format = problem->descriptor->format;
    FOR_EACH (at, problem->main_suite) {
      const int64_t tenth = nearest_within(&format->size, (double)at->shape.size / 10);
      add_small_case(plan, at, (struct shape){.size = tenth, .steps = at->shape.steps});
      add_small_case(plan, at,
                     (struct shape){.size = at->shape.size, .steps = format->steps.least});
    }
  }
}
