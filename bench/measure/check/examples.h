// The user's own inputs with their answers, as pairs of NAME.in and NAME.out.
#pragma once

#include "bench/measure/worker/pool.h"

// Looks in GIVEN/PROBLEM, and also in GIVEN itself if that is for this problem alone.
struct pool example_pool(const struct problem *problem, const char *given, bool is_for_it_alone);
// Says what is in GIVEN that none of the pools has.
void name_unused_files(const char *given, const struct pool *pools, size_t count);
