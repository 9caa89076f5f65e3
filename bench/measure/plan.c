// Turns the options into the list of cases.
#include "bench/measure/plan.h"

#include "bench/base/console.h"
#include "bench/base/machine.h"
#include "bench/model/lookup.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

struct effort {
  size_t rounds, sweep_rounds, sweep_pool_divisor;
  double slice_seconds;
  double sweep_time_limit;
  // The sweeps' points, as powers of ten times the judge's limit. 0 must be among them.
  double size_powers[7], steps_powers[7];
  size_t points;
};

static const struct effort thorough = {
    .rounds = 71,
    .sweep_rounds = 9,
    .sweep_pool_divisor = 4,
    .slice_seconds = 0.003,
    .sweep_time_limit = 0.1,
    .size_powers = {-1, -2 / 3.0, -1 / 3.0, 0, 1 / 3.0, 2 / 3.0, 1},
    .steps_powers = {-2, -1, 0, 0.5, 1, 1.5, 2},
    .points = 7};
static const struct effort quick = {.rounds = 9,
                                    .sweep_rounds = 6,
                                    .sweep_pool_divisor = 16,
                                    .slice_seconds = 0.002,
                                    .sweep_time_limit = 0.025,
                                    .size_powers = {-0.5, 0, 0.5},
                                    .steps_powers = {-1, 0, 1},
                                    .points = 3};
static const double main_time_limit = 1;

// A longer game has more branches than a predictor can learn, and so needs fewer inputs.
static size_t pool_for(const struct problem *problem, struct shape shape, size_t divisor) {
  const double size = (double)shape.size / (double)problem->format->size.judge;
  const double steps = (double)shape.steps / (double)problem->format->steps.judge;
  const double pool =
      (double)problem->pool / (double)divisor / fmax(1, size) / sqrt(fmax(1, steps));
  return (size_t)fmax(problem->pool > 1 ? 2 : 1, pool);
}

static bool has_family_named(const struct run *run, const char *name) {
  for (const struct bench_case *other = run->cases; other; other = other->next)
    if (strcmp(other->family.name, name) == 0)
      return true;
  return false;
}

static void add_own_input(struct run *run, struct bench_case model, const char *path) {
  const char *name = strcmp(path, "-") == 0 ? "standard input" : printable(base_name(path));
  model.family = (struct family){
      name, .purpose = "Your own file. It is solved over and over, so the branch predictor can "
                       "learn it: expect slower times on inputs that it has not seen."};
  for (size_t n = 2; has_family_named(run, model.family.name); n++)
    model.family.name = text("%s (%zu)", name, n);
  model.own_input = load_input(model.lineup->problem, path);
  model.shape = model.lineup->problem->format->shape_of(model.own_input);
  model.pool = 1;
  add_case(run, model, run->options->seed);
}

static void add_main_suite(struct run *run, struct lineup *lineup, const struct effort *effort) {
  const struct options *options = run->options;
  struct bench_case model = {.lineup = lineup,
                             .shape = chosen_shape(lineup->problem, options),
                             .rounds = options->rounds ? options->rounds : effort->rounds,
                             .slice_seconds = effort->slice_seconds,
                             .time_limit = main_time_limit};
  model.pool = options->pool ? options->pool : pool_for(lineup->problem, model.shape, 1);
  const bool generated = options->families.count || !options->inputs.count;
  if (!generated && (options->size || options->steps || options->pool))
    fail("--size, --steps and --pool do not apply to --input; add --family, or leave them out");
  for (const struct family *family = lineup->problem->format->families; family->name; family++)
    if (generated && is_wanted(options->families, family->name)) {
      model.family = *family;
      add_case(run, model, options->seed);
    }
  for (size_t i = 0; i < options->inputs.count; i++)
    add_own_input(run, model, options->inputs.items[i]);
}

static void add_sweep(struct run *run, struct bench_case model, const struct effort *effort) {
  const struct format *format = model.lineup->problem->format;
  const bool of_size = model.suite == SIZE_SWEEP;
  const struct limit *limit = of_size ? &format->size : &format->steps;
  const size_t asked = run->options->rounds;
  model.rounds = asked && asked < effort->sweep_rounds ? asked : effort->sweep_rounds;
  model.slice_seconds = effort->slice_seconds;
  model.time_limit = effort->sweep_time_limit;
  model.shape = judge_shape(format);
  for (size_t i = 0; i < effort->points; i++) {
    const double power = of_size ? effort->size_powers[i] : effort->steps_powers[i];
    const double value = round((double)limit->judge * pow(10, power));
    *(of_size ? &model.shape.size : &model.shape.steps) =
        (int64_t)fmin(fmax(value, (double)limit->least), (double)limit->most) | limit->odd;
    if (model.previous_in_sweep && swept_value(model.previous_in_sweep) == swept_value(&model))
      continue;
    model.pool = pool_for(model.lineup->problem, model.shape, effort->sweep_pool_divisor);
    model.previous_in_sweep = add_case(run, model, run->options->seed);
  }
}

// All pools are held at once.
static void require_room(const struct run *run) {
  double bytes = 0;
  for (const struct bench_case *at = run->cases; at; at = at->next) {
    if (at->own_input)
      continue;
    void *sample = generate(&at->family, at->shape, run->options->seed);
    bytes += (double)bytes_in_block(sample) * (double)at->pool;
    free(sample);
    if (bytes > 0.8 * memory_limit())
      fail("the pool of %zu inputs of size %" PRId64
           " for %s on %s brings the memory needed to %s, and there is %s; lower --pool or --size",
           at->pool, at->shape.size, at->lineup->problem->name, at->family.name,
           scaled(bytes, BYTES), scaled(memory_limit(), BYTES));
  }
}

void plan_cases(struct run *run, bool with_sweeps) {
  const struct options *options = run->options;
  const struct effort *effort = options->quick ? &quick : &thorough;
  const bool custom = options->size || options->steps || options->inputs.count;
  for (size_t i = 0; i < run->lineup_count; i++)
    add_main_suite(run, &run->lineups[i], effort);
  require_room(run);
  if (!with_sweeps || custom || run->build_count)
    return;
  for (struct lineup *lineup = run->lineups; lineup < run->lineups + run->lineup_count; lineup++)
    for (enum suite suite = SIZE_SWEEP; suite <= STEPS_SWEEP; suite++)
      for (const struct family *family = lineup->problem->format->families; family->name; family++)
        if ((suite == SIZE_SWEEP ? family->sweep_size : family->sweep_steps) &&
            is_wanted(options->families, family->name))
          add_sweep(run, (struct bench_case){.suite = suite, .lineup = lineup, .family = *family},
                    effort);
}
