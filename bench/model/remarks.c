// What a summarised run has to say in words.
#include "bench/base/machine.h"
#include "bench/model/summary.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

// A tie whose interval reaches this far from 1 may hide a difference that matters.
static const double wide_tie = 1.1;
enum { DOUBTS_NAMED = 4 };

static double distance_from_one(double ratio) {
  return fmax(ratio, 1 / ratio);
}

static double reach_of(struct estimate ratio) {
  return fmax(ratio.high, 1 / ratio.low);
}

static bool is_clear(struct estimate ratio) {
  return clearly_above_one(ratio) || clearly_below_one(ratio);
}

static const char *case_name(const struct bench_case *at) {
  return text("%s on %s", at->lineup->problem->name, at->family.name);
}

// The comparisons that a run shows: two strategies in its own build, or two builds of a strategy.
static bool are_compared(const struct contender *earlier, const struct contender *later) {
  return earlier->build == &own_build &&
         (later->build == &own_build ||
          (later->strategy == earlier->strategy && !later->same_code));
}

// Names the clear differences no larger than `within`; or with 0, the ties that are too wide.
static const char *doubtful_pairs(const struct bench_case *at, double within) {
  const char *list = NULL;
  size_t count = 0;
  for (const struct row *later = at->rows; later < at->rows + at->lineup->count; later++)
    for (const struct row *earlier = at->rows; earlier < later; earlier++) {
      const struct estimate ratio = paired(at, later, earlier);
      const bool doubtful = is_clear(ratio) ? distance_from_one(ratio.median) <= within
                                            : within == 0 && reach_of(ratio) >= wide_tie;
      if (doubtful && are_compared(earlier->contender, later->contender) && count++ < DOUBTS_NAMED)
        list = listed(list, text("%s takes %s the time of %s", label_of(later->contender),
                                 describe_ratio(ratio), label_of(earlier->contender)));
    }
  return count > DOUBTS_NAMED ? text("%s, and %zu more", list, count - DOUBTS_NAMED) : list;
}

static void judge_noise(struct run *run, const struct bench_case *at) {
  const char *ties = doubtful_pairs(at, 0);
  if (ties)
    add_word(&run->warnings,
             text("%s was too noisy to settle these ties; more --rounds would help: %s.",
                  case_name(at), ties));
  const struct row *control = control_of(at);
  if (status_of(control) != OK)
    return;
  const char *name = control->contender->strategy->name;
  const struct estimate ratio = paired(at, control, find_row(at, name, &own_build));
  run->noise_floor = fmax(run->noise_floor, distance_from_one(ratio.median) - 1);
  run->controls++;
  run->false_alarms += is_clear(ratio);
  const char *near = is_clear(ratio) ? doubtful_pairs(at, reach_of(ratio)) : NULL;
  if (near)
    add_word(&run->warnings,
             text("In %s a copy of %s took %s its time, so differences as small are doubtful: %s.",
                  case_name(at), name, describe_ratio(ratio), near));
}

static void judge_conditions(struct run *run) {
  if (run->cases && run->cases->rounds < FEWEST_FOR_INTERVAL)
    add_word(&run->warnings,
             text("With fewer than %d rounds there are no intervals, so everything is a tie.",
                  FEWEST_FOR_INTERVAL));
#ifdef __OPTIMIZE__
  const bool optimised = true;
#else
  const bool optimised = false;
#endif
  const bool sanitised = strstr(build_flags, "-fsanitize=");
  if (!optimised || sanitised)
    add_word(&run->warnings,
             text("This build is %s, so its times say little about an ordinary one.",
                  sanitised ? "sanitised" : "unoptimised"));
  if (getenv("LD_PRELOAD"))
    add_word(&run->warnings,
             "LD_PRELOAD is set: if it replaces the allocator, that is what was measured.");
}

static void remark_on_check(struct run *run, const struct contender *contender) {
  const struct shape shape = contender->too_slow_at;
  if (shape.size && contender->fault.status == OK)
    add_word(&run->warnings, text("%s is too-slow at size %" PRId64 ", steps %" PRId64
                                  ", past the judge's limits, so the check skipped larger inputs.",
                                  label_of(contender), shape.size, shape.steps));
}

// Says so if each of two strategies is clearly the faster in some build, and returns whether it is.
static bool order_changes(struct run *run, const struct bench_case *at, const char *one,
                          const char *other) {
  const char *faster = NULL, *slower = NULL;
  for (size_t b = 0; b <= run->build_count; b++) {
    const struct build *build = b ? &run->builds[b - 1] : &own_build;
    const char *name = b ? text("\"%s\"", printable(build->name)) : "this build";
    const struct estimate ratio = paired(at, find_row(at, one, build), find_row(at, other, build));
    if (clearly_below_one(ratio))
      faster = listed(faster, name);
    if (clearly_above_one(ratio))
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

static void find_slowdown(struct run *run, const struct bench_case *at, const struct row *row) {
  const struct contender *old = row->contender;
  if (status_of(row) != OK || old->build->kind != REVISION || old->same_code)
    return;
  const char *name = old->strategy->name, *revision = printable(old->build->name);
  const struct estimate slowdown = inverse(row->versus);
  if (clearly_above_one(slowdown) && slowdown.median >= 1 + run->fail_slower)
    add_word(&run->slowdowns, text("%s is slower than at %s in %s: it takes %s as long.", name,
                                   revision, case_name(at), describe_ratio(slowdown)));
  else if (status_of(find_row(at, name, &own_build)) == TOO_SLOW &&
           row->time.median * 2 * (1 + run->fail_slower) < at->time_limit * 1e9)
    add_word(&run->slowdowns, text("%s is slower than at %s in %s: it is now too-slow.", name,
                                   revision, case_name(at)));
}

void make_remarks(struct run *run) {
  run->noise_floor = (double)NAN;
  for (const struct bench_case *at = run->cases; at && at->suite == MAIN_SUITE; at = at->next) {
    judge_noise(run, at);
    for (size_t i = 0; run->options->fail_slower && i < at->lineup->count; i++)
      find_slowdown(run, at, &at->rows[i]);
  }
  for (size_t p = 0; p < run->lineup_count; p++)
    for (size_t i = 0; i < run->lineups[p].count; i++)
      remark_on_check(run, &run->lineups[p].contenders[i]);
  if (run->build_count)
    compare_orders(run);
  judge_conditions(run);
}
