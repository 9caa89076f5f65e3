// The steps of load_run(), in their order, and the look-ups that they share.
#pragma once

#include "bench/report/saved.h"

// Takes only the problems, strategies, families and builds that have a row in the summary.
void load_catalog(struct saved_run *run, const struct table *summary);
void load_summary(struct saved_run *run, const struct table *summary);
void load_samples(struct saved_run *run);
void load_profile(struct saved_run *run);
void load_sources(struct saved_run *run);
void load_rules(struct saved_run *run);

// Each gives NULL if there is none.
struct saved_problem *saved_problem_named(const struct saved_run *run, const char *name);
struct saved_strategy *saved_strategy_named(const struct saved_problem *problem, const char *name);
const struct saved_family *saved_family_named(const struct saved_problem *problem,
                                              const char *name);
const struct saved_build *saved_build_named(const struct saved_problem *problem, const char *name);
// The result that a row of summary.csv, samples.csv or profile.csv is about.
struct result *result_for(const struct saved_run *run, const struct record *record);

// Calls `visit` for every result that has a time.
void each_timed_result(const struct saved_run *run,
                       void (*visit)(struct result *result, void *context), void *context);
