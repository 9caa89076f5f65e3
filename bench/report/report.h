// A run in words and pictures: what the commands ask of this folder. Those for `compare` and
// `try` are at the top of the two headers below.
#pragma once

#include "bench/report/changes/changes.h"
#include "bench/report/programs/parts.h"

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
