// From samples to medians, ratios, ranks, exponents, the noise floor and warnings.
#pragma once

#include "bench/results.h"

void summarise(struct run *run);

// "faster", "slower" or "tie": how an entry that has a base stands against it.
const char *verdict_on(const struct entry *entry);
