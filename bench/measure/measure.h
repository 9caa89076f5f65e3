// From the list of cases to timed slices.
#pragma once

#include "bench/model/results.h"

// Fills in every row's slices. The cases take turns, so that each one's rounds are spread over the
// whole run, and a busy neighbour or a hot CPU never falls on one case alone.
void measure_cases(struct run *run);
