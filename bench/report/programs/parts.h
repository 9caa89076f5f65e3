// The parts of the section on whole programs.
#pragma once

#include "bench/report/wording/wording.h"
#include "bench/run/programs.h"

// For `gridbench try`. `folder` is where the attachments are, or NULL if there are none.
void print_programs(const struct run *run, const char *folder);
// The one warning about what the run could not settle, or NULL.
const char *programs_doubts(const struct run *run);

// These two name files as being in `folder`, or link to them if that is NULL.

// programs.c: the whole section, with the run's warnings.
void write_programs(struct document *document, const struct run *run, const char *folder);
// outcomes.c: how each program failed, with the input and both answers or with the compiler's
// message; and then who passed, and who is within the judge's limits.
void write_outcomes(struct document *document, const struct run *run, const char *folder);

// standings.c

// Who is faster. One program alone gets no sentence.
struct words standing_sentences(const struct run *run);
// Whether any two programs differ clearly.
bool has_any_rank(const struct run *run);
