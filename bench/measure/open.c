// Decides which comparisons are still open, so that the rounds are spent on those.
#include "bench/measure/open.h"

#include "bench/measure/calm.h"
#include "bench/model/summary.h"

// A ratio that is shown with its interval should be known this well, unless it is huge.
static const double shown_width = 1.06, huge_ratio = 20;
// A difference of this size is under the margin, but should be named if it is there.
static const double worth_naming = 1.02;

bool choose_first_players(const struct bench_case *at, bool *playing) {
  const bool all_play = at->rounds_played < FEWEST_FOR_INTERVAL || at->exact_rounds;
  bool any = false;
  for (size_t i = 0; i < row_count(at); i++) {
    const struct row *row = &at->rows[i];
    playing[i] = status_of(row) == OK && (all_play || !is_unchanged(at, row));
    any |= playing[i];
  }
  return any;
}

static size_t calm_rounds(const struct bench_case *at, const struct row *one,
                          const struct row *other) {
  size_t count = 0;
  for (size_t round = 0; round < at->rounds_played; round++)
    if (!isnan(one->ns[round]) && !isnan(other->ns[round]))
      count++;
  return count;
}

// The terminal and the page give an interval for a strategy against its base or its other builds.
static bool is_shown(const struct bench_case *at, const struct row *earlier,
                     const struct row *later) {
  const char *base = later->contender->strategy->builds_on;
  return earlier->contender->strategy == later->contender->strategy ||
         (base && find_row(at, base, &own_build) == earlier);
}

// Stopping as soon as an interval excluded 1 would turn chance into verdicts. So a comparison is
// settled only when its interval is narrower than the margin, or lies wholly beyond the margin
// and on one side of the gate.
static bool is_open(const struct run *run, const struct bench_case *at, const struct row *earlier,
                    const struct row *later) {
  const double margin = margin_of(run);
  if (calm_rounds(at, earlier, later) < ENOUGH_CALM_ROUNDS)
    return true;
  struct estimate ratio = paired(at, earlier, later);
  if (ratio.median < 1)
    ratio = inverse(ratio);
  const double width = ratio.high / ratio.low;
  const enum verdict verdict = verdict_on(ratio, margin);
  const bool may_be_slight = verdict == THE_SAME && ratio.high >= worth_naming;
  if (width <= 1 + margin)
    return verdict == UNDECIDED || may_be_slight;
  const double gate = later->contender->build->kind == REVISION ? 1 + run->fail_slower : 1;
  if (ratio.low < 1 + margin || (ratio.low < gate && gate < ratio.high))
    return true;
  return is_shown(at, earlier, later) && width > shown_width && ratio.median < huge_ratio;
}

static bool is_worth_rounds(const struct bench_case *at, const struct row *row) {
  return status_of(row) == OK && !is_unchanged(at, row);
}

bool choose_extra_players(const struct run *run, const struct bench_case *at, bool *playing) {
  bool any = false;
  for (size_t i = 0; i < row_count(at); i++)
    playing[i] = false;
  for (size_t i = 0; i < at->lineup->count; i++)
    for (size_t k = 0; k < i && k < at->lineup->own_count; k++) {
      const struct row *earlier = &at->rows[k], *later = &at->rows[i];
      if (is_worth_rounds(at, earlier) && is_worth_rounds(at, later) &&
          are_compared(earlier->contender, later->contender) && is_open(run, at, earlier, later)) {
        playing[i] = true;
        playing[k] = true;
        any = true;
      }
    }
  const struct row *control = control_of(at);
  if (control && control->contender)
    playing[control - at->rows] = playing[own_row_of(at, control) - at->rows];
  return any;
}
