// What a problem's figures come to, for the words and the plots alike.
#pragma once

#include "bench/run/run.h"

// Whether any strategy was seen to take memory in the main suite, in the run's own build.
bool takes_memory(const struct problem_entry *problem);

// The comparison on the usual input. A side that was stopped is slower than one that finished under
// its bound; the speed-up is then the least change that the bound allows, and has no interval.
struct finding finding_with_bounds(const struct comparison *comparison);
// The side that is too slow to time, if just one is; or NULL.
const struct row *stopped_side(const struct comparison *comparison);

// The row against the one that it builds on, or against the plainest if that one has no time. The
// baseline is NULL for the plainest itself.
struct comparison gain_of(struct row *row);
// The run's own rows from the slowest to the fastest. Those that were stopped come first, and those
// that failed are left out.
struct rows slowest_first(const struct bench_case *at);
// The strategy's largest loss against the revision, in any case; or NULL.
const struct comparison *worst_loss_of(const struct problem_entry *problem,
                                       const struct strategy_entry *strategy);
