// Turns the options into the cases of the main suite.
#include "bench/base/console.h"
#include "bench/base/machine.h"
#include "bench/measure/choices.h"
#include "bench/measure/plan/plan.h"

#include <inttypes.h>

enum { QUICK_ROUNDS = 9 };
static const double slice_seconds = 0.001;
static const double reference_seconds = 10, quick_reference_seconds = 0.25;

static struct case_plan usual_case(const struct options *options, struct problem_plan *problem) {
  struct case_plan model = {.problem = problem,
                            .suite = MAIN_SUITE,
                            .has_control = true,
                            .shape = chosen_shape(problem->problem, options),
                            .fixed_rounds = options->quick ? QUICK_ROUNDS : 0,
                            .slice_seconds = slice_seconds,
                            .time_limit = SECONDS_PAST_LIMITS,
                            .reference_seconds =
                                options->quick ? quick_reference_seconds : reference_seconds};
  if (options->rounds)
    model.fixed_rounds = options->rounds;
  model.pool_size = options->pool ? options->pool : pool_size_for(problem->problem, model.shape, 1);
  return model;
}

static bool has_case(const struct plan *plan, const struct problem_plan *problem,
                     const char *family) {
  FOR_EACH (at, plan->main_suite)
    if (at->problem == problem && strcmp(at->family.name, family) == 0)
      return true;
  return false;
}

static void add(struct plan *plan, struct case_plan model) {
  // With other builds, the run is about those.
  model.is_headline &= !plan->options->against && plan->options->builds.count == 0;
  struct case_plan *added = allocate_forever(1, sizeof model);
  *added = model;
  APPEND(plan->main_suite, added);
}

static void add_own_input(struct plan *plan, struct case_plan model, const char *path) {
  const struct problem *problem = model.problem->problem;
  const char *name = strcmp(path, "-") == 0 ? "standard input" : printable(base_name(path));
  model.family = (struct family){
      .name = name,
      .purpose = "Your own file. It is solved over and over, so the branch predictor can "
                 "learn it: expect slower times on inputs that it has not seen."};
  for (size_t n = 2; has_case(plan, model.problem, model.family.name); n++)
    model.family.name = text("%s (%zu)", name, n);
  model.own_input = load_input(problem, path);
  model.shape = problem->format->shape_of(model.own_input);
  model.pool_size = 1;
  model.is_headline = true;
  add(plan, model);
}

// In the problem's order, and once for each setting that --family gives.
static void add_named_families(struct plan *plan, struct case_plan model) {
  const struct problem *problem = model.problem->problem;
  model.is_headline = true;
  for (const struct family *family = problem->format->families; family->name; family++)
    FOR_EACH (typed, plan->options->families_as_typed)
      if (strcmp(family_name_in(typed), family->name) == 0) {
        const struct family chosen = chosen_family(problem, typed, model.shape);
        model.family = chosen;
        if (!has_case(plan, model.problem, chosen.name))
          add(plan, model);
      }
}

static void add_usual_families(struct plan *plan, struct case_plan model) {
  const struct problem *problem = model.problem->problem;
  const struct family *first = problem->format->families;
  for (const struct family *family = first; family->name; family++)
    if (!family->setting || family == first) { // a problem needs at least one case
      model.family = chosen_family(problem, family->name, model.shape);
      model.is_headline = family == first;
      add(plan, model);
    }
}

void plan_main_suite(struct plan *plan) {
  const struct options *options = plan->options;
  const bool only_files = options->inputs.count && !options->families.count;
  if (only_files && (options->size || options->steps || options->pool))
    fail("--size, --steps and --pool do not apply to --input; add --family, or leave them out");
  const bool is_for_one_problem =
      options->size || options->steps || options->inputs.count || options->sweeps.count;
  if (is_for_one_problem && plan->problems.count > 1)
    fail("--size, --steps, --input and --sweep are for one problem; name it");

  FOR_EACH (problem, plan->problems) {
    const struct case_plan model = usual_case(options, problem);
    if (options->families.count)
      add_named_families(plan, model);
    else if (!only_files)
      add_usual_families(plan, model);
    FOR_EACH (path, options->inputs)
      add_own_input(plan, model, path);
  }
  require_room_for(plan->main_suite, options->seed);
}

void require_room_for(struct case_plans cases, uint64_t seed) {
  const double usable_share = 0.8;
  double bytes = 0;
  FOR_EACH (at, cases) {
    if (at->own_input)
      continue;
    void *input = generate(&at->family, at->shape, seed);
    bytes += (double)bytes_in_block(input) * (double)at->pool_size;
    free(input);
    if (bytes > usable_share * memory_limit())
      fail("the pool of %zu inputs of size %" PRId64
           " for %s on %s brings the memory needed to %s, and there is %s; lower --pool or --size",
           at->pool_size, at->shape.size, at->problem->problem->name, at->family.name,
           scaled(bytes, BYTES), scaled(memory_limit(), BYTES));
  }
}
