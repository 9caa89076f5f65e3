// Reads off what the figures come to.
#include "bench/run/overview.h"

bool takes_memory(const struct problem_entry *problem) {
  FOR_EACH (at, problem->main_suite)
    FOR_EACH (row, at->rows)
      if (row->build->kind == OWN_BUILD && row->peak_bytes > 0)
        return true;
  return false;
}

const struct row *stopped_side(const struct comparison *comparison) {
  const struct row *subject = comparison->subject, *baseline = comparison->baseline;
  if (!subject || !baseline)
    return NULL;
  if (subject->status == TOO_SLOW && baseline->status == OK)
    return subject;
  return baseline->status == TOO_SLOW && subject->status == OK ? baseline : NULL;
}

struct finding finding_with_bounds(const struct comparison *comparison) {
  const struct row *stopped = stopped_side(comparison);
  if (!stopped)
    return comparison->usual;
  const bool has_lost = stopped == comparison->subject;
  const struct estimate finished = (has_lost ? comparison->baseline : comparison->subject)->time;
  struct finding finding = comparison->usual;
  if (fmax(finished.median, finished.high) < stopped->bound_ns) {
    finding.verdict = has_lost ? SLOWER : FASTER;
    finding.speedup.median =
        has_lost ? finished.median / stopped->bound_ns : stopped->bound_ns / finished.median;
  }
  return finding;
}
