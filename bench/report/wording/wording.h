// Names, links and comparisons as the sections share them, with the marks of document/markup.h.
#pragma once

#include "bench/report/document/document.h"
#include "bench/run/find.h"
#include "bench/run/overview.h"
#include "bench/run/phrases.h"

// The id of a part of the page: a "strategy" or its "source", or the "families", whose name is "".
const char *id_of(const struct problem_entry *problem, const char *kind, const char *name);

const char *strategy_link(const struct problem_entry *problem,
                          const struct strategy_entry *strategy); // with its marks
const char *row_link(const struct row *row);                      // the same, for its strategy
const char *family_link(const struct bench_case *at);
const char *or_unknown(const char *fact);

// Whether they contradict each other. What is undecided contradicts nothing.
bool verdicts_differ(enum verdict one, enum verdict other);
enum tone tone_of(enum verdict verdict);

// "1.20 ms (1.15 to 1.31)", with the interval as an aside if there is one.
const char *estimate_cell(struct estimate estimate, enum unit unit);
// The row's time, or its status in a tone that says whether it is a failure.
const char *time_cell(const struct row *row);
// As finding_phrase(), with the interval as an aside.
const char *finding_cell(const struct finding *finding);
// For a column of speed-ups: "7.0× (6.3 to 7.5)"; or why the two were not compared.
const char *speedup_cell(const struct comparison *comparison);
// Ends the sentence "X is": "7.0× faster than Y.", or "tied with Y: 1.02× slower (1.01 to 1.03)."
const char *versus_sentence(const struct comparison *comparison);
// Explains it, if the comparison finds a clear difference that its rows' own figures seem to deny.
void write_note_on_direction(struct document *document, const struct comparison *comparison);
// The same, for each row's gain_of().
void write_notes_on_direction(struct document *document, const struct bench_case *at);
// Explains the signs and the bounds among the times of these cases.
void write_notes_on_times(struct document *document, struct cases cases);
// "7.6× fewer instructions" or "3.0% more cache misses"
const char *count_difference(double own, double other, const char *noun);
