// A worker is a new process that loads one module, does one job on a pool, and ends. So a crash, a
// hang or a damaged heap is blamed on the right one, and no two slices share a process's luck.
#pragma once

#include "bench/measure/worker/job.h"

// Fills in each job's outcome. It uses every core, so it is not for timed slices.
void run_jobs(struct jobs jobs);
struct outcome run_job(struct job job);

// No answer in this time, to an input that its pool is patient with, is a hang. Like every limit on
// one solve, it is multiplied by the environment's GRIDBENCH_PATIENCE, if that is set.
double hang_seconds(void);
