// Making the inputs of pools, whose tasks have their recipes. A family may crash, hang or take all
// the memory, so a worker tries it before this process does.
#pragma once

#include "bench/measure/worker/job.h"

// A flexible pool ends after `enough_bytes`, unless that is 0.
struct job *making_job(const struct pool *pool, double most_bytes, size_t enough_bytes);
// Makes the inputs that the finished job has made, and returns NULL. If it has failed, this empties
// the pool, and returns why, as a sentence without its full stop.
const char *take_inputs(struct pool *pool, const struct job *job);

// The options with which a command makes that input again: " --family F --size N --seed S".
const char *recipe_flags(const struct problem *problem, const struct task *task);
// "from shuffled, with size 17 and seed 3"
const char *recipe_phrase(const struct problem *problem, const struct task *task);
