// Reads off what the figures come to.
#include "bench/run/overview.h"

#include "bench/run/find.h"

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

struct comparison gain_of(struct row *row) {
  const struct comparison step = step_of(row);
  if (step.baseline && step.baseline->status == OK)
    return step;
  struct row *plainest = plainest_in(row->at);
  return comparison_of(row, plainest == row ? NULL : plainest);
}

struct rows slowest_first(const struct bench_case *at) {
  struct rows rows = {0};
  FOR_EACH (row, at->rows)
    if (row->build->kind == OWN_BUILD && row->status == TOO_SLOW)
      APPEND(rows, row);
  const struct rows ranking = ranking_of(at);
  for (size_t i = ranking.count; i > 0; i--)
    APPEND(rows, ranking.items[i - 1]);
  return rows;
}

const struct comparison *worst_loss_of(const struct problem_entry *problem,
                                       const struct strategy_entry *strategy) {
  const struct cases cases = all_cases(problem->run);
  const struct comparison *worst = NULL;
  FOR_EACH (at, cases)
    FOR_EACH (pair, at->comparisons)
      if (pair->kind == VERSIONS && pair->subject->strategy == strategy &&
          pair->verdict == SLOWER &&
          (!worst ||
           leading_finding(pair)->speedup.median < leading_finding(worst)->speedup.median))
        worst = pair;
  return worst;
}
