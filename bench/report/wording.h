// Names, links and comparisons as the sections share them, with the marks of document/markup.h.
#pragma once

#include "bench/plots/plots.h"
#include "bench/report/document/document.h"
#include "bench/run/find.h"
#include "bench/run/phrases.h"

// Ids on the page. `family` is NULL for a table of the whole problem.
const char *strategy_id(const struct problem_entry *problem, const struct strategy_entry *strategy);
const char *family_id(const struct problem_entry *problem, const struct family_entry *family);
const char *table_id(const struct problem_entry *problem, const char *kind,
                     const struct family_entry *family);

const char *strategy_link(const struct problem_entry *problem,
                          const struct strategy_entry *strategy); // with its marks
const char *row_link(const struct row *row);                      // the same, for its strategy
const char *family_link(const struct bench_case *at);
const char *case_shape(const struct bench_case *at); // "board side 49 and 100 spells"
const char *or_unknown(const char *fact);

// Shows the plot, if there is one, with a link to that kind of table. `family` and
// `table_kind` may be NULL.
void show_plot(struct document *document, struct plots plots, const struct problem_entry *problem,
               const char *kind, const struct family_entry *family, const char *table_kind);

// The row against the one that it builds on, or against the plainest if that one has no time. The
// baseline is NULL for the plainest itself.
struct comparison gain_of(struct row *row);
// Whether they contradict each other. What is undecided contradicts nothing.
bool verdicts_differ(enum verdict one, enum verdict other);
enum tone tone_of(enum verdict verdict);

// As finding_phrase(), with the interval as an aside.
const char *finding_cell(const struct finding *finding);
// For a column of speed-ups: "7.0× (6.3 to 7.5)"; or why the two were not compared.
const char *speedup_cell(const struct comparison *comparison);
// To follow "X is": "7.0× faster (6.3 to 7.5) than Y", or "tied with Y: 2.0% slower (1.6 to 2.4)".
const char *versus_phrase(const struct comparison *comparison);
// Whether the comparison finds a difference that the two rows' own times or ratios seem to deny.
bool rows_point_the_other_way(const struct comparison *comparison);
// If so, a sentence that says why, with a space in front; or else "".
const char *note_on_direction(const struct comparison *comparison);
// The same as a paragraph, for a table that has the comparison and both rows.
void write_note_on_direction(struct document *document, const struct comparison *comparison);
