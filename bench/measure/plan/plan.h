// What measuring needs beside the run that it fills in: the code, the inputs, and what the check
// has seen so far. The cases and the rows are the run's own.
#pragma once

#include "bench/base/options.h"
#include "bench/measure/worker/job.h"
#include "bench/measure/worker/timing.h"

// A fault anywhere puts a contender out of the whole run: wrong code has no time worth knowing.
struct fault {
  enum status status;
  const char *what; // completes a sentence about the strategy
  // The input that shows it: its text and its right answer, where those are known, or its recipe.
  const char *input, *answer;
  struct task task;
  // What repeats it: `solve` or `check` on that input, or else `check` on the inputs before it too.
  enum { SOLVE_INPUT, CHECK_INPUT, CHECK_SERIES } repeat;
  const char *check_flags;
  const struct toolchain *other_version; // if the fault is to disagree with that
};

// A strategy, as one build made it.
struct contender {
  struct problem_entry *problem;
  const struct module *module; // NULL for the problem's reference
  const struct strategy_entry *strategy;
  const struct build *build;
  struct contender *own; // for another build: the same strategy in the run's own
  bool same_code;        // as `own`
  bool unchanged;        // its only other build is a revision that has the same code
  bool has_changed;      // it is either side of a comparison with a revision that has other code
  bool is_outsider;      // it only gives answers, and is not timed
  double patience;       // multiplies its time limits
  struct rows rows;      // in every case so far

  // What the check saw. Only a fault stops the timing.
  bool is_checked;
  struct fault fault;
  struct marks marks;
  size_t leaked_bytes;      // the most in one solve
  struct shape too_slow_at; // the last input past the judge's limits that was too slow, or zeros
  size_t skipped_inputs;    // as too slow, past the judge's limits
  size_t unreached_inputs;  // when the check's time ran out
};
struct contenders {
  LIST_OF(struct contender *);
};

// How a row is timed.
struct pace {
  double rough_ns;   // of one solve, from the job that chose the iterations
  size_t iterations; // solves in each slice
  size_t warm_up;    // solves before those
  size_t heap_bytes; // at the peak of one solve
  size_t rounds;     // to play in the next stage
  bool has_threads;
  size_t slices, slices_of_page_faults;
  size_t placements[PLACEMENTS]; // in the order in which its next slices take them
  double *input_ns; // by input of the pool, NAN where it was not timed by itself; or NULL
};

// A contender that was too slow to answer a case's pool, and so need not be tried again.
struct stop {
  const struct contender *contender;
  double bound_ns;
};

// A case's inputs, and the effort that it gets.
struct workload {
  struct family family;
  struct recipe own_input; // the user's file, in place of the family; or zeros
  bool is_guarded;         // its inputs are only checked, so their blocks get guards
  double most_bytes;       // that its inputs may take
  // These are made when the case is prepared. Each other version of a file has a pool of its own.
  struct pool pool;
  LIST(struct pool *) other_pools;
  LIST(struct stop *) stops;

  bool is_headline; // its speed-ups are printed with their intervals
  bool has_control;
  size_t fixed_rounds; // 0 if a pilot chooses them
  double slice_seconds;
  double time_limit;        // the seconds that one solve may take beyond the judge's limits
  double reference_seconds; // after which a strategy gives the pool's answers; see pools.h
};

struct plan {
  const struct options *options;
  struct run *run;
  struct contenders contenders; // those of the run's own build, then those of each other build
  struct cases main_suite;      // of all the problems, and then their small suites
  LIST(struct cases *) sweeps;  // each joins the run once it has been timed
  double risk;                  // that any one interval of a comparison misses
  double longest_pass_seconds;  // over a pool, by both sides; a slower pair gets no mean
  enum clock_kind clock;
  struct rng rng;
  // Fills in the times of a slice that has its row, round, first input and iterations. Returns
  // false if the row has failed or was too slow. The tests make the times up.
  bool (*time_slice)(struct sample *slice);
};

// A solve past the judge's limits that takes longer than this is left out as too slow.
enum { SECONDS_PAST_LIMITS = 1 };

// plan.c

// A plan without problems, for a run that has only its facts.
struct plan *start_plan(const struct options *options);
// Enters the module's problem too, if it is the first of that.
struct contender *add_contender(struct plan *plan, const struct module *module);
// The same strategy as another build made it.
struct contender *add_version(struct plan *plan, struct contender *own, const struct module *module,
                              struct build *build);
struct contenders contenders_of(const struct plan *plan, const struct problem_entry *problem);
const char *contender_label(const struct contender *contender);
// A case that is not yet part of the run, and has no rows. With a size of 0, its pool is flexible.
struct bench_case *plan_case(struct problem_entry *problem, enum suite suite, struct shape shape,
                             size_t pool_size, struct workload workload);
size_t pool_size_of(const struct bench_case *at);
const struct stop *stop_of(const struct workload *workload, const struct contender *contender);
// The case's rows, and then its control.
struct rows players_in(const struct bench_case *at);

// contenders.c: takes the named problem, or all that the options leave something of, with the
// strategies and builds that they ask for.
void choose_contenders(struct plan *plan, const char *problem_name);

// cases.c: the main suite, from the options.
void plan_main_suite(struct plan *plan);
// With a revision, unless the user chose the shape: the families at smaller shapes, for what
// changed.
void plan_small_suite(struct plan *plan);

// sweeps.c: those given to --sweep, or else the usual ones, unless the options rule them out.
void plan_sweeps(struct plan *plan);
// New cases for a few of the sweep's points from `first` on, with a second for a solve.
struct cases with_more_patience(struct cases sweep, size_t first);

// comparison.c: for `gridbench compare`.

// The subject is timed against a rival, or an older version of itself, or else alone.
struct edit {
  const struct module *subject, *rival, *older;
};
struct edits {
  LIST_OF(struct edit *);
};
// Adds them and their main suite to an empty plan. The margin is 1%, and the families share the
// risk of a false verdict.
void plan_comparison(struct plan *plan, struct edits edits, struct build *older_build);
// Once the cases are prepared: drops the comparisons that no edit asks for, and returns the rest.
struct comparisons keep_only_edits(const struct plan *plan, struct edits edits);
struct comparison comparison_for(const struct edit *edit, const struct bench_case *at);
// Whether the two are taken for versions of one strategy, and not for rivals.
bool are_versions(const struct module *older, const struct module *newer);
