// A run in memory. It has a lineup of contenders for each problem, and a list of cases; each case
// has a row for each contender, as summary.csv does.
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

struct build {
  enum { OWN_BUILD, COMPILER, REVISION } kind;
  const char *name;        // as given to --build or --against
  const char *description; // the compiler's version, or the commit
  const char *root;        // where a revision is unpacked
  struct words command;
};
extern const struct build own_build; // has only its kind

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
  const struct strategy *strategy;
  const struct build *build;
  const char *added;  // the file given to --add, or NULL
  const char *module; // NULL to call the strategy that is linked into the program
  bool same_code;     // as in the run's own build
  // For a revision: the files that it runs on, which differ but could not be compared; or NULL.
  const char *files_not_compared;

  // What the check saw. Only a fault stops the timing.
  struct fault fault;
  bool keeps_state, uncounted;
  size_t leaked_bytes;      // the most in one solve
  struct shape too_slow_at; // the first generated input that was skipped, or zeros
};

// A problem and its contenders: those of the run's own build, then those of each other build.
struct lineup {
  const struct problem *problem;
  struct contender *contenders;
  size_t count, own_count;
};

// Instructions, and the misses of callgrind's model, for one solve.
struct counts {
  double instructions, branch_misses, cache_misses;
};

// What one line of source costs in one place: a function, "(allocator)" or "(library)".
struct cost {
  struct cost *next;
  const char *place, *file, *path; // `file` is shown, and `path` can be opened
  size_t line;
  struct counts counts;
};

struct row {
  struct contender *contender;
  bool too_slow;
  double trial_ns;      // for one solve, in the slice that chose the iterations
  size_t iterations;    // solves in each slice
  double *ns, *wall_ns; // for one solve, by round; `ns` has no waiting for a core
  struct heap_usage heap;
  struct cost *costs; // NULL unless it was counted
  size_t counted_inputs;

  // Filled in by summarise(), for the rows that are OK. What does not apply is NAN.
  struct estimate time, ratio, speedup, versus, exponent;
  const struct row *base; // what `speedup` is over, or NULL
  size_t rank;
  bool tied;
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
  // One for each contender, and then the control: a second copy of one of them.
  struct row *rows;
  size_t *order; // indices of rows, by round and then turn
};

struct run {
  const struct options *options;
  bool whole_process;   // times processes rather than calls
  struct build *builds; // besides its own
  struct lineup *lineups;
  size_t build_count, lineup_count;
  struct bench_case *cases;
  double fail_slower; // as a fraction, if it was given

  size_t checked_inputs;
  const char *counted_isa, *not_counted;
  double noise_floor; // the control's largest relative difference; NAN without a control
  size_t controls, false_alarms;
  struct words warnings, comparisons, slowdowns; // sentences
};

// The caches that are modelled, as valgrind's flags take them and in words.
#define FIRST_CACHE "32768,8,64"
#define MODELLED_CACHES "32 KiB each for instructions and data, 8 ways, 64-byte lines"

// Appends a copy of `model` that has room for its results.
struct bench_case *add_case(struct run *run, struct bench_case model, uint64_t seed);
size_t row_count(const struct bench_case *bench_case); // the control included
struct row *control_of(const struct bench_case *bench_case);
// The row of that strategy and build, whatever its status, or NULL.
struct row *find_row(const struct bench_case *bench_case, const char *name,
                     const struct build *build);
enum status status_of(const struct row *row);
size_t count_ok(const struct row *rows, size_t count);
// The size or the steps, whichever the case's sweep varies.
int64_t swept_value(const struct bench_case *bench_case);
bool ends_sweep(const struct bench_case *bench_case);

// "cached-groups", "cached-groups at HEAD" or "cached-groups built by clang -O2".
const char *label_of(const struct contender *contender);
const char *root_of(const struct build *build); // the folder that has its impl/ and inputs/
const char *source_of(const struct contender *contender);   // a path that can be opened
const char *source_name(const struct contender *contender); // and one to show, or NULL
// Whether any contender has a fault. One in an old revision counts only if asked for.
bool has_faults(const struct run *run, bool in_revision_too);
// The sum of a row's costs in one place, or with NULL in all.
struct counts counts_in(const struct row *row, const char *place);
// The bytes leaked in one solve: in the row's own case if any were, or else anywhere.
size_t leak_in(const struct row *row);
// What is to be said wherever the contender's figures are shown, or NULL.
const char *describe_marks(const struct contender *contender, size_t leaked_bytes);
