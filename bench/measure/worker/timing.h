#pragma once

#include "bench/measure/worker/laps.h"

// More would fill the cache with their answers.
enum { MOST_SOLVES_IN_SLICE = 1 << 15 };

// Call this before any timing job. It returns the clock that will be used.
enum clock_kind prepare_timing(void);
