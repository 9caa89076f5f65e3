// A run in words and pictures: all that the commands ask of this folder.
#pragma once

#include "bench/report/document/document.h"

// Standard output has these parts, in this order. The first needs only the main suite.

// What the user has asked to see, besides one short table for each problem.
struct detail {
  bool every_case; // --full, --family or --input
  bool sweeps;     // --full, --sweep or --family
  bool counts;     // --full or --explain
};

// The ranking or the builds or the changes since a revision, with the marks and the machine.
void print_main_suite(const struct run *run, struct detail detail);
// The sweeps and counts that were asked for, and then the notes, warnings and failures.
void print_the_rest(const struct run *run, struct detail detail);
// With a revision, the last line: the verdict, and why if it is undecided.
void print_verdict(const struct run *run);

// With a revision: a sentence for each comparison that fails the gate, for run->slowdowns.
struct words describe_slowdowns(const struct run *run);
// With a revision: comparison.md.
const char *note_text(const struct run *run);

// Loads the folder's run, and publishes its plots, index.html and summary.md. `formats` is NULL,
// or "png", "pdf" or both with a comma. Returns NULL, or a message that says why there is no page.
const char *draw_report(struct folder *folder, const char *formats);
// Prints where a folder's page is, as a link that a terminal can open.
void print_page_address(const char *folder);
// The SUMMARY or the PAGE. `style` is the latter's CSS.
const char *page_text(const struct run *run, enum destination destination, struct plots plots,
                      const char *style);

// For `gridbench try`.

// `folder` is where the attachments are, or NULL if there are none.
void print_programs(const struct run *run, const char *folder);
// The one warning about what the run could not settle, or NULL.
const char *programs_doubts(const struct run *run);

// For `gridbench compare`.

// The run has one problem. Sets `subject` against each other row: a strategy in the run's own build
// (its base, or OLD), or its own older version, in a REVISION_BUILD whose name and description say
// which that is. A row's `timed_inputs` says how much of the pool its rounds saw.
void print_comparison(const struct run *run, const struct strategy_entry *subject);
// Two saved runs' speed-ups side by side. The names are the folders as they were typed.
void print_two_runs(const struct run *older, const char *older_name, const struct run *newer,
                    const char *newer_name);
