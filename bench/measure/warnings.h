// What a summarised run has to say besides its figures.
#pragma once

#include "bench/measure/plan/plan.h"

// Adds a warning for whatever puts a shown verdict in doubt, and a note on whether the order of the
// strategies differs between builds.
void add_warnings(const struct plan *plan);
