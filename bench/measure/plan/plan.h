// What measuring needs beside the run that it fills in: the code, the inputs, and what the check
// has seen so far.
#pragma once

#include "bench/base/options.h"
#include "bench/measure/worker/job.h"
#include "bench/measure/worker/timing.h"

// A fault anywhere puts a contender out of the whole run: wrong code has no time worth knowing.
struct fault {
  enum status status;
  const char *what;   // completes a sentence about the strategy
  const char *input;  // the text of the input that shows it
  const char *answer; // NULL if the right one is not known
  // What repeats it: `solve` or `check` on that input, or else `check` on the inputs before it too.
  enum { SOLVE_INPUT, CHECK_INPUT, CHECK_SERIES } repeat;
  const char *check_flags;
};

// A strategy, as one build made it.
struct contender {
  const struct module *module; // NULL for the problem's reference
  const struct strategy_entry *strategy;
  const struct build *build;
  struct contender *own; // for another build: the same strategy in the run's own
  bool same_code;        // as `own`
  bool unchanged;        // its only other build is a revision that has the same code
  double patience;       // multiplies its time limits

  // What the check saw. Only a fault stops the timing.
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

struct problem_plan {
  const struct problem *problem;
  struct problem_entry *entry;
  struct contenders contenders; // those of the run's own build, then those of each other build
  size_t unanswered_trials;     // left out of the check, since the reference was too slow
};

struct row_plan {
  struct row *row;
  struct contender *contender;
  const struct module *module; // the contender's, or for the control a copy of it
  double rough_ns;             // of one solve, from the job that chose the iterations
  size_t iterations;           // solves in each slice
  struct heap_usage heap;      // in one solve of the first input
  size_t rounds;               // to play in the next stage
  size_t slices_of_page_faults;
  double *input_ns; // by input of the pool, NAN where it was not timed by itself; or NULL
};

struct case_plan {
  struct problem_plan *problem;
  enum suite suite;
  struct family family;
  void *own_input; // the user's file, in place of a generated pool
  struct shape shape;
  size_t pool_size;
  bool is_headline; // its speed-ups are printed with their intervals
  bool has_control;
  size_t fixed_rounds; // 0 if a pilot chooses them
  double slice_seconds;
  double time_limit;        // the seconds that one solve may take beyond the judge's limits
  double reference_seconds; // after which a strategy gives the pool's answers; see answers.h

  // These are set when the case is prepared.
  struct bench_case *at;
  struct pool pool;
  LIST(struct row_plan *) rows; // one for each contender, in their order, and then the control
};
struct case_plans {
  LIST_OF(struct case_plan *);
};

// What times the slices. That is workers, except in the tests, which make the times up.
struct timer {
  void (*start_stage)(void);
  void (*start_round)(void);
  // Times `count` inputs from `first` on, in a heap that is laid out by `layout`. Returns false if
  // the row has failed or was too slow.
  bool (*time_inputs)(const struct case_plan *at, struct row_plan *row, size_t first, size_t count,
                      size_t layout, struct sample *sample);
  void (*end_stage)(void);
};

struct plan {
  const struct options *options;
  struct run *run;
  LIST(struct problem_plan *) problems;
  struct case_plans main_suite;
  LIST(struct case_plans *) sweeps;
  double risk; // that any one interval of a comparison misses
  struct timer timer;
  enum clock_kind clock;
  struct rng rng;
  double later_seconds; // the forecast of the work that follows the present step
};

// A solve past the judge's limits that takes longer than this is left out as too slow.
enum { SECONDS_PAST_LIMITS = 1 };

// plan.c

// A plan without problems, for a run that has only its facts.
struct plan *start_plan(const struct options *options);
struct problem_plan *plan_problem(struct plan *plan, const struct problem *problem);
struct contender *add_contender(struct problem_plan *problem, const struct module *module);
// The same strategy as another build made it.
struct contender *add_version(struct problem_plan *problem, struct contender *own,
                              const struct module *module, struct build *build);
// Every problem's, in order.
struct contenders all_contenders(const struct plan *plan);
const char *contender_label(const struct contender *contender);
// Whether the row is still to be timed: it has no fault, and is not too slow.
bool is_playing(const struct row_plan *row);
struct case_plan *plan_of_case(struct case_plans cases, const struct bench_case *at);
// The plan of one of the case's rows, or of its control.
struct row_plan *plan_of_row(const struct case_plan *at, const struct row *row);

// contenders.c: takes the named problem, or all that the options leave something of, with the
// strategies and builds that they ask for.
void choose_contenders(struct plan *plan, const char *problem_name);

// cases.c: the main suite, from the options.
void plan_main_suite(struct plan *plan);

// sweeps.c: those given to --sweep, or else the usual ones, unless the options rule them out.
void plan_sweeps(struct plan *plan);

// cases.c: ends the program if the pools, which are held all at once, would not fit in memory.
void require_room_for(struct case_plans cases, uint64_t seed);

// comparison.c: for `gridbench compare`.

// The subject is timed against a rival, an older version of itself, or both.
struct comparands {
  const struct module *subject, *rival, *older;
  const char *older_name, *older_description;
};
// Adds them and their main suite to an empty plan, and returns the subject. The margin is 1%, and
// the families share the risk of a false verdict.
struct contender *plan_comparison(struct plan *plan, struct comparands comparands);
// Whether the two are taken for versions of one strategy, and not for rivals.
bool are_versions(const struct module *older, const struct module *newer);
