// Chooses the points of each sweep, and adds a case for each.
#include "bench/base/console.h"
#include "bench/measure/plan/choices.h"
#include "bench/measure/plan/plan.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_POINTS = 100, MOST_BYTES_OF_POINT = 256 << 20 };

struct points {
  int64_t values[MOST_POINTS];
  size_t count;
};

struct effort {
  size_t rounds, pool_divisor;
  double slice_seconds, time_limit, reference_seconds;
  // The usual points, as powers of ten times the judge's limit. Each list ends with NAN.
  const double *size_powers, *steps_powers;
  const double *wide_powers;  // for the size, where there is no judge
  const int64_t *first_steps; // where fixed costs still matter; ends with 0
  size_t setting_stride;      // 2 takes every other value of a setting's sweep
};

static const struct effort thorough = {
    .rounds = 9, // the fewest at which one stray round does not end up in the interval
    .pool_divisor = 4,
    .slice_seconds = 0.0005,
    .time_limit = 0.04,
    .reference_seconds = 0.25,
    .size_powers = (const double[]){-1, -2 / 3.0, -1 / 3.0, 0, 1 / 3.0, 2 / 3.0, 1, NO_FIGURE},
    .wide_powers = (const double[]){-2, -1.5, -1, -0.5, 0, 0.5, 1, 1.5, 2, NO_FIGURE},
    .steps_powers = (const double[]){-1, 0, 1, 2, NO_FIGURE},
    .first_steps = (const int64_t[]){1, 3, 10, 30, 0},
    .setting_stride = 1};
static const struct effort quick = {.rounds = 6,
                                    .pool_divisor = 16,
                                    .slice_seconds = 0.0005,
                                    .time_limit = 0.025,
                                    .reference_seconds = 0.05,
                                    .size_powers = (const double[]){-0.5, 0, 1 / 3.0, NO_FIGURE},
                                    .wide_powers = (const double[]){-2, -1, 0, 1, NO_FIGURE},
                                    .steps_powers = (const double[]){-1, 0, 0.5, NO_FIGURE},
                                    .first_steps = (const int64_t[]){1, 0},
                                    .setting_stride = 2};

static const struct effort *effort_of(const struct plan *plan) {
  return plan->options->quick ? &quick : &thorough;
}

// Keeps the values rising, and each only once.
static void add_point(struct points *points, int64_t value) {
  size_t at = 0;
  while (at < points->count && points->values[at] < value)
    at++;
  if (points->count == MOST_POINTS || (at < points->count && points->values[at] == value))
    return;
  memmove(&points->values[at + 1], &points->values[at], (points->count - at) * sizeof value);
  points->values[at] = value;
  points->count++;
}

static struct points points_around_judge(const struct limit *limit, const double *powers) {
  struct points points = {0};
  for (const double *power = powers; !isnan(*power); power++)
    add_point(&points, nearest_within(limit, (double)limit->judge * pow(10, *power)));
  return points;
}

// A sweep, as yet without its swept values.
struct sweep {
  struct problem_entry *problem;
  enum suite suite;
  struct family family;
  struct shape shape;
};

static struct sweep start_sweep(const struct plan *plan, struct problem_entry *problem,
                                enum suite suite, struct family family) {
  struct shape shape = chosen_shape(problem->descriptor, plan->options);
  if (suite == SETTING_SWEEP && family.setting->sweep_steps && !plan->options->steps)
    shape.steps = family.setting->sweep_steps;
  return (struct sweep){.problem = problem, .suite = suite, .family = family, .shape = shape};
}

static struct workload workload_for(const struct plan *plan, struct family family) {
  const struct effort *effort = effort_of(plan);
  const struct options *options = plan->options;
  struct workload workload = {.family = family,
                              .most_bytes = MOST_BYTES_OF_POINT,
                              .fixed_rounds = effort->rounds,
                              .slice_seconds = effort->slice_seconds,
                              .time_limit = effort->time_limit,
                              .reference_seconds = effort->reference_seconds};
  if (options->rounds && (options->sweeps.count || options->rounds < effort->rounds))
    workload.fixed_rounds = options->rounds;
  // Whoever asks for a point wants its time, even if that takes longer.
  if (options->sweeps.count) {
    workload.time_limit = SECONDS_PAST_LIMITS;
    workload.most_bytes = (double)INFINITY;
  }
  return workload;
}

