// Finds where a comparison comes out otherwise: on another family, or further along a sweep.
#include "bench/report/changes.h"

static struct changes room_for_changes(struct series series) {
  const size_t most = series.count ? series.count * (series.cases->problem->strategy_count + 1) : 0;
  return (struct changes){.items = allocate_forever(most, sizeof(struct change))};
}

static bool is_decided(enum verdict verdict) {
  return verdict != UNDECIDED && verdict != NOT_COMPARED;
}

// Differences below the margin all count as one verdict, and an undecided one contradicts nothing.
static bool verdicts_differ(enum verdict a, enum verdict b) {
  return is_decided(a) && is_decided(b) && a != b && (is_clear(a) || is_clear(b));
}

static struct change change_between(const struct saved_case *before, const struct saved_case *after,
                                    const struct saved_strategy *subject,
                                    const struct saved_strategy *baseline) {
  return (struct change){.before = compare_strategies(before, subject, baseline),
                         .after = compare_strategies(after, subject, baseline)};
}

static const struct saved_strategy *winner_of(const struct saved_case *at) {
  const struct ranking ranking = ranking_of(at);
  return ranking.count ? ranking.results[0]->strategy : NULL;
}

struct changes changes_by_family(const struct saved_problem *problem) {
  const struct series suite = problem->main_suite;
  struct changes changes = room_for_changes(suite);
  for (const struct saved_case *at = suite.cases; at < suite.cases + suite.count; at++) {
    const struct saved_strategy *winner = winner_of(at);
    if (at == problem->lead || !winner)
      continue;
    struct change upset = change_between(problem->lead, at, winner, winner_of(problem->lead));
    upset.of_winner = true;
    if (upset.after.verdict == FASTER)
      changes.items[changes.count++] = upset;
    for (size_t i = 0; i < problem->strategy_count; i++) {
      const struct saved_strategy *strategy = &problem->strategies[i];
      const struct change step = change_between(problem->lead, at, strategy, strategy->base);
      if (verdicts_differ(step.before.verdict, step.after.verdict))
        changes.items[changes.count++] = step;
    }
  }
  return changes;
}

// Finds how far along the sweep a change's new verdict holds without a break.
static struct change with_extent(struct change change, struct series sweep) {
  const struct saved_case *first = change.after.subject->at;
  for (const struct saved_case *at = first + 1; at < sweep.cases + sweep.count; at++) {
    const struct comparison later =
        compare_strategies(at, change.after.subject->strategy, change.after.baseline->strategy);
    // A strategy that is left out as too slow does not end the other's lead.
    const bool rival_dropped_out =
        later.verdict == NOT_COMPARED && change.after.verdict == FASTER &&
        later.subject->status == TIMED && later.baseline->status == WAS_TOO_SLOW;
    const bool is_overtaken = change.of_winner && later.subject->rank != 1;
    if (is_overtaken || (later.verdict != change.after.verdict && !rival_dropped_out)) {
      change.until = at - 1;
      change.beyond = later;
      break;
    }
  }
  return change;
}

static void add_crossings(struct changes *changes, struct series sweep,
                          const struct saved_strategy *strategy) {
  struct comparison last_clear = {.verdict = NOT_COMPARED};
  for (const struct saved_case *at = sweep.cases; at < sweep.cases + sweep.count; at++) {
    const struct comparison here = compare_strategies(at, strategy, strategy->base);
    if (!is_clear(here.verdict))
      continue;
    if (is_clear(last_clear.verdict) && here.verdict != last_clear.verdict)
      changes->items[changes->count++] =
          with_extent((struct change){.before = last_clear, .after = here}, sweep);
    last_clear = here;
  }
}

// A leader keeps its title until another strategy is clearly faster.
static void add_new_winners(struct changes *changes, struct series sweep) {
  const struct saved_strategy *leader = NULL;
  const struct saved_case *led_since = sweep.cases;
  for (const struct saved_case *at = sweep.cases; at < sweep.cases + sweep.count; at++) {
    const struct saved_strategy *winner = winner_of(at);
    if (!winner || winner == leader)
      continue;
    const enum verdict verdict = compare_strategies(at, winner, leader).verdict;
    if (verdict != FASTER && verdict != NOT_COMPARED)
      continue;
    for (const struct saved_case *after = at; verdict == FASTER && after > led_since; after--) {
      struct change change = change_between(after - 1, at, winner, leader);
      change.of_winner = true;
      if (change.before.verdict == SLOWER) {
        changes->items[changes->count++] = with_extent(change, sweep);
        break;
      }
    }
    leader = winner;
    led_since = at;
  }
}

struct changes changes_along(struct series sweep) {
  const struct saved_problem *problem = sweep.cases->problem;
  struct changes changes = room_for_changes(sweep);
  for (size_t i = 0; i < problem->strategy_count; i++)
    add_crossings(&changes, sweep, &problem->strategies[i]);
  if (problem->strategy_count > 2 || changes.count == 0) // or it would say the same again
    add_new_winners(&changes, sweep);
  return changes;
}
