// A run in memory. It has a lineup of contenders for each problem, and a list of cases; each case
// has a row for each contender, as summary.csv does.
#pragma once

#include "bench/base/options.h"
#include "bench/model/stats.h"
#include "bench/module/load.h"
#include "impl/heap.h"
#include "impl/problem.h"

// No answer in this time, to an input within the judge's limits, is a hang.
enum { HANG_SECONDS = 10 };
// A solve past those limits that takes longer than this is left out as too slow.
enum { SECONDS_PAST_LIMITS = 1 };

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
  const struct toolchain *toolchain;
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
  const char *added;                     // the file given to --add, or NULL
  const struct module *module, *control; // NULL for the reference
  bool same_code;                        // as in the run's own build
  // For a revision: the files that it runs on, which differ but could not be compared; or NULL.
  const char *files_not_compared;

  // What the check saw. Only a fault stops the timing.
  struct fault fault;
  bool keeps_state, uncounted;
  size_t leaked_bytes;      // the most in one solve
  struct shape too_slow_at; // the first generated input that was skipped, or zeros
  size_t skipped_inputs;    // as too slow, past the judge's limits
  size_t unreached_inputs;  // when the check's time ran out
};

// A problem and its contenders: those of the run's own build, then those of each other build.
struct lineup {
  const struct problem *problem;
  struct contender *contenders;
  size_t count, own_count;
  size_t unanswered_trials; // left out of the check, since the reference was too slow
};

// What one line of source costs in one function, or in "(allocator)" or "(library)".
struct cost {
  struct cost *next;
  const char *place, *file, *path; // `file` is shown, and `path` can be opened
  size_t line;
  struct counts counts;
};

// One contender in one case. Every time is in nanoseconds for one solve.
struct row {
  struct contender *contender;
  bool too_slow;
  double rough_ns;         // from the slice that chose the iterations
  size_t iterations;       // solves in each slice
  double *ns;              // by round; NAN where the row has no slice, or its slice is set aside
  double *every_ns;        // the same with the slices that are set aside
  double *input_ns;        // by input of the pool; NULL unless every input was timed by itself
  size_t disturbed_inputs; // whose time there may be too long, since the core was disturbed
  struct heap_usage heap;
  struct cost *costs; // NULL unless it was counted
  size_t counted_inputs;
  // For a revision: its mean over the pool, over that of the run's own build. It has an interval
  // only where today's code looked slower, so that the whole pool was timed again and again.
  struct estimate versus_mean;
  struct estimate work; // for a whole process: its time less its start-up

  // Filled in by summarise(), for the rows that are OK. What does not apply is NAN.
  struct estimate time, ratio, speedup, versus, exponent;
  const struct row *base; // what `speedup` is over, or NULL
  size_t rank;
  bool tied;
};

// One timed batch of solves.
struct slice {
  struct row *row;
  size_t round;
  double ns, wall_ns; // for one solve; `ns` has no waiting for a core
  double probe_ns;    // the slower of the probes just before and after it, or 0
  size_t page_faults;
  bool disturbed; // so it is saved, but set aside
};

enum suite { MAIN_SUITE, SIZE_SWEEP, STEPS_SWEEP, SETTING_SWEEP };
extern const char *const suite_names[];

// One problem, family, size and steps.
struct bench_case {
  struct bench_case *next;
  const struct bench_case *previous_in_sweep;
  enum suite suite;
  struct lineup *lineup;
  struct family family;
  void *own_input; // the user's file, in place of a generated pool
  struct shape shape;
  size_t pool;
  size_t rounds;       // the most that it can have, and so the length of each series
  size_t first_rounds; // all rows play these; later ones are for the comparisons still open
  bool exact_rounds;   // the user fixed their number
  double slice_seconds;
  double time_limit; // the seconds that one solve may take beyond the judge's limits

  enum checker checker;
  // One for each contender, and then the control: a second copy of one of them.
  struct row *rows;
  size_t *order;        // indices of rows, by round and then turn
  struct slice *slices; // in the order in which they were timed
  size_t slice_count, rounds_played;
  bool seldom_calm; // so that many slices count although they were disturbed
};

