// The sections on one problem's strategies, in the run's own build.
#pragma once

#include "bench/report/wording/wording.h"

// answer.c: the one short table, and the sentence that says which strategy is the fastest.
void write_answer(struct document *document, const struct problem_entry *problem);

// order.c: whether that holds on the other families, and on the page who overtakes whom.
void write_order(struct document *document, const struct problem_entry *problem);

// cases.c: every figure of the main suite.
void write_cases(struct document *document, const struct problem_entry *problem);

// ideas.c: a card for each strategy.
void write_ideas(struct document *document, const struct problem_entry *problem);

// counts.c
void write_counts(struct document *document, const struct problem_entry *problem);
// One thing in the counts that sets the fastest strategy apart, if there are any.
void write_reason(struct document *document, const struct problem_entry *problem);
// What the counts say about a strategy against the one that it improves on; NULL without counts.
const char *counts_sentence(const struct problem_entry *problem,
                            const struct strategy_entry *strategy);
// Its first row with counts, or NULL.
struct row *first_counted(const struct problem_entry *problem,
                          const struct strategy_entry *strategy);

// sweeps.c: the plots or the times, and where each step pays; and the times alone.
void write_sweeps(struct document *document, const struct problem_entry *problem);
void write_sweep_times(struct document *document, const struct cases *sweep);

// source.c: on the page alone. A file that has several strategies is shown once.
void write_sources(struct document *document, const struct problem_entry *problem);
