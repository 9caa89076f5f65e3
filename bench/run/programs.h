// What `try` found out about each program, as programs.csv has it; see bench/manual/try.md.
// run->programs has the user's timed programs by rising work, then the user's others, and then the
// strategies that are shown for scale.
#pragma once

#include "bench/run/run.h"

enum program_kind { USERS_PROGRAM, STRATEGY_PROGRAM, PROGRAM_KIND_COUNT };

// The most time or memory that a program took on any input, beside the judge's limit.
struct peak {
  double value, limit;
  const char *input; // the attachment that has the input, if the value is over the limit
};

// What programs are ranked by. Both are on an input of the maximum size, averaged over the
// families.
enum measure {
  WHOLE_RUN, // from the start of the process to its end
  WORK,      // the same, less the time on the smallest input
  MEASURE_COUNT
};

// A program's time by one measure, and its place among the user's programs.
struct standing {
  struct estimate ns;
  double best_rank, worst_rank; // the range that the run cannot narrow
  // Against the next in programs_by(): 1 if it is clearly faster, and otherwise 0; the time that it
  // saves; and the other's time over its own, if that is clear too.
  double beats_next;
  struct estimate saving_ns, next_ratio;
};

struct program {
  const char *name; // also that of its strategy entry, if it was built
  enum program_kind kind;
  enum status status;
  double passed; // the inputs that it answered rightly in the check

  const char *failure; // how it failed, in sentences
  bool is_erratic;     // it did not fail every time on the counterexample
  // Attachments: the input that it failed on, what it printed on standard output, and what it or
  // its compiler printed on standard error.
  const char *counterexample, *output, *errors;

  struct peak time, memory; // in nanoseconds and bytes
  bool memory_is_bound;     // it took memory.value or less

  double rounds;
  struct estimate startup_ns, startup_bytes, work_bytes;
  struct standing by[MEASURE_COUNT];
};

// One that has no figures yet, and is no part of any run.
struct program *new_program(const char *name, enum program_kind kind);
// The attachment that has the right answer to a counterexample: NAME.out for NAME.in.
const char *answer_file_of(const char *counterexample);

// Whether a cost's confidence interval lies above 0.
bool stands_out(struct estimate cost);
bool is_over_limit(struct peak peak);
// The user's programs that have a time by this measure, the fastest first.
struct programs programs_by(const struct run *run, enum measure measure);
// What the report ranks by: whole runs, unless the run is of a release that compared only the work.
enum measure ranked_measure(const struct run *run);
// All that were timed: the user's, the fastest by that measure first, and then the strategies.
struct programs timed_programs(const struct run *run);
// Its row in a case, or NULL if it was not timed.
struct row *program_row(const struct bench_case *at, const struct program *program);

// With fewer rounds, not even a program that won them all could be called faster.
size_t fewest_rounds_to_rank(size_t programs);
// In place of summarise(): it also works out the rows' work and each program's standings, and
// puts run->programs in order. The first case of the main suite is the start-up.
void summarise_programs(struct run *run);
