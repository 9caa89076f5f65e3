// A saved run, as plain structs. A figure that the run lacks is NAN, and a text that it lacks is
// "".
#pragma once

#include "bench/model/stats.h"
#include "bench/report/table.h"

// Why a strategy's figures need a caveat.
struct marks {
  bool keeps_state, uncounted;
};

struct source_line {
  size_t number;
  const char *text;
};

struct source_file {
  const char *path;
  struct source_line *lines; // in order
  size_t line_count;
};

struct saved_strategy {
  const char *name, *description, *source;
  const char *id; // of its description in the page
  size_t order;   // picks its colour and marker, the same in every plot
  bool tuned;
  struct marks marks; // in the run's own build
  // Each is NULL if there is none, or if it is not in this run.
  const struct saved_strategy *base, *plain_version;
};

struct saved_family {
  const char *name, *description, *id;
  const char *setting_means;
};

// Another build than the run's own, from --build or --against.
struct saved_build {
  const char *name, *description;
  bool is_revision;
};

// A row of profile.csv.
struct line_cost {
  const char *function, *file;
  size_t line;
  double instructions;
  const struct line_cost *next;
};

enum saved_status { NOT_RUN, TIMED, GAVE_WRONG_ANSWER, DID_CRASH, DID_HANG, WAS_TOO_SLOW };

// A row of summary.csv. Only `at`, `strategy`, `build` and `status` hold unless it is TIMED.
struct result {
  struct saved_case *at;
  const struct saved_strategy *strategy;
  const struct saved_build *build; // NULL for the run's own
  const struct record *record;
  enum saved_status status;
  size_t rank;
  struct estimate time;
  struct estimate ratio;   // its time over the fastest's
  struct estimate speedup; // over its base
  struct estimate versus;  // its time over that in the run's own build
  double versus_mean;
  bool same_code, unchecked;
  struct marks marks;
  const char *growth;
  double pool, rounds, mean_ns, worst_ns, worst_input, disturbed_inputs;
  double allocations, peak_bytes, leaked_bytes;
  double instructions, branch_misses, cache_misses, allocator_instructions, counted_inputs;
  // These two are NULL if they were not saved, or do not fit the figures above.
  double *samples; // one for each of the case's rounds, with NAN where it has none
  const struct line_cost *costs;
};

enum saved_suite { IN_MAIN_SUITE, OVER_SIZE, OVER_STEPS, OVER_SETTING };

struct saved_case {
  const struct saved_problem *problem;
  const struct saved_family *family;
  enum saved_suite suite;
  double size, steps;
  double swept; // the value that its sweep varies; 0 in the main suite
  size_t rounds;
  struct result *results; // see result_of()
};

// The cases of the main suite by family, or those of a sweep by rising value.
struct series {
  struct saved_case *cases;
  size_t count;
};

struct saved_problem {
  const char *name, *description, *id;
  const char *size_means, *steps_means;
  double judge_size, judge_steps, judge_seconds, judge_megabytes;
  double margin; // the smallest difference that is claimed
  struct saved_strategy *strategies;
  struct saved_family *families;
  struct saved_build *builds;
  size_t strategy_count, family_count, build_count;
  struct series main_suite;
  struct series *sweeps;
  size_t sweep_count;
  const struct saved_case *lead; // the case that the headline is about, or NULL

  const char *rules, *example, *link, *caption; // the example has a newline after each line
};

struct saved_run {
  const char *folder;
  const struct table *facts, *pictures;
  bool whole_process; // the times are those of whole processes, as in `try`
  bool checked_by_peers, has_unchecked;
  double margin;
  struct saved_problem *problems;
  size_t problem_count;
  struct source_file *sources;
  size_t source_count;
  struct words misfits; // a sentence for each file that disagrees with the others
};

const struct saved_run *load_run(const char *folder);

// A value of run.csv.
const char *run_fact(const struct saved_run *run, const char *key);
double run_number(const struct saved_run *run, const char *key);
// The values of KEY_1, KEY_2 and so on.
struct words run_facts(const struct saved_run *run, const char *key);

// Never NULL: a result that has no row is NOT_RUN. `build` is NULL for the run's own.
struct result *result_of(const struct saved_case *at, const struct saved_strategy *strategy,
                         const struct saved_build *build);
// A case's results are those of each strategy in the run's own build, and then in each other one.
size_t result_count(const struct saved_problem *problem);
const struct source_file *source_named(const struct saved_run *run, const char *path); // or NULL
