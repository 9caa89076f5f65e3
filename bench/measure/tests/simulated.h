// A plan whose slices are made up, so that a test can put the real method to a known truth.
#pragma once

#include "bench/base/progress.h"
#include "bench/measure/check/faults.h"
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
static inline bool make_up_slice(struct sample *slice) {
  const struct row *row = slice->row;
  const size_t first = slice->first_input, count = slice->iterations;
  if (row->status != OK)
    return false;
  const bool is_disturbed = uniform() < machine.disturbed;
  const bool has_rare_input =
      !row->contender->own && (first == 0 || first + count > pool_size_of(row->at));
  double ns = row->pace->rough_ns + (has_rare_input ? machine.rare_input_ns / (double)count : 0);
  ns *= exp(machine.scatter * normal());
  if (is_disturbed && row->strategy->order == 1)
    ns *= 2;
  slice->ns = ns;
  slice->wall_ns = ns;
  slice->probe_ns = (is_disturbed ? 50000 : 30000) + uniform();
  return true;
}

static inline struct plan *simulated_plan(void) {
  static const struct options options;
  progress_hide();
  struct plan *plan =
      NEW(struct plan, .longest_pass_seconds = 20, .options = &options, .run = new_run(),
          .risk = usual_risk, .rng = {rng_next(&machine.rng)}, .time_slice = make_up_slice);
  plan->run->margin = usual_margin;
  add_problem(plan->run, "toy");
  return plan;
}

// Each strategy builds on the one before it.
static inline struct contender *simulated_strategy(struct plan *plan, const char *name) {
  struct problem_entry *problem = plan->run->problems.items[0];
  const size_t count = problem->strategies.count;
  struct strategy_entry *strategy =
      NEW(struct strategy_entry, .name = name, .order = count + 1,
          .builds_on = count ? problem->strategies.items[count - 1]->name : NULL);
  APPEND(problem->strategies, strategy);
  struct contender *contender = NEW(struct contender, .problem = plan->run->problems.items[0],
                                    .strategy = strategy, .build = own_build(plan->run));
  APPEND(plan->contenders, contender);
  return contender;
}

static inline struct contender *simulated_revision(struct plan *plan, struct contender *own) {
  if (!revision_of(plan->run))
    APPEND(plan->run->builds, NEW(struct build, .kind = REVISION_BUILD, .name = "old"));
  struct contender *old =
      NEW(struct contender, .problem = plan->run->problems.items[0], .strategy = own->strategy,
          .build = revision_of(plan->run), .own = own);
  APPEND(plan->contenders, old);
  return old;
}

// `true_ns` has a time for each contender. With 0 rounds, a pilot chooses them.
static inline struct bench_case *simulated_case(struct plan *plan, const double *true_ns,
                                                size_t rounds) {
  enum { POOL = 16 };
  struct problem_entry *problem = plan->run->problems.items[0];
  const struct family_entry *family =
      NEW(struct family_entry, .name = text("family-%zu", plan->main_suite.count));
  struct bench_case *at =
      add_case(problem, family, MAIN_SUITE, (struct shape){.size = 1, .steps = 1}, 0);
  at->workload = NEW(struct workload, .fixed_rounds = rounds,
                     .is_headline = plan->main_suite.count == 0 && !revision_of(plan->run));
  at->pool = POOL;
  for (size_t i = 0; i < plan->contenders.count; i++) {
    struct contender *contender = plan->contenders.items[i];
    struct row *row = add_row(at, contender->strategy, contender->build);
    row->pace = NEW(struct pace, .rough_ns = true_ns[i], .iterations = 1);
    give_row_to(contender, row);
  }
  list_comparisons(at);
  APPEND(plan->main_suite, at);
  return at;
}
