// From samples to medians, ratios, ranks, exponents, the noise floor and warnings.
#pragma once

#include "bench/model/results.h"

void summarise(struct run *run);

// "faster", "slower" or "tie": how a row that has a base stands against it.
const char *verdict_on(const struct row *row);
