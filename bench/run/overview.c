// Reads off what the figures come to.
#include "bench/run/overview.h"

bool takes_memory(const struct problem_entry *problem) {
  FOR_EACH (at, problem->main_suite)
    FOR_EACH (row, at->rows)
      if (row->build->kind == OWN_BUILD && row->peak_bytes > 0)
        return true;
  return false;
}
