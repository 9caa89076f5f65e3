// Getting a case ready to be timed.
#pragma once

#include "bench/model/results.h"
#include "bench/worker/job.h"

// Makes the case's inputs and their answers. Each row learns how many solves fill a slice and how
// much memory it needs, or else that it is too slow. The caller frees the pool.
struct pool prepare_case(struct bench_case *at, uint64_t seed);

// A job that times `count` inputs from `first` on, in a heap that is laid out by `layout`. It warms
// up on the inputs before those, so that the branch predictor has not just seen the timed ones.
struct job timing_job(const struct pool *pool, const struct row *row, size_t first, size_t count,
                      size_t layout);