// Which clock times the slices: the process's CPU time where that works.
enum clock_kind { CPU_CLOCK, THREAD_CLOCK, WALL_CLOCK };
extern const char *const clock_names[];

struct run {
  const struct options *options;
  bool whole_process;   // times processes rather than calls
  struct build *builds; // besides its own
  struct lineup *lineups;
  size_t build_count, lineup_count;
  struct bench_case *cases;
  double fail_slower; // as a fraction, if it was given

  double extra_seconds; // for the rounds that follow the first ones, in all
  bool hurried;         // --quick, unless it is a gate, which needs its full precision
  enum clock_kind clock;
  double calm_probe_ns; // a slower probe shows a disturbance
  size_t checked_inputs;
  const char *counted_isa, *not_counted;
  double noise_floor; // the control's largest relative difference
  size_t controls, false_alarms;
  struct words warnings, comparisons; // sentences
  size_t case_warnings;               // the first so many warnings are each about one case
};

// The smallest difference that makes one thing faster than another: 3%, or a lower --fail-slower.
double margin_of(const struct run *run);

// The caches that are modelled, as valgrind's flags take them and in words.
#define FIRST_CACHE "32768,8,64"
#define MODELLED_CACHES "32 KiB each for instructions and data, 8 ways, 64-byte lines"

// Appends a copy of `model` that has room for its results.
struct bench_case *add_case(struct run *run, struct bench_case model, uint64_t seed);
void record_slice(struct bench_case *bench_case, struct slice slice);
size_t row_count(const struct bench_case *bench_case); // the control included
struct row *control_of(const struct bench_case *bench_case);
// The row of that strategy and build, whatever its status, or NULL.
struct row *find_row(const struct bench_case *bench_case, const char *name,
                     const struct build *build);
// The row of the same strategy in the run's own build.
struct row *own_row_of(const struct bench_case *bench_case, const struct row *row);
// The row of the same strategy at the revision given to --against, or NULL.
struct row *revision_row_of(const struct bench_case *bench_case, const struct row *row);
// Whether the strategy is compared with nothing but a revision that has the same machine code.
bool is_unchanged(const struct bench_case *at, const struct row *row);
enum status status_of(const struct row *row);
size_t count_ok(const struct row *rows, size_t count);
// How many of the row's slices count.
size_t counted_rounds(const struct bench_case *bench_case, const struct row *row);
// The mean of the row's inputs. It must have `input_ns`, and so must the rows below.
double mean_ns_of(const struct bench_case *bench_case, const struct row *row);
// The input that takes longest; or with a `baseline`, the one that loses the most time against it.
size_t slowest_input_of(const struct bench_case *bench_case, const struct row *row,
                        const struct row *baseline);
// The size, the steps or the setting, whichever the case's sweep varies.
int64_t swept_value(const struct bench_case *bench_case);
// The family as `gen` takes it: in a sweep of its setting, with that case's value.
const char *family_as_typed(const struct bench_case *bench_case);
bool ends_sweep(const struct bench_case *bench_case);

// "cached-groups", "cached-groups at HEAD" or "cached-groups built by clang -O2".
const char *label_of(const struct contender *contender);
const char *root_of(const struct build *build); // the folder that has its impl/ and inputs/
const char *source_of(const struct contender *contender);   // a path that can be opened
const char *source_name(const struct contender *contender); // and one to show, or NULL
// Whether any contender has a fault. One in an old revision counts only if asked for.
bool has_faults(const struct run *run, bool in_revision_too);
struct slice_counts {
  size_t all, disturbed;
};
struct slice_counts count_slices(const struct run *run);
// The sum of a row's costs in one function, or with NULL in all.
struct counts counts_in(const struct row *row, const char *place);
// The bytes leaked in one solve: in the row's own case if any were, or else anywhere.
size_t leak_in(const struct row *row);
// What is to be said wherever the contender's figures are shown, or NULL.
const char *describe_marks(const struct contender *contender, size_t leaked_bytes);
