// Works out who wins, by how much, and which counts differ.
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