static void add_sweep(struct plan *plan, struct sweep sweep, const struct points *points) {
  const size_t given_pool = plan->options->pool;
  struct cases *cases = NEW(struct cases, .count = 0);
  for (size_t i = 0; i < points->count; i++) {
    if (sweep.suite == SIZE_SWEEP)
      sweep.shape.size = points->values[i];
    else if (sweep.suite == STEPS_SWEEP)
      sweep.shape.steps = points->values[i];
    else
      sweep.family.value = points->values[i];
    const size_t pool_size =
        pool_size_for(sweep.problem->descriptor, sweep.shape, effort_of(plan)->pool_divisor);
    APPEND(*cases,
           plan_case(sweep.problem, sweep.suite, sweep.shape, given_pool ? given_pool : pool_size,
                     workload_for(plan, sweep.family)));
  }
  if (cases->count > 0)
    APPEND(plan->sweeps, cases);
}

static struct points usual_points(const struct sweep *sweep, const struct effort *effort) {
  const struct format *format = sweep->problem->descriptor->format;
  if (sweep->suite == SIZE_SWEEP)
    return points_around_judge(&format->size,
                               has_text_form(format) ? effort->size_powers : effort->wide_powers);
  if (sweep->suite == STEPS_SWEEP) {
    struct points points = points_around_judge(&format->steps, effort->steps_powers);
    for (const int64_t *steps = effort->first_steps; *steps; steps++)
      add_point(&points, nearest_within(&format->steps, (double)*steps));
    return points;
  }
  const struct setting *setting = sweep->family.setting;
  struct points points = {0};
  for (size_t i = 0; setting->sweep[i]; i++)
    if (i % effort->setting_stride == 0 && setting->sweep[i] <= setting->most(sweep->shape))
      add_point(&points, setting->sweep[i]);
  return points;
}

static bool is_usually_swept(const struct family *family, enum suite suite) {
  if (family->setting)
    return suite == SETTING_SWEEP && family->setting->sweep;
  return (suite == SIZE_SWEEP && family->sweep_size) ||
         (suite == STEPS_SWEEP && family->sweep_steps);
}

static void plan_usual_sweeps(struct plan *plan) {
  FOR_EACH (problem, plan->run->problems)
    for (enum suite suite = SIZE_SWEEP; suite <= SETTING_SWEEP; suite++)
      for (const struct family *family = problem->descriptor->format->families; family->name;
           family++)
        if (is_usually_swept(family, suite) && is_wanted(plan->options->families, family->name)) {
          const struct sweep sweep = start_sweep(plan, problem, suite, *family);
          const struct points points = usual_points(&sweep, effort_of(plan));
          add_sweep(plan, sweep, &points);
        }
}

static struct points given_points(const char *axis, struct words values,
                                  const struct limit *limit) {
  struct points points = {0};
  for (size_t i = 0; i < values.count; i++)
    add_point(&points, number_within(limit, text("--sweep %s", axis), values.items[i]));
  return points;
}

// The families named by --family, or else those that are usually swept, or else the first.
static struct words families_to_sweep(const struct plan *plan, enum suite suite) {
  const struct family *families = plan->run->problems.items[0]->descriptor->format->families;
  if (plan->options->families.count)
    return plan->options->families_as_typed;
  struct words names = {0};
  for (const struct family *family = families; family->name; family++)
    if (is_usually_swept(family, suite))
      add_word(&names, family->name);
  if (names.count == 0)
    add_word(&names, families[0].name);
  return names;
}

