// What a saved run shows, as data. Nothing here is worded; sentences.h does that.
#pragma once

#include "bench/report/saved.h"

// One result's speed over another's in the same case and build, paired round by round.
struct comparison {
  const struct result *subject, *baseline;
  struct estimate speedup;
  enum verdict verdict;
};

// Uses the saved figure if there is one, and otherwise the samples. Without those it is the
// quotient of the saved ratios, which has no interval and so decides nothing.
struct comparison compare_results(const struct result *subject, const struct result *baseline);
// In the run's own build. It is NOT_COMPARED if `baseline` is NULL.
struct comparison compare_strategies(const struct saved_case *at,
                                     const struct saved_strategy *subject,
                                     const struct saved_strategy *baseline);
// For another build's result: that build's speed over the run's own. For a revision's result it is
// the other way round, since the question is then what the change did.
struct comparison compare_builds(const struct result *other);

// The results that have a time in the run's own build, the fastest first.
struct ranking {
  const struct result **results;
  size_t count;
};
struct ranking ranking_of(const struct saved_case *at);
bool shares_rank(const struct result *result);
// The first strategy with a time that others build on; or NULL if none has a time.
const struct result *plainest_in(const struct saved_case *at);

enum count_kind { INSTRUCTION_COUNT, BRANCH_MISS_COUNT, CACHE_MISS_COUNT, COUNT_KINDS };
double count_in(const struct result *result, enum count_kind kind);
// Whether misses of this kind say more about two results than their instructions do.
bool misses_stand_out(const struct result *subject, const struct result *baseline,
                      enum count_kind kind);
// The strategy's first result with counts in the run's own build, or NULL.
const struct result *first_counted(const struct saved_problem *problem,
                                   const struct saved_strategy *strategy);

// A result's instructions by function, the largest first.
struct function_cost {
  const char *name;
  double instructions;
};
struct function_costs {
  struct function_cost *items;
  size_t count;
};
struct function_costs costs_by_function(const struct result *result);

// What a tuned strategy is set against: the plain one with the same idea, or else its base.
const struct saved_strategy *tuning_baseline(const struct saved_strategy *strategy);
// Whether the two were compared on any family.
bool were_compared(const struct saved_problem *problem, const struct saved_strategy *subject,
                   const struct saved_strategy *baseline);
const struct saved_build *revision_of(const struct saved_problem *problem); // or NULL
bool has_other_builds(const struct saved_problem *problem);                 // besides a revision
// The strategy's result at the last point of a sweep where it has a time, or else at the first.
const struct result *last_timed(struct series sweep, const struct saved_strategy *strategy);
// Being too slow for a case beyond the judge's limits is no failure.
bool has_failed(const struct result *result);
