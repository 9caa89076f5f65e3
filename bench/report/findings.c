// Works out who wins, by how much, where that changes, and which counts differ.
#include "bench/report/findings.h"

#include <stdlib.h>
#include <string.h>

// Whether the case's saved ratios are to this result: only against itself is there no spread.
static bool is_yardstick(const struct result *result) {
  return result->ratio.median == 1 && !(result->ratio.low < result->ratio.high);
}

static struct estimate speed_over(const struct result *subject, const struct result *baseline) {
  if (subject->status != TIMED || baseline->status != TIMED)
    return no_estimate;
  if (subject->strategy->base == baseline->strategy && !isnan(subject->speedup.median))
    return subject->speedup;
  if (baseline->strategy->base == subject->strategy && !isnan(baseline->speedup.median))
    return inverse(baseline->speedup);
  if (is_yardstick(subject))
    return baseline->ratio;
  if (is_yardstick(baseline))
    return inverse(subject->ratio);
  struct estimate speedup = no_estimate;
  if (subject->samples && baseline->samples)
    speedup = estimate_ratio(baseline->samples, subject->samples, subject->at->rounds);
  if (isnan(speedup.median))
    speedup.median = baseline->ratio.median / subject->ratio.median;
  return speedup;
}

static struct comparison judged(const struct result *subject, const struct result *baseline,
                                struct estimate speedup) {
  return (struct comparison){.subject = subject,
                             .baseline = baseline,
                             .speedup = speedup,
                             .verdict = verdict_on(speedup, subject->at->problem->margin)};
}

struct comparison compare_results(const struct result *subject, const struct result *baseline) {
  return judged(subject, baseline, speed_over(subject, baseline));
}

struct comparison compare_strategies(const struct saved_case *at,
                                     const struct saved_strategy *subject,
                                     const struct saved_strategy *baseline) {
  if (!baseline)
    return judged(result_of(at, subject, NULL), NULL, no_estimate);
  return compare_results(result_of(at, subject, NULL), result_of(at, baseline, NULL));
}

struct comparison compare_builds(const struct result *other) {
  const struct result *own = result_of(other->at, other->strategy, NULL);
  const struct estimate versus = own->status == TIMED ? other->versus : no_estimate;
  return other->build->is_revision ? judged(own, other, versus)
                                   : judged(other, own, inverse(versus));
}

struct ranking ranking_of(const struct saved_case *at) {
  const size_t strategies = at->problem->strategy_count;
  struct ranking ranking = {.results = allocate_forever(strategies, sizeof(struct result *))};
  for (const struct result *result = at->results; result < at->results + strategies; result++) {
    if (result->status != TIMED)
      continue;
    size_t i = ranking.count++;
    for (; i > 0 && ranking.results[i - 1]->ratio.median > result->ratio.median; i--)
      ranking.results[i] = ranking.results[i - 1];
    ranking.results[i] = result;
  }
  return ranking;
}

bool shares_rank(const struct result *result) {
  const struct ranking ranking = ranking_of(result->at);
  for (size_t i = 0; i < ranking.count; i++)
    if (ranking.results[i] != result && ranking.results[i]->rank == result->rank)
      return true;
  return false;
}

static bool is_built_on(const struct saved_problem *problem, const struct saved_strategy *base) {
  for (size_t i = 0; i < problem->strategy_count; i++)
    if (problem->strategies[i].base == base)
      return true;
  return false;
}

const struct result *plainest_in(const struct saved_case *at) {
  const struct result *first = NULL;
  for (size_t i = 0; i < at->problem->strategy_count; i++) {
    const struct result *result = &at->results[i];
    if (result->status != TIMED)
      continue;
    if (is_built_on(at->problem, result->strategy))
      return result;
    if (!first)
      first = result;
  }
  return first;
}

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

double count_in(const struct result *result, enum count_kind kind) {
  if (kind == INSTRUCTION_COUNT)
    return result->instructions;
  return kind == BRANCH_MISS_COUNT ? result->branch_misses : result->cache_misses;
}

bool misses_stand_out(const struct result *subject, const struct result *baseline,
                      enum count_kind kind) {
  // A miss costs tens of instructions, so rarer ones than this cannot account for much time.
  const double least_per_instruction = 0.003;
  const double least_factor = 1.25;
  const struct result *worse =
      count_in(subject, kind) > count_in(baseline, kind) ? subject : baseline;
  if (!(count_in(worse, kind) >= least_per_instruction * worse->instructions))
    return false;
  const struct result *better = worse == subject ? baseline : subject;
  const double factor = count_in(worse, kind) / fmax(count_in(better, kind), 1);
  return factor >= least_factor * fmax(1, worse->instructions / better->instructions);
}

const struct result *first_counted(const struct saved_problem *problem,
                                   const struct saved_strategy *strategy) {
  for (size_t i = 0; i < problem->main_suite.count; i++) {
    const struct result *result = result_of(&problem->main_suite.cases[i], strategy, NULL);
    if (result->instructions > 0)
      return result;
  }
  return NULL;
}

static int largest_first(const void *first, const void *second) {
  const struct function_cost *a = first;
  const struct function_cost *b = second;
  if (a->instructions != b->instructions)
    return a->instructions > b->instructions ? -1 : 1;
  return strcmp(a->name, b->name);
}

struct function_costs costs_by_function(const struct result *result) {
  size_t lines = 0;
  for (const struct line_cost *cost = result->costs; cost; cost = cost->next)
    lines++;
  struct function_costs costs = {.items = allocate_forever(lines, sizeof *costs.items)};
  for (const struct line_cost *cost = result->costs; cost; cost = cost->next) {
    size_t i = 0;
    while (i < costs.count && strcmp(costs.items[i].name, cost->function) != 0)
      i++;
    if (i == costs.count)
      costs.items[costs.count++].name = cost->function;
    costs.items[i].instructions += cost->instructions;
  }
  qsort(costs.items, costs.count, sizeof *costs.items, largest_first);
  return costs;
}

const struct saved_strategy *tuning_baseline(const struct saved_strategy *strategy) {
  return strategy->plain_version ? strategy->plain_version : strategy->base;
}

bool were_compared(const struct saved_problem *problem, const struct saved_strategy *subject,
                   const struct saved_strategy *baseline) {
  for (size_t i = 0; i < problem->main_suite.count; i++)
    if (compare_strategies(&problem->main_suite.cases[i], subject, baseline).verdict !=
        NOT_COMPARED)
      return true;
  return false;
}

const struct saved_build *revision_of(const struct saved_problem *problem) {
  for (size_t i = 0; i < problem->build_count; i++)
    if (problem->builds[i].is_revision)
      return &problem->builds[i];
  return NULL;
}

bool has_other_builds(const struct saved_problem *problem) {
  return problem->build_count > (revision_of(problem) ? 1 : 0);
}

const struct result *last_timed(struct series sweep, const struct saved_strategy *strategy) {
  size_t i = sweep.count - 1;
  while (i > 0 && result_of(&sweep.cases[i], strategy, NULL)->status != TIMED)
    i--;
  return result_of(&sweep.cases[i], strategy, NULL);
}

bool has_failed(const struct result *result) {
  return result->status == GAVE_WRONG_ANSWER || result->status == DID_CRASH ||
         result->status == DID_HANG;
}
