// Finding the right answers to a pool.
#pragma once

#include "bench/measure/plan/plan.h"

// A job in which the reference answers the pool, from the first input on, until it is too slow on
// one or has used up that many seconds.
struct job *reference_job(const struct pool *pool, double seconds);
// How many inputs that job answered. If the reference itself has failed, this ends the program.
size_t count_answers(const struct job *job);

// Makes each case's pool, with its answers. Where the reference is too slow, the problem's default
// strategy gives them once it has passed the check, and the others must agree with it; failing
// that, the last contender that can. If none can, the pool is left empty.
void make_pools(const struct plan *plan, struct cases cases);
