// Trials are the generated inputs that answers are checked on. They form an endless, seeded series:
// every family at its smallest, then small inputs, then every family at the judge's maximum, then a
// mixture. Small ones lead because they make the best counterexamples.
#pragma once

#include "inputs/format.h"

// With `stray`, some go past the judge's limits or break its guarantees; otherwise none does.
void *nth_trial(const struct format *format, uint64_t seed, size_t n, bool stray);

enum { SMALL_TRIALS = 100 }; // how many small ones come first
// How many trials it takes until every kind has come up.
size_t trials_of_every_kind(const struct format *format);
