// Looking things up in a run. What is not there is NULL. Nothing here judges anything.
#pragma once

#include "bench/run/run.h"

struct problem_entry *problem_named(const struct run *run, const char *name);
// `name` may be NULL, as it is in `builds_on`.
struct strategy_entry *strategy_named(const struct problem_entry *problem, const char *name);
struct family_entry *family_named(const struct problem_entry *problem, const char *name);
const struct build *build_named(const struct run *run, const char *name);
struct source_file *source_named(const struct run *run, const char *name);
const char *attachment_named(const struct run *run, const char *name); // its content

const struct build *own_build(const struct run *run);
const struct build *revision_of(const struct run *run);

// Every problem's main suite, then the small suites, and then every sweep.
struct cases all_cases(const struct run *run);
// The case of the main suite that has the same family.
const struct bench_case *main_case_of(const struct bench_case *at);
// The size, the steps or the setting, whichever the case's sweep varies.
int64_t swept_value(const struct bench_case *at);
// The family as `gen` takes it: in a sweep of its setting, with that case's value.
const char *family_as_typed(const struct bench_case *at);

// `strategy` may be NULL.
struct row *row_of(const struct bench_case *at, const struct strategy_entry *strategy,
                   const struct build *build);
struct row *own_row_of(const struct bench_case *at, const struct strategy_entry *strategy);
// Being too slow for a case beyond the judge's limits is no failure.
bool has_failed(const struct row *row);
// "cached-groups", "cached-groups at HEAD" or "cached-groups built by clang -O2".
const char *label_of(const struct strategy_entry *strategy, const struct build *build);
// Those of the strategy in the run's own build, in any case.
struct marks marks_of(const struct problem_entry *problem, const struct strategy_entry *strategy);

// The run's comparison of two rows, turned round if need be so that it is about `subject`. It is
// NOT_COMPARED if there is none, or if either row is NULL.
struct comparison comparison_of(struct row *subject, struct row *baseline);
// The row against that of the strategy which it builds on, in the same build.
struct comparison step_of(struct row *row);
// Those of one kind in the main and small suites, in order.
struct comparisons comparisons_of_kind(const struct run *run, enum comparison_kind kind);
// What a comparison is shown by: its mean if that is the larger loss, or else its usual input.
const struct finding *leading_finding(const struct comparison *comparison);
// Whether it is FASTER or SLOWER.
bool is_clear(enum verdict verdict);
enum verdict opposite(enum verdict verdict); // the same, said of the baseline

// The rows that have a time in the run's own build: by rank, and within a rank by ratio.
struct rows ranking_of(const struct bench_case *at);
// The first row with a time in the run's own build that another strategy builds on, or else the
// first with a time.
struct row *plainest_in(const struct bench_case *at);
// What a tuned strategy is set against: the plain one with the same idea, or else its base.
const struct strategy_entry *untuned_version_of(const struct problem_entry *problem,
                                                const struct strategy_entry *strategy);

// A row's costs, added up by function, the most instructions first. They have no file or line.
struct line_costs costs_by_function(const struct row *row);
