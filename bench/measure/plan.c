// Turns the options into the list of cases, and sets how much time they get.
#include "bench/measure/plan.h"

#include "bench/base/console.h"
#include "bench/base/machine.h"
#include "bench/measure/sweeps.h"
#include "bench/model/lookup.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { QUICK_ROUNDS = 9, FIRST_ROUNDS = 14, MOST_ROUNDS = 1000 };
static const double slice_seconds = 0.002, hurried_slice_seconds = 0.001;

// The time for extra rounds: this much for each case up to the most, or else for each comparison
// with another build. It is not used up if every comparison is settled sooner.
static const double seconds_for_each = 3, most_seconds_for_cases = 12;

static bool has_family_named(const struct run *run, const char *name) {
  for (const struct bench_case *other = run->cases; other; other = other->next)
    if (strcmp(other->family.name, name) == 0)
      return true;
  return false;
}

static void add_own_input(struct run *run, struct bench_case model, const char *path) {
  const char *name = strcmp(path, "-") == 0 ? "standard input" : printable(base_name(path));
  model.family = (struct family){
      .name = name,
      .purpose = "Your own file. It is solved over and over, so the branch predictor can "
                 "learn it: expect slower times on inputs that it has not seen."};
  for (size_t n = 2; has_family_named(run, model.family.name); n++)
    model.family.name = text("%s (%zu)", name, n);
  model.own_input = load_input(model.lineup->problem, path);
  model.shape = model.lineup->problem->format->shape_of(model.own_input);
  model.pool = 1;
  add_case(run, model, run->options->seed);
}

static struct bench_case main_case(const struct run *run, struct lineup *lineup) {
  const struct options *options = run->options;
  struct bench_case model = {.lineup = lineup,
                             .shape = chosen_shape(lineup->problem, options),
                             .rounds = MOST_ROUNDS,
                             .first_rounds = FIRST_ROUNDS,
                             .exact_rounds = options->rounds || options->quick,
                             .slice_seconds = run->hurried ? hurried_slice_seconds : slice_seconds,
                             .time_limit = SECONDS_PAST_LIMITS};
  if (model.exact_rounds) {
    model.rounds = options->rounds ? options->rounds : QUICK_ROUNDS;
    model.first_rounds = model.rounds;
  }
  model.pool = options->pool ? options->pool : pool_size_for(lineup->problem, model.shape, 1);
  return model;
}

// Adds a case for each time that --family names this one, perhaps with a setting.
static void add_named_family(struct run *run, struct bench_case model,
                             const struct family *family) {
  const struct options *options = run->options;
  struct words added = {0};
  for (size_t i = 0; i < options->families.count; i++) {
    if (strcmp(options->families.items[i], family->name) != 0)
      continue;
    model.family =
        chosen_family(model.lineup->problem, options->families_as_typed.items[i], model.shape);
    if (!words_contain(added, model.family.name))
      add_case(run, model, options->seed);
    add_word(&added, model.family.name);
  }
}

static void add_main_suite(struct run *run, struct lineup *lineup) {
  const struct options *options = run->options;
  struct bench_case model = main_case(run, lineup);
  const bool only_files = options->inputs.count && !options->families.count;
  if (only_files && (options->size || options->steps || options->pool))
    fail("--size, --steps and --pool do not apply to --input; add --family, or leave them out");
  const struct family *families = lineup->problem->format->families;
  for (const struct family *family = families; family->name && !only_files; family++)
    if (options->families.count) {
      add_named_family(run, model, family);
    } else if (!family->setting || family == families) { // a problem needs at least one case
      model.family = chosen_family(lineup->problem, family->name, model.shape);
      add_case(run, model, options->seed);
    }
  for (size_t i = 0; i < options->inputs.count; i++)
    add_own_input(run, model, options->inputs.items[i]);
}

// All pools are held at once.
static void require_room(const struct run *run) {
  const double usable_share = 0.8;
  double bytes = 0;
  for (const struct bench_case *at = run->cases; at; at = at->next) {
    if (at->own_input)
      continue;
    void *sample = generate(&at->family, at->shape, run->options->seed);
    bytes += (double)bytes_in_block(sample) * (double)at->pool;
    free(sample);
    if (bytes > usable_share * memory_limit())
      fail("the pool of %zu inputs of size %" PRId64
           " for %s on %s brings the memory needed to %s, and there is %s; lower --pool or --size",
           at->pool, at->shape.size, at->lineup->problem->name, at->family.name,
           scaled(bytes, BYTES), scaled(memory_limit(), BYTES));
  }
}

static double seconds_for_extra_rounds(const struct run *run) {
  double for_cases = 0, for_builds = 0;
  for (const struct bench_case *at = run->cases; at; at = at->next) {
    if (at->first_rounds == at->rounds)
      continue;
    for_cases += seconds_for_each;
    for (size_t i = at->lineup->own_count; i < at->lineup->count; i++) {
      const struct contender *other = &at->lineup->contenders[i];
      if (other->build->kind == REVISION && !other->same_code)
        for_builds += seconds_for_each;
    }
  }
  return fmax(fmin(for_cases, most_seconds_for_cases), for_builds);
}

void plan_cases(struct run *run, bool with_sweeps) {
  const struct options *options = run->options;
  run->hurried = options->quick && !options->fail_slower;
  for (size_t i = 0; i < run->lineup_count; i++)
    add_main_suite(run, &run->lineups[i]);
  const bool has_own_cases = options->size || options->steps || options->inputs.count;
  if (options->sweeps.count)
    plan_given_sweeps(run);
  else if (with_sweeps && !has_own_cases && !run->build_count)
    plan_usual_sweeps(run);
  require_room(run);

  run->extra_seconds = seconds_for_extra_rounds(run);
}
