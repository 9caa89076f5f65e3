// Words the warnings of a summarised run.
#include "bench/model/remarks.h"

#include "bench/base/machine.h"
#include "bench/model/summary.h"
#include "bench/model/wording.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// An undecided comparison whose interval reaches this far from 1 may hide a large difference.
static const double wide_tie = 1.1;
// At this rate page faults take several percent of a slice, and on a virtual machine far more.
static const double many_faults_per_ms = 50;
// A warning names this many things, and counts the rest.
enum { MOST_NAMED = 4 };

static const char *brief_list(struct words items) {
  const char *list = NULL;
  for (size_t i = 0; i < items.count && i < MOST_NAMED; i++)
    list = listed(list, items.items[i]);
  return items.count > MOST_NAMED ? text("%s, and %zu more", list, items.count - MOST_NAMED) : list;
}

static const char *case_name(const struct bench_case *at) {
  return text("%s on %s", at->lineup->problem->name, at->family.name);
}

static double reach_of(struct estimate ratio) {
  return fmax(ratio.high, 1 / ratio.low);
}

// The slower one comes first, so that no ratio reads as 0.00×.
static const char *describe_pair(const struct row *one, const struct row *other,
                                 struct estimate ratio) {
  const bool is_faster = ratio.median < 1;
  return text("%s takes %s the time of %s", label_of((is_faster ? other : one)->contender),
              describe_ratio(is_faster ? inverse(ratio) : ratio),
              label_of((is_faster ? one : other)->contender));
}

// The comparisons of a case that a reader should not lean on.
struct doubts {
  struct words wide_ties;
  struct words small_differences; // no larger than one that the control showed
};

static struct doubts doubts_in(const struct bench_case *at, double margin) {
  const struct estimate control = control_ratio(at);
  const double false_difference = is_clear(verdict_on(control, margin)) ? reach_of(control) : 1;
  struct doubts doubts = {0};
  for (const struct row *later = at->rows; later < at->rows + at->lineup->count; later++)
    for (const struct row *earlier = at->rows; earlier < later; earlier++) {
      // Unchanged strategies get few rounds on purpose.
      if (earlier->contender->build != &own_build || is_unchanged(at, earlier) ||
          is_unchanged(at, later) || !are_compared(earlier->contender, later->contender))
        continue;
      const struct estimate ratio = paired(at, later, earlier);
      const enum verdict verdict = verdict_on(ratio, margin);
      const char *pair = describe_pair(later, earlier, ratio);
      const bool far_apart = is_far_ahead(at, earlier, later) || is_far_ahead(at, later, earlier);
      if (verdict == UNDECIDED && reach_of(ratio) >= wide_tie && !far_apart)
        add_word(&doubts.wide_ties, pair);
      if (is_clear(verdict) && fmax(ratio.median, 1 / ratio.median) <= false_difference)
        add_word(&doubts.small_differences, pair);
    }
  return doubts;
}

static void warn_of_doubts(struct run *run, const struct bench_case *at) {
  const struct doubts doubts = doubts_in(at, margin_of(run));
  if (doubts.wide_ties.count)
    add_word(&run->warnings, text("In %s these are undecided, and more --rounds may help: %s.",
                                  case_name(at), brief_list(doubts.wide_ties)));
  if (doubts.small_differences.count)
    add_word(&run->warnings,
             text("In %s a copy of %s took %s its time, so differences as small are doubtful: %s.",
                  case_name(at), label_of(control_of(at)->contender),
                  describe_ratio(control_ratio(at)), brief_list(doubts.small_differences)));
}

static bool is_slowed_by_page_faults(const struct bench_case *at, const struct row *row) {
  // A new process takes a few, however short its slice is.
  const double unavoidable = 100;
  size_t slices = 0, slowed = 0;
  for (const struct slice *slice = at->slices; slice < at->slices + at->slice_count; slice++)
    if (slice->row == row) {
      const double ms = slice->ns * (double)row->iterations / 1e6;
      slices++;
      slowed += (double)slice->page_faults > fmax(unavoidable, many_faults_per_ms * ms);
    }
  return status_of(row) == OK && 2 * slowed > slices;
}

static void warn_of_page_faults(struct run *run) {
  struct words slowed = {0};
  for (const struct bench_case *at = run->cases; at && at->suite == MAIN_SUITE; at = at->next)
    for (const struct row *row = at->rows; row < at->rows + at->lineup->count; row++)
      if (is_slowed_by_page_faults(at, row) && !words_contain(slowed, label_of(row->contender)))
        add_word(&slowed, label_of(row->contender));
  if (slowed.count)
    add_word(&run->warnings,
             text("Page faults take much of the time of %s. Unless the strategy leaks or maps "
                  "memory itself, this system's allocator returns freed memory to the kernel, as "
                  "musl's does, and the ranking may differ with another.",
                  brief_list(slowed)));
}

