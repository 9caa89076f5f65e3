// Finding the right answers to a pool.
#pragma once

#include "bench/measure/plan/plan.h"

// The contender that a strategy of the problem is, though it may not be among those that are timed.
struct contender *contender_for(const struct plan *plan, const struct module *module);

// A job in which the contender, or with NULL the reference function, answers the pool from the
// first input on, until it is too slow on one or has used up that many seconds.
struct job *answering_job(const struct contender *contender, struct pool *pool, double seconds);
// How many inputs that finished job has answered. A contender that has crashed or hung gets the
// fault; if the reference function has, this ends the program.
size_t count_answers(struct contender *contender, const struct job *job);
