// The watch on how a strategy behaves.
#pragma once

#include "bench/worker/job.h"

// Solves the job's tasks while watching the heap, the input and the static data.
void inspect(struct work *work);

// Sets `keeps_state` in the outcome if the module's static data has changed since the last look.
void watch_state(struct work *work);
