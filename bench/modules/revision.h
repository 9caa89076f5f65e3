// The other side of --against: a revision's strategies, with its own heap.c, isa.c and flags.
#pragma once

#include "bench/model/results.h"

// Unpacks the revision in the work folder. Failure ends the program.
struct build revision_build(const char *revision);
// The names of the revision's strategies for one problem.
struct words strategies_at(const struct build *revision, const struct problem *problem);

// Whether building `then` would only repeat the module that `now` has: both come from the same
// Makefile and flags, and from the same text in every file that the compiler read.
bool has_same_sources(const struct contender *now, const struct contender *then);
// What differs at the revision and yet serves both sides in today's version; or NULL. `then` must
// have its module.
const char *files_not_compared(const struct contender *then);
