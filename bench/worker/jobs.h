// The inside of a worker.
#pragma once

#include "bench/worker/job.h"

// Loads the contender and does the job. The outcome is left in `work->shared`.
void do_job(struct work *work);
