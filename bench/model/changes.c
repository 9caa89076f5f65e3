// Decides, for each strategy and case, what has changed since the revision.
#include "bench/model/changes.h"

const char *const gate_names[] = {NULL, "passed", "failed", "undecided"};

static enum change_kind kind_of(const struct row *now, const struct row *then) {
  if (now->contender->fault.status != OK)
    return FAILS_NOW;
  if (!then || then->contender->fault.status != OK)
    return NOT_COMPARABLE;
  if (then->contender->same_code)
    return SAME_CODE;
  // Today's code is given longer than the revision, so a time near the limit cannot cause this.
  if (now->too_slow && !then->too_slow)
    return UNFINISHED_NOW;
  if (now->contender->skipped_inputs > then->contender->skipped_inputs)
    return UNFINISHED_NOW;
  return then->too_slow ? NOT_COMPARABLE : TIMED;
}

static bool exceeds_gate(const struct run *run, struct estimate speedup) {
  return verdict_on(speedup, margin_of(run)) == SLOWER &&
         1 / speedup.median >= 1 + run->fail_slower;
}

struct change change_of(const struct run *run, const struct bench_case *at, const struct row *now) {
  const struct row *then = revision_row_of(at, now);
  struct change change = {.at = at, .now = now, .then = then, .kind = kind_of(now, then)};
  bool regression = change.kind == UNFINISHED_NOW;
  if (change.kind == TIMED) {
    change.verdict = verdict_on(then->versus, margin_of(run));
    change.mean_is_slower = verdict_on(then->versus_mean, margin_of(run)) == SLOWER;
    regression = exceeds_gate(run, then->versus) || exceeds_gate(run, then->versus_mean);
  }
  change.fails_gate = regression && run->options->fail_slower;
  return change;
}

bool is_slower(const struct change *change) {
  return change->kind == UNFINISHED_NOW || change->verdict == SLOWER || change->mean_is_slower;
}

static void count_change(struct tally *tally, const struct run *run, struct change change) {
  if (change.kind == NOT_COMPARABLE) {
    tally->not_compared++;
    return;
  }
  tally->compared++;
  tally->gate_failures += change.fails_gate;
  if (change.kind == FAILS_NOW)
    tally->failing++;
  else if (is_slower(&change))
    tally->slower++;
  else if (change.verdict == FASTER)
    tally->faster++;
  else if (change.verdict == UNDECIDED) {
    const bool within_gate = 1 / change.then->versus.low < 1 + run->fail_slower;
    tally->undecided++;
    tally->beyond_gate += !within_gate;
  }
}

struct tally tally_changes(const struct run *run) {
  struct tally tally = {0};
  for (const struct bench_case *at = run->cases; at; at = at->next)
    for (size_t i = 0; i < at->lineup->own_count; i++)
      count_change(&tally, run, change_of(run, at, &at->rows[i]));
  return tally;
}

enum gate gate_of(const struct run *run) {
  if (!run->options->fail_slower)
    return NO_GATE;
  const struct tally tally = tally_changes(run);
  if (tally.gate_failures || tally.failing)
    return GATE_FAILED;
  return tally.compared == 0 || tally.beyond_gate ? GATE_UNDECIDED : GATE_PASSED;
}
