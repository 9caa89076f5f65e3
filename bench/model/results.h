// A run in memory: who was entered, in which cases, and what came of it.
#pragma once

#include "bench/base/options.h"
#include "bench/model/stats.h"
#include "impl/heap.h"
#include "impl/problem.h"

// No answer in this time, to an input within the judge's limits, is a hang.
enum { HANG_SECONDS = 10 };

enum status { OK, WRONG, CRASHED, HUNG, TOO_SLOW };
extern const char *const status_names[];

// Whose answers a case's timed answers were held against.
enum checker { BY_REFERENCE, BY_PEERS, UNCHECKED };
extern const char *const checker_names[];

// A fault anywhere puts a strategy out of the whole run: wrong code has no time worth knowing.
struct fault {
  enum status status;
  const char *what;   // completes a sentence about the strategy
  const char *input;  // the text of the input that shows it
  const char *answer; // NULL if the right one is not known
};

struct contender {
  const struct strategy *strategy;
  struct fault fault;
};

// A problem and those entered for it.
struct lineup {
  const struct problem *problem;
  struct contender *contenders;
  size_t count;
};

// One contender in one case.
struct row {
  struct contender *contender;
  bool too_slow;
  double warm_ns;           // for one solve, at the end of the warm-up
  size_t iterations;        // solves in each slice
  double *real_ns, *cpu_ns; // for one solve, by round
  struct heap_usage heap;

  // Filled in by summarise(), for the rows that are OK.
  struct estimate time, ratio;
  const struct row *base;  // NULL if there is none to compare with
  struct estimate speedup; // over the base
  size_t rank;
  bool tied;
  double exponent; // NAN outside the sweeps
};

enum suite { MAIN_SUITE, SIZE_SWEEP, STEPS_SWEEP };
extern const char *const suite_names[];

struct bench_case {
  struct bench_case *next;
  const struct bench_case *previous_in_sweep;
  enum suite suite;
  struct lineup *lineup;
  struct family family;
  void *own_input; // the user's file, in place of a generated pool
  struct shape shape;
  size_t pool, rounds;
  double slice_seconds;
  double time_limit; // the seconds that one solve may take beyond the judge's limits

  enum checker checker;
  // One for each of the lineup's contenders, and then the control: one of them, entered again.
  struct row *rows;
  size_t *order; // indices of rows, by round and then turn
};

struct run {
  const struct options *options;
  bool whole_process; // times processes rather than calls
  struct lineup *lineups;
  size_t lineup_count;
  struct bench_case *cases;

  double noise_floor; // the control's largest relative difference; NAN without a control
  size_t controls, false_alarms;
  struct words warnings;
};

// Appends a copy of `model` that has room for its results.
struct bench_case *add_case(struct run *run, struct bench_case model, uint64_t seed);
size_t row_count(const struct bench_case *bench_case); // the control included
struct row *control_of(const struct bench_case *bench_case);
enum status status_of(const struct row *row);
size_t count_ok(const struct row *rows, size_t count);
// The size or the steps, whichever the case's sweep varies.
int64_t swept_value(const struct bench_case *bench_case);
bool ends_sweep(const struct bench_case *bench_case);
bool has_faults(const struct run *run);
