// The parts of the section on whole programs.
#pragma once

#include "bench/report/wording/wording.h"
#include "bench/run/programs.h"

// For `gridbench try`. `folder` is where the attachments are, or NULL if there are none.
void print_programs(const struct run *run, const char *folder);
// The one warning about what the run could not settle, or NULL.
const char *programs_doubts(const struct run *run);

// These three name files as being in `folder`, or link to them if that is NULL.

// programs.c: the whole section, with the run's warnings.
void write_programs(struct document *document, const struct run *run, const char *folder);
// outcomes.c: who passed and who failed, who is within the judge's limits and who is not.
void write_outcomes(struct document *document, const struct run *run, const char *folder);
// How each program failed, with the input and both answers, or with the compiler's message.
void write_program_failures(struct document *document, const struct run *run, const char *folder);

// standings.c

// Who is faster by this measure. One program alone gets no sentence.
struct words standing_sentences(const struct run *run, enum measure measure);
// "1.20 ms (1.15 to 1.31)", "in the noise (under 30.0 µs)" or "too few rounds".
const char *cost_phrase(struct estimate cost, enum unit unit);
