// A run in memory: who was entered, in which cases, and what came of it.
#pragma once

#include "bench/options.h"
#include "bench/stats.h"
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

struct entrant {
  const struct strategy *strategy;
  struct fault fault;
};

// A problem and those entered for it.
struct field {
  const struct problem *problem;
  struct entrant *entrants;
  size_t count;
};

// One entrant in one case.
struct entry {
  struct entrant *entrant;
  bool too_slow;
  double warm_ns;           // for one solve, at the end of the warm-up
  size_t iterations;        // solves in each slice
  double *real_ns, *cpu_ns; // for one solve, by round
  struct heap_usage heap;

  // Filled in by summarise(), for the entries that are OK.
  struct estimate time, ratio;
  const struct entry *base; // NULL if there is none to compare with
  struct estimate speedup;  // over the base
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
  struct field *field;
  struct family family;
  void *own_input; // the user's file, in place of a generated pool
  struct shape shape;
  size_t pool, rounds;
  double slice_seconds;
  double patience; // the seconds that one solve may take beyond the judge's limits

  enum checker checker;
  // One for each of the field's entrants, and then the control: one of them, entered again.
  struct entry *entries;
  size_t *order; // indices of entries, by round and then turn
};

struct run {
  const struct options *options;
  bool whole_process; // times processes rather than calls
  struct field *fields;
  size_t field_count;
  struct bench_case *cases;

  double noise_floor; // the control's largest relative difference; NAN without a control
  size_t controls, false_alarms;
  const char *warnings[4];
  size_t warning_count;
};

// Appends a copy of `model` that has room for its results.
struct bench_case *add_case(struct run *run, struct bench_case model, uint64_t seed);
size_t entry_count(const struct bench_case *bench_case); // the control included
struct entry *control_of(const struct bench_case *bench_case);
enum status status_of(const struct entry *entry);
size_t count_ok(const struct entry *entries, size_t count);
// The size or the steps, whichever the case's sweep varies.
int64_t swept_value(const struct bench_case *bench_case);
bool ends_sweep(const struct bench_case *bench_case);
