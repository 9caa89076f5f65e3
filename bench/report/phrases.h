// How a name or a figure is worded: the same in sentences, tables and plots.
#pragma once

#include "bench/report/findings.h"
#include "bench/report/markup.h"

const char *whole_phrase(double value);                    // "12,345"
const char *count_phrase(double value);                    // "12,345", "1.23 million"
const char *plural_phrase(double count, const char *noun); // "1 input", "8 inputs"
const char *factor_phrase(double factor);                  // "1.23×", "1,234×"
const char *share_phrase(double share);                    // "73%", "under 1%"
const char *interval_phrase(struct estimate ratio);        // "5.83 to 6.70", or ""
const char *list_phrase(struct words items);               // "a, b and c"
const char *shape_phrase(const struct saved_problem *problem, double size, double steps);
const char *swept_noun(const struct saved_case *point); // "moves"
// "1 move", "board side 49"; `values` may be a range.
const char *swept_phrase(const struct saved_case *point, const char *values);

// A strategy with a caveat carries † or ‡ wherever it is named.
extern const char keeps_state_caveat[], uncounted_caveat[];
const char *mark_signs(struct marks marks);
const char *marked_name(const struct saved_strategy *strategy);
const char *strategy_link(const struct saved_strategy *strategy);
const char *family_link(const struct saved_family *family);

const char *status_phrase(const struct result *result); // "crashed", "not run"
const char *time_phrase(const struct result *result);   // or the status, if it has no time
const char *ordinal_phrase(size_t rank);                // "2nd"
const char *rank_phrase(const struct result *result);   // "2nd", "joint 1st"

// "5.96× faster (5.83 to 6.70)", "the same within 3%", "undecided (...)" or "not compared".
const char *verdict_phrase(struct comparison comparison);
// The same for a plot, which shows the interval itself: "5.96×", "1.58× slower", "undecided".
const char *verdict_label(struct comparison comparison);
// With the baseline: "5.96× faster (5.83 to 6.70) than plain".
const char *versus_phrase(struct comparison comparison);
// Why two builds of a strategy were not compared: "new", "crashed before", "too-slow now".
const char *why_not_compared(const struct result *other);
const char *timed_noun(const struct saved_run *run); // "solve" or "process"
const char *sweep_name(struct series sweep);         // "size", "steps" or "setting"
