// A plan whose slices are made up, so that a test can put the real method to a known truth.
#pragma once

#include "bench/base/progress.h"
#include "bench/measure/measure.h"
#include "bench/run/find.h"
#include "bench/run/judge.h"

// How the made-up machine behaves.
static struct {
  struct rng rng;
  double scatter;       // of one slice, as a fraction
  double disturbed;     // the share of the slices that a neighbour disturbs
  double rare_input_ns; // what input 0 of the pool costs today's code on top
} machine;

static inline double uniform(void) {
  return ((double)rng_between(&machine.rng, 0, 999999) + 0.5) / 1e6;
}

static inline double normal(void) {
  const double radius = sqrt(-2 * log(uniform()));
  return radius * cos(2 * M_PI * uniform());
}

// A row's true time is its `rough_ns`. A neighbour doubles that of the first strategy, and leaves
// the others alone.
static inline bool make_up_slice(const struct case_plan *at, struct row_plan *row, size_t first,
                                 size_t count, size_t layout, struct sample *sample) {
  (void)layout;
  const bool is_disturbed = uniform() < machine.disturbed;
  const bool has_rare_input = !row->contender->own && (first == 0 || first + count > at->pool_size);
  double ns = row->rough_ns + (has_rare_input ? machine.rare_input_ns / (double)count : 0);
  ns *= exp(machine.scatter * normal());
  if (is_disturbed && row->row->strategy->order == 1)
    ns *= 2;
  *sample = (struct sample){.row = row->row,
                            .first_input = first,
                            .iterations = count,
                            .ns = ns,
                            .wall_ns = ns,
                            .probe_ns = (is_disturbed ? 50000 : 30000) + uniform()};
  return true;
}

static inline void do_nothing(void) {}

static inline struct plan *simulated_plan(void) {
  static const struct options options;
  static const struct problem problem = {.name = "toy"};
  progress_hide();
  struct plan *plan = NEW(struct plan, .options = &options, .run = new_run(), .risk = usual_risk,
                          .rng = {rng_next(&machine.rng)},
                          .timer = {.start_stage = do_nothing,
                                    .start_round = do_nothing,
                                    .time_inputs = make_up_slice,
                                    .end_stage = do_nothing});
  plan->run->margin = usual_margin;
  APPEND(plan->problems, NEW(struct problem_plan, .problem = &problem,
                             .entry = add_problem(plan->run, problem.name)));
  return plan;
}

// Each strategy builds on the one before it.
static inline struct contender *simulated_strategy(const struct plan *plan, const char *name) {
  struct problem_plan *problem = plan->problems.items[0];
  const size_t count = problem->entry->strategies.count;
  struct strategy_entry *strategy =
      NEW(struct strategy_entry, .name = name, .order = count + 1,
          .builds_on = count ? problem->entry->strategies.items[count - 1]->name : NULL);
  APPEND(problem->entry->strategies, strategy);
  struct contender *contender =
      NEW(struct contender, .strategy = strategy, .build = own_build(plan->run));
  APPEND(problem->contenders, contender);
  return contender;
}

static inline struct contender *simulated_revision(const struct plan *plan, struct contender *own) {
  if (!revision_of(plan->run))
    APPEND(plan->run->builds, NEW(struct build, .kind = REVISION_BUILD, .name = "old"));
  struct contender *old =
      NEW(struct contender, .strategy = own->strategy, .build = revision_of(plan->run), .own = own);
  APPEND(plan->problems.items[0]->contenders, old);
  return old;
}

// `true_ns` has a time for each contender. With 0 rounds, a pilot chooses them.
static inline struct case_plan *simulated_case(struct plan *plan, const double *true_ns,
                                               size_t rounds) {
  enum { POOL = 16 };
  struct problem_plan *problem = plan->problems.items[0];
  const struct family_entry *family =
      NEW(struct family_entry, .name = text("family-%zu", plan->main_suite.count));
  struct case_plan *at = NEW(
      struct case_plan, .problem = problem, .pool_size = POOL, .fixed_rounds = rounds,
      .is_headline = plan->main_suite.count == 0 && !revision_of(plan->run),
      .at = add_case(problem->entry, family, MAIN_SUITE, (struct shape){.size = 1, .steps = 1}, 0));
  at->at->pool = POOL;
  for (size_t i = 0; i < problem->contenders.count; i++) {
    struct contender *contender = problem->contenders.items[i];
    APPEND(at->rows,
           NEW(struct row_plan, .contender = contender, .rough_ns = true_ns[i], .iterations = 1,
               .row = add_row(at->at, contender->strategy, contender->build)));
  }
  list_comparisons(at->at);
  APPEND(plan->main_suite, at);
  return at;
}