static void warn_of_disturbance(struct run *run) {
  size_t cases = 0, seldom_calm = 0;
  for (const struct bench_case *at = run->cases; at && at->suite == MAIN_SUITE; at = at->next) {
    cases++;
    seldom_calm += at->seldom_calm;
  }
  if (seldom_calm)
    add_word(&run->warnings,
             text("The machine was seldom calm in %zu of %zu case%s, so disturbed slices count "
                  "there too. Ratios of unlike code may differ on a calm machine.",
                  seldom_calm, cases, cases == 1 ? "" : "s"));
}

static void warn_of_conditions(struct run *run) {
  if (run->cases && run->cases->rounds < FEWEST_FOR_INTERVAL)
    add_word(&run->warnings,
             text("With fewer than %d rounds there are no intervals, so everything is undecided.",
                  FEWEST_FOR_INTERVAL));
  if (run->clock == WALL_CLOCK)
    add_word(&run->warnings, "This system's CPU clocks are too coarse, so the times are wall "
                             "times, which other processes can lengthen.");
#ifdef __OPTIMIZE__
  const bool optimised = true;
#else
  const bool optimised = false;
#endif
  const bool sanitised = strstr(own_toolchain()->flags, "-fsanitize=");
  if (!optimised || sanitised)
    add_word(&run->warnings,
             text("This build is %s, so its times say little about an ordinary one.",
                  sanitised ? "sanitised" : "unoptimised"));
  if (getenv("LD_PRELOAD"))
    add_word(&run->warnings,
             "LD_PRELOAD is set: if it replaces the allocator, that is what was measured.");
}

static void warn_of_skipped_checks(struct run *run, const struct lineup *lineup) {
  if (lineup->unanswered_trials)
    add_word(&run->warnings, text("The reference of %s is slow, so the check ran out of time and "
                                  "left out %zu generated inputs.",
                                  lineup->problem->name, lineup->unanswered_trials));
  for (size_t i = 0; i < lineup->count; i++) {
    const struct contender *contender = &lineup->contenders[i];
    const struct shape shape = contender->too_slow_at;
    if (contender->fault.status != OK)
      continue;
    if (shape.size)
      add_word(&run->warnings,
               text("%s is too-slow at size %" PRId64 ", steps %" PRId64
                    ", past the judge's limits, so the check skipped larger inputs.",
                    label_of(contender), shape.size, shape.steps));
    if (contender->unreached_inputs)
      add_word(&run->warnings,
               text("%s is slow, so its check ran out of time and left out %zu generated inputs.",
                    label_of(contender), contender->unreached_inputs));
  }
}

// Says so if each of two strategies is clearly the faster in some build, and returns whether it is.
static bool order_changes(struct run *run, const struct bench_case *at, const char *one,
                          const char *other) {
  const char *faster = NULL, *slower = NULL;
  for (size_t b = 0; b <= run->build_count; b++) {
    const struct build *build = b ? &run->builds[b - 1] : &own_build;
    const char *name = b ? text("\"%s\"", printable(build->name)) : "this build";
    const struct estimate speedup =
        paired(at, find_row(at, other, build), find_row(at, one, build));
    const enum verdict verdict = verdict_on(speedup, margin_of(run));
    if (verdict == FASTER)
      faster = listed(faster, name);
    if (verdict == SLOWER)
      slower = listed(slower, name);
  }
  if (faster && slower)
    add_word(&run->comparisons,
             text("The order changes in %s: %s is faster than %s with %s, but slower with %s.",
                  case_name(at), one, other, faster, slower));
  return faster && slower;
}

static void compare_orders(struct run *run) {
  bool changes = false;
  for (const struct bench_case *at = run->cases; at; at = at->next)
    for (size_t i = 0; i < at->lineup->own_count; i++)
      for (size_t k = 0; k < i; k++)
        changes |= order_changes(run, at, at->rows[i].contender->strategy->name,
                                 at->rows[k].contender->strategy->name);
  if (!changes && run->options->builds.count)
    add_word(&run->comparisons, "No order changes: no strategy is clearly faster than another in "
                                "one build and clearly slower in another.");
}

void make_remarks(struct run *run) {
  for (const struct bench_case *at = run->cases; at && at->suite == MAIN_SUITE; at = at->next)
    warn_of_doubts(run, at);
  run->case_warnings = run->warnings.count;
  for (size_t p = 0; p < run->lineup_count; p++)
    warn_of_skipped_checks(run, &run->lineups[p]);
  warn_of_disturbance(run);
  warn_of_page_faults(run);
  warn_of_conditions(run);
  if (run->build_count)
    compare_orders(run);
}
