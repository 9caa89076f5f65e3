// Making a task's input from its recipe, while watching what the family takes and declares.
#pragma once

#include "bench/measure/worker/pool.h"

// Makes the inputs of all the pool's tasks. The family's code runs in this process, so a worker
// must have made them first, in a MAKE job.
void make_inputs(struct pool *pool);
