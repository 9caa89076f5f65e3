// Timing, in paired rounds.
#pragma once

#include "bench/model/results.h"

// Fills in every row's slices. The cases take turns, so that each one's rounds are spread over the
// whole run, and no spell of a busy neighbour or a hot CPU falls on one alone.
void measure(struct run *run);
