// The pools of cases, with their right answers.
#pragma once

#include "bench/measure/plan/plan.h"

// A flexible pool has this much input: enough that a branch predictor cannot learn it.
enum { POOL_BYTES = 1 << 20 };

// Makes each case's pool, and another for each other version of a problem's file. Where the
// reference is too slow, a strategy that has passed the check gives the answers, and the others
// must agree with it: the default one, or else the last that can. If none can, the pool is left
// empty. Returns how many of the cases have inputs, since a sweep ends where they cannot be made.
size_t make_pools(const struct plan *plan, struct cases cases);
// The pool that the contender solves in that case, or NULL if its version lacks the family.
struct pool *pool_for(const struct bench_case *at, const struct contender *contender);
void free_pools(struct cases cases);
