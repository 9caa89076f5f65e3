// What `try` found out about each program, as programs.csv has it, and the words for it that the
// terminal and the page share. A figure that was not measured is NAN.
#pragma once

#include "bench/base/text.h"
#include "bench/model/stats.h"

enum program_status { PROGRAM_OK, PROGRAM_WRONG, PROGRAM_CRASHED, PROGRAM_HUNG, PROGRAM_NOT_BUILT };
enum { PROGRAM_STATUS_COUNT = PROGRAM_NOT_BUILT + 1 };
extern const char *const program_status_names[PROGRAM_STATUS_COUNT];

// The most time or memory that a program took on any input, beside the judge's limit.
struct peak {
  double value, limit;
  const char *input; // the file that has the input, if the value is over the limit; or NULL
};

struct program_result {
  const char *name;
  bool is_strategy;     // one of gridbench's own, shown for scale
  bool memory_is_bound; // it took the peak in `memory`, or less
  enum program_status status;
  const char *counterexample; // a file's name, or NULL
  size_t passed;              // inputs that it answered rightly in the check
  struct peak time, memory;   // in nanoseconds and bytes

  // Start-up is the cost of the smallest input. Work is what inputs of the judge's maximum size
  // cost beyond that, on average over the families.
  size_t rounds;
  struct estimate startup_ns, work_ns, startup_bytes, work_bytes;

  // The ranks by work that it may have among the user's programs; both 0 if it has no rank.
  size_t best_rank, worst_rank;
  // Against the next program in the list: whether it clearly does less work; how much less; and
  // the other's work over its own, if that is clear too.
  bool beats_next;
  struct estimate saving_ns, next_ratio;
};

// The user's timed programs by rising work, then the other programs, and then the strategies.
struct program_results {
  struct program_result *items;
  size_t count;
};

// False if the cost was not measured, or in too few rounds.
bool has_interval(struct estimate cost);
// Whether a cost's confidence interval lies above 0.
bool stands_out(struct estimate cost);
bool is_over_limit(struct peak peak);
size_t count_timed_programs(struct program_results results);

// A table's cells. Each is "" where there is nothing to show.
const char *describe_rank(const struct program_result *result);   // "2" or "2-4"
const char *describe_passed(const struct program_result *result); // "3010", or "wrong" and so on
const char *describe_amount(double value, enum unit unit);        // "1.20 ms"
// "38.1 MB", or "≤ 1.80 MB" for a bound.
const char *describe_peak_memory(const struct program_result *result);
// "1.20 ms (1.15 to 1.31)", or "in the noise, < 30.0 µs".
const char *describe_work(struct estimate work, enum unit unit);

// "the judge allows 1 s and 1024 MB", or NULL if no limit is known.
const char *describe_limits(const struct program_result *result);
// Sentences on which program is faster, or on the work of the only one.
struct words compare_programs(struct program_results results);
// Sentences on where a program went over the judge's limits. `folder` goes before files' names.
struct words describe_excesses(const struct program_result *result, const char *folder);
// The one warning about what the run could not settle, or NULL.
const char *describe_doubts(struct program_results results);
