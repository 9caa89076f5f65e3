// The sections that set code against another version or build of itself.
#pragma once

#include "bench/report/wording/wording.h"

// For the commands.

// The run has one problem. Each of `edits` stands for the same two rows on every family; one
// without a baseline gets only its times. The remarks come first.
void print_comparison(const struct run *run, struct words remarks, struct comparisons edits);
// Whether the ranking holds between two saved runs. The names are the folders as they were typed.
void print_two_runs(const struct run *first, const char *first_name, const struct run *second,
                    const char *second_name);
// With a revision: a sentence for each comparison that fails the gate, for save_run().
struct words describe_slowdowns(const struct run *run);

// change.c: one comparison of two versions.

// The larger loss leads, be it on the usual input or in the mean.
const char *change_of(const struct comparison *comparison);
// How many times as long the subject takes, by the larger of its losses.
double loss_of(const struct comparison *comparison);
// Whether the mean's verdict or figure is not nearly that of the usual input.
bool mean_tells_more(const struct comparison *comparison);
// Whether both sides were timed, but not on the whole pool.
bool lacks_mean(const struct comparison *comparison);
// A sentence on where one strategy's heap differs most from its baseline's; NULL if it is the same.
const char *heap_change_in(struct comparisons comparisons);
// A sentence on the input that suffers most, and a command that times both sides on it. Both are
// NULL unless the subject is slower and such an input is known.
struct worst_input {
  const char *sentence, *command;
};
struct worst_input worst_input_of(const struct comparison *comparison, const char *program);

// count_changes.c: the functions, and the lines, whose counts changed most. They write nothing
// unless both rows have costs.
void write_changed_functions(struct document *document, const struct comparison *comparison);
void write_changed_lines(struct document *document, const struct comparison *comparison);

// revision.c: what has changed since the revision.

// Each of today's rows in the main and small suites against the revision's, the worst first.
struct comparisons changes_in(const struct run *run);
void write_changes(struct document *document, const struct run *run);
void write_count_changes(struct document *document, const struct run *run);

// verdict.c: what that comes to, in one line; and what that line rests on.
void write_verdict(struct document *document, const struct run *run);
void write_grounds(struct document *document, const struct run *run);

// order.c: whether the ranking holds from one side to another.

struct side {
  const struct run *run;
  const struct build *build;
  const char *where; // ends a claim: "with clang -O2", or "in the first run"
};
struct sides {
  LIST_OF(struct side *);
};
// The case of the main suite, and the side's row, that go by the same names and shape; or NULL.
const struct bench_case *case_in(const struct run *run, const struct bench_case *like);
struct row *row_on(const struct side *side, const struct row *like);
// The answer, and then the failures and the changes of order.
void write_whether_the_ranking_holds(struct document *document, struct sides sides);

// builds.c: the builds of --build against the run's own.
bool has_other_builds(const struct run *run);
void write_builds(struct document *document, const struct run *run);
