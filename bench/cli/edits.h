// What `compare` sets against what: from its operands, and from the versions that it has kept.
#pragma once

#include "bench/measure/plan/plan.h"

struct choice {
  struct modules today; // one strategy, or all of a problem's file
  struct edits edits;
  struct build *older_build; // names the version that any `older` is from
  bool is_older_kept;        // it is from the cache, and no operand
  bool has_changed;          // since the last time
  struct words remarks;      // sentences that open the answer
};

struct choice choose_edits(const struct options *options);
// The options that decide what is timed, as one line.
const char *timing_options(const struct options *options);
