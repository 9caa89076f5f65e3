// How today's code compares with the revision given to --against, and what the gate makes of it.
#pragma once

#include "bench/model/results.h"

// One strategy in one case.
struct change {
  const struct bench_case *at;
  const struct row *now, *then; // `then` is NULL if the revision has no such strategy
  enum change_kind {
    TIMED,          // see `verdict` and `mean_is_slower`
    SAME_CODE,      // so the times are not asked
    FAILS_NOW,      // today's code is wrong, crashes or hangs
    UNFINISHED_NOW, // today's code gives no answer in time to inputs that the revision finished
    NOT_COMPARABLE, // the revision has no time here
  } kind;
  enum verdict verdict; // on today's speed-up, by the median over the rounds
  bool mean_is_slower;  // clearly, over the whole pool
  bool fails_gate;      // never without --fail-slower
};

// `now` is a row of the run's own build, in a summarised run.
struct change change_of(const struct run *run, const struct bench_case *at, const struct row *now);
// Whether today's code is clearly slower in some way, by any amount that the margin allows.
bool is_slower(const struct change *change);

struct tally {
  size_t compared, not_compared;
  size_t slower, faster, undecided, failing; // among those compared
  size_t gate_failures;
  size_t beyond_gate; // undecided, and possibly slower by as much as the gate forbids
};
struct tally tally_changes(const struct run *run);

enum gate { NO_GATE, GATE_PASSED, GATE_FAILED, GATE_UNDECIDED };
extern const char *const gate_names[];
enum gate gate_of(const struct run *run);
