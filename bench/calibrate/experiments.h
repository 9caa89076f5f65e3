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
  EXPERIMENT_COUNT
};

struct result {
  bool was_tried, happened;
  struct estimate speedup;
};

// Makes each experiment once, as a single pair on the first family. Whether an interval holds is
// left to the caller, who has the repeated runs.
void make_experiments(const struct specimen *specimen, uint64_t seed, bool with_compare,
                      struct result results[EXPERIMENT_COUNT]);
