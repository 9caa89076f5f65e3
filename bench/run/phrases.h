// Figures in words. Each fact has one form, in the terminal, the page and the plots alike.
// Ratios move between runs by more than their third digit, so they are shown with two.
#pragma once

#include "bench/run/run.h"

const char *whole_phrase(double value); // "12,345"
const char *two_digits(double value);   // "0.80", "7.0", "33", "960", "1,200"
// "7.0×" or "0.83×"; and the interval that goes with it, "(6.3 to 7.5)", or "" if there is none.
const char *ratio_phrase(struct estimate ratio);
const char *ratio_interval(struct estimate ratio);
// "7.0× faster" or "1.03× slower". Beside an interval use the first, which has the same digits.
const char *estimate_phrase(struct estimate speedup);
const char *change_phrase(double speedup);
// "7.0× faster (6.3 to 7.5)", "a tie: 1.02× slower (1.01 to 1.03)", "the same machine code" or "not
// compared". A tie always shows its estimate.
const char *finding_phrase(const struct finding *finding);
// Its two halves: "a tie: 1.02× slower"; and "(1.01 to 1.03)", "(no interval)" or "".
const char *verdict_phrase(const struct finding *finding);
const char *evidence_phrase(const struct finding *finding);
const char *tie_phrase(enum verdict verdict); // "tied with" or "undecided against"
// Beside a row's speed-up over the plainest: its strategy's remark, and "1.2× over flat-array" or
// "tied with flat-array" for its base. It may be "".
const char *remark_on(struct row *row);
// "2.3× slower than at HEAD on random over all inputs: its mean went from 4.10 µs to 9.50 µs"; or
// "" if the comparison is NULL or no loss.
const char *loss_phrase(const struct comparison *versions);
// For two versions that are NOT_COMPARED: "new", "too-slow now" or "baseline crashed".
const char *why_not_compared(const struct comparison *versions);

// An exponent with no more digits than are known: "flat", "2.0", "1.8 to 2.3" or "about 2".
// NULL if there is none.
const char *growth_phrase(struct estimate exponent);

const char *count_phrase(double value);                    // "12,345" or "1.23 million"
const char *plural_phrase(double count, const char *noun); // "1 input" or "64 inputs"
const char *share_phrase(double share);                    // "76%" or "under 1%"
const char *list_phrase(struct words items);               // "a, b and c"

// "board side 49 and 100 spells" or "1,000 numbers"
const char *shape_phrase(const struct problem_entry *problem, double size, double steps);
const char *case_shape(const struct bench_case *at);
// Its family; and in the small suite, what is smaller: "random at 1 spell".
const char *case_name(const struct bench_case *at);
// What the case's sweep varies: "board side"; and with some values: "board side 5 to 49".
const char *swept_noun(const struct bench_case *at);
const char *swept_phrase(const struct bench_case *at, const char *values);

// "1.23 ms", "2.10 ns¶" or "over 10 s"; or its status, or "not run" for NULL.
const char *time_phrase(const struct row *row);
extern const char near_call_meaning[]; // of that sign
// "1.23 GB/s" or "45.6 M", or "" if there is none to show; and its heading: "rate" or "numbers/s".
const char *rate_phrase(const struct row *row);
const char *rate_unit(const struct bench_case *at);
// "2nd" or "joint 1st"
const char *rank_phrase(const struct row *row);

// A sign for each mark, to follow a name: "†‡§" or "".
const char *mark_signs(struct marks marks);
// What each of those means: "† keeps state between solves, so its time may be too good".
struct words mark_meanings(struct marks marks);
const char *marked_name(const struct problem_entry *problem, const struct strategy_entry *strategy);

// "clang (unoptimised)", "HEAD" or, for the run's own, "gcc 12.2 -O2"
const char *build_phrase(const struct run *run, const struct build *build);
// "AMD EPYC (2 cores), gcc 12.2", and whether the run's own build is unoptimised.
const char *machine_phrase(const struct run *run);
