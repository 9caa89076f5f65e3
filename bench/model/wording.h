// Estimates and verdicts in words, for the terminal, the page and comparison.md alike.
#pragma once

#include "bench/model/stats.h"

// "1.11× (1.03 to 1.78)".
const char *describe_ratio(struct estimate ratio);
// "111× slower (108 to 114)", "4.1% faster (3.5 to 4.8)", "only 2.0% slower (1.6 to 2.4)",
// "the same within 3%", "undecided (1.14× slower to 3.2% faster)" or "not compared".
const char *describe_speedup(struct estimate speedup, double margin);
// As the CSV files have it: "faster", "slower" or "tie"; or NULL if nothing was compared.
const char *verdict_name(enum verdict verdict);
// And the kind of tie: "same", "small" or "undecided"; or NULL if it is none.
const char *tie_name(enum verdict verdict);

// Whether the time does not grow along a sweep, as far as its exponent can tell.
bool is_flat(struct estimate exponent);
// An exponent with no more digits than are known: "flat", "2.0", "1.8 to 2.3" or "about 2".
// NULL if there is none.
const char *describe_growth(struct estimate exponent);
