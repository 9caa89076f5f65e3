// The sections that a reader needs in order to understand the figures, and to trust them.
#pragma once

#include "bench/report/wording/wording.h"

// alerts.c

// What may distort the figures of the problem's strategies, in any build.
void write_marks(struct document *document, const struct problem_entry *problem);
// With the inputs, and the commands that repeat them.
void write_failures(struct document *document, const struct run *run);
void write_notes_and_warnings(struct document *document, const struct run *run);

// problem.c: the rules, the input's format, the limits, and the families that the run used.
void write_problem(struct document *document, const struct problem_entry *problem);

// trust.c: the method and its limits; and the machine, the builds and how to repeat the run.
void write_trust(struct document *document, const struct run *run);
void write_run_facts(struct document *document, const struct run *run);
// The machine and the seed, in one sentence.
const char *conditions_of(const struct run *run);
