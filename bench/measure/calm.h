// Which slices count. Only the probes decide that, and never a strategy's own time.
#pragma once

#include "bench/model/results.h"

// A comparison needs this many rounds in which both of its slices count.
enum { ENOUGH_CALM_ROUNDS = 12 };

// Sets aside each slice whose probe was slow beside the run's fastest probes so far.
void mark_disturbed_slices(struct run *run);

// Where two rows have too few calm rounds in common, lets their calmest disturbed ones count too.
// So a machine that is never calm still gets its verdicts.
void count_calmest_where_too_few(struct run *run);
