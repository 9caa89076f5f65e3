// From samples to medians, ratios, ranks and exponents.
#pragma once

#include "bench/model/results.h"

void summarise(struct run *run);

// One row's time over another's, round by round. NAN unless both are there and OK.
struct estimate paired(const struct bench_case *bench_case, const struct row *numerator,
                       const struct row *denominator);

// "faster", "slower" or "tie": how a row stands against its base; or NULL if it has none.
const char *verdict_on(const struct row *row);
// The same against the run's own build, or "same-code".
const char *versus_verdict_on(const struct row *row);
// "1.11× (1.03 to 1.78)".
const char *describe_ratio(struct estimate ratio);
// An exponent with no more digits than are known: "flat", "2.0", "1.8 to 2.3" or "about 2".
const char *describe_growth(struct estimate exponent);

// remarks.c: the noise floor and warnings, how the builds compare, and the findings of
// --fail-slower.
void make_remarks(struct run *run);
