// The endless, seeded series of inputs that finds wrong answers: every family at its smallest,
// then small inputs, then every family at the judge's maximum, then a mixture. Small ones lead
// because they make the best counterexamples.
#pragma once

#include "inputs/format.h"

// With `stray`, some go past the judge's limits or break its guarantees; otherwise none does.
void *nth_trial(const struct format *format, uint64_t seed, size_t n, bool stray);

// The small ones end at the first, and by the second every kind has had its turn.
enum { SMALL_TRIALS = 100 };
size_t trials_of_every_kind(const struct format *format);