static void add_given_shape_sweep(struct plan *plan, enum suite suite, struct words values) {
  const struct problem *problem = plan->run->problems.items[0]->descriptor;
  const struct limit *limit =
      suite == SIZE_SWEEP ? &problem->format->size : &problem->format->steps;
  const struct points points = given_points(suite_names[suite], values, limit);
  // A setting must fit the smallest point.
  struct shape smallest = chosen_shape(problem, plan->options);
  if (suite == SIZE_SWEEP)
    smallest.size = points.values[0];
  else
    smallest.steps = points.values[0];

  struct words swept = {0};
  const struct words names = families_to_sweep(plan, suite);
  for (size_t i = 0; i < names.count; i++) {
    const struct family family = chosen_family(problem, names.items[i], smallest);
    if (!words_contain(swept, family.name))
      add_sweep(plan, start_sweep(plan, plan->run->problems.items[0], suite, family), &points);
    add_word(&swept, family.name);
  }
}

static void add_given_sweep(struct plan *plan, const char *axis, struct words values) {
  const char *valid = NULL;
  const bool with_steps = has_steps(plan->run->problems.items[0]->descriptor->format);
  for (enum suite suite = SIZE_SWEEP; suite <= (with_steps ? STEPS_SWEEP : SIZE_SWEEP); suite++)
    if (is_named(axis, suite_names[suite], &valid)) {
      add_given_shape_sweep(plan, suite, values);
      return;
    }
  for (const struct family *family = plan->run->problems.items[0]->descriptor->format->families;
       family->name; family++)
    if (family->setting && is_named(axis, family->name, &valid)) {
      const struct sweep sweep =
          start_sweep(plan, plan->run->problems.items[0], SETTING_SWEEP, *family);
      const struct limit limit = {.least = 1, .most = family->setting->most(sweep.shape)};
      const struct points points = given_points(axis, values, &limit);
      add_sweep(plan, sweep, &points);
      return;
    }
  fail_unknown("--sweep axis", axis, valid);
}

static void plan_given_sweeps(struct plan *plan) {
  const struct words sweeps = plan->options->sweeps;
  struct words axes = {0};
  size_t points = 0;
  for (size_t i = 0; i < sweeps.count; i++) {
    char *list = text("%s", sweeps.items[i]);
    const char *axis = strsep(&list, "=");
    if (!list)
      fail("--sweep takes AXIS=V1,V2,..., such as size=5,9,17, not \"%s\"", printable(axis));
    if (words_contain(axes, axis))
      fail("--sweep names %s twice; give all its values in one list", printable(axis));
    add_word(&axes, axis);
    const struct words values = split_list(list);
    points += values.count;
    if (points > MOST_POINTS)
      fail("--sweep takes at most %d points in all", MOST_POINTS);
    add_given_sweep(plan, axis, values);
  }
}

void plan_sweeps(struct plan *plan) {
  const struct options *options = plan->options;
  const bool has_own_cases = options->size || options->steps || options->inputs.count;
  const bool has_other_builds = options->against || options->builds.count;
  if (options->sweeps.count && (options->no_scaling || has_other_builds))
    fail("--sweep cannot go with --no-scaling, --build or --against, which leave sweeps out");
  if (options->sweeps.count)
    plan_given_sweeps(plan);
  else if (!options->no_scaling && !has_own_cases && !has_other_builds)
    plan_usual_sweeps(plan);
}

struct cases with_more_patience(struct cases sweep, size_t first) {
  enum { MOST_PATIENT_POINTS = 2 };
  struct cases patient = {0};
  for (size_t i = first; i < sweep.count && patient.count < MOST_PATIENT_POINTS; i++) {
    const struct bench_case *at = sweep.items[i];
    const struct workload *hasty = at->workload;
    const size_t rounds = (size_t)fmin((double)hasty->fixed_rounds, FEWEST_FOR_INTERVAL);
    const struct workload workload = {.family = hasty->family,
                                      .most_bytes = hasty->most_bytes,
                                      .fixed_rounds = rounds,
                                      .slice_seconds = hasty->slice_seconds,
                                      .time_limit = SECONDS_PAST_LIMITS,
                                      .reference_seconds = hasty->reference_seconds};
    APPEND(patient, plan_case(at->problem, at->suite, at->shape, FEWEST_INPUTS, workload));
  }
  return patient;
}
