// The endless, seeded series of inputs that finds wrong answers: every family at its smallest,
// then small inputs, then every family at the judge's maximum, then a mixture. Small ones lead
// because they make the best counterexamples, and any long prefix covers every kind.
#pragma once

#include "inputs/format.h"

// With `stray`, some go past the judge's limits or break its guarantees; otherwise none does.
void *nth_trial(const struct format *format, uint64_t seed, size_t n, bool stray);
