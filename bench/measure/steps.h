// The steps from the options to checked samples, in their order. Each has a file of its own.
#pragma once

#include "bench/measure/pool.h"
#include "bench/model/results.h"

// lineups.c: the named problem, or all that the options leave something of, with the strategies
// and builds asked for. Every module is known to load. Each lineup has room for one more contender.
void choose_lineups(struct run *run, const char *problem_name);

// plan.c: the main suite, and then the sweeps, unless the options rule them out.
void plan_cases(struct run *run, bool with_sweeps);

// check.c: holds every contender against the known answers, and the reference on a few trials.
void check_before_timing(struct run *run);
struct pool known_pool(const struct problem *problem);
// Generated inputs, some past the judge's limits, with the reference's answers.
struct pool trial_pool(const struct problem *problem, uint64_t seed, size_t trials);
// Holds the contender against the pool's answers. Once an input past the judge's limits is too
// slow, it and the larger ones are skipped: returns how many, and sets `too_slow_at` unless NULL.
size_t examine(struct contender *contender, struct pool *pool, struct shape *too_slow_at);

// measure.c: fills in every row's slices. The cases take turns, so that each one's rounds are
// spread over the whole run, and no spell of a busy neighbour or a hot CPU falls on one alone.
void measure_cases(struct run *run);

// explain.c: gives costs to the own build's rows on each problem's first family, or on those that
// were asked for. Sets run->not_counted if any has none, as the slowest do unless `at_any_cost`.
void count_costs(struct run *run, bool at_any_cost);
const char *obstacle_to_counting(void); // or NULL
