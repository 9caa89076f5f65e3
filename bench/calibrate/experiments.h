// Measurements whose right outcome is known, made with the code that `run` and `compare` use.
#pragma once

#include "bench/module/module.h"
#include "bench/run/stats.h"

// One strategy of bench/tests/calibration, in the forms that the experiments need.
struct specimen {
  const struct module *base, *original;
  const struct module *edited;             // it has other bytes, and does the same
  const struct module *two, *five, *eight; // with that many percent more work
};
struct specimens {
  LIST_OF(struct specimen *);
};
struct specimens compile_specimens(void);

enum experiment {
  COPY_DIFFERS,
  FIVE_IS_BEHIND,
  INTERVAL_HOLDS,
  TWO_FAILS_GATE,
  EIGHT_PASSES_GATE,
  EDIT_PASSES_GATE,
  COMPARE_NAMES_TWO,
  COMPARE_NAMES_EDIT,
  COMPARE_NAMES_NO_OPS,
  NO_OPS_FAIL_GATE,
  EXPERIMENT_COUNT
};

struct result {
  bool happened;
  struct estimate speedup;
};

// Each makes its experiments once, as single pairs on the first family, and fills in their results.
// All trials have the same inputs, and each has its own order of play. Whether an interval holds is
// left to the caller, who has the repeated runs.
typedef void experiments(const struct specimen *specimen, uint64_t trial, struct result *results);
experiments experiment_with_run, experiment_with_compare;
// This one takes every built-in strategy in turn, and no specimen.
experiments experiment_with_no_ops;
