// Which rows of a case play its next round. Each function fills in `playing`, by row, and returns
// whether any does.
#pragma once

#include "bench/model/results.h"

// All, except that a strategy which has not changed since the revision gets only a few rounds.
bool choose_first_players(const struct bench_case *at, bool *playing);

// The two sides of every comparison that more rounds could still change.
bool choose_extra_players(const struct run *run, const struct bench_case *at, bool *playing);
