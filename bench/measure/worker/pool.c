// Grows and frees a pool.
#include "bench/measure/worker/pool.h"

#include "bench/base/system.h"
#include "inputs/memory.h"

#include <stdlib.h>

void pool_add(struct pool *pool, struct task task) {
  heed_interrupt();
  const bool full = (pool->count & (pool->count - 1)) == 0; // the room doubles
  if (full)
    pool->tasks = realloc(pool->tasks, (2 * pool->count + 1) * sizeof task);
  if (!pool->tasks)
    out_of_memory();
  pool->tasks[pool->count++] = task;
}

void pool_free(struct pool *pool) {
  for (size_t i = 0; i < pool->count && !pool->borrowed; i++)
    free(pool->tasks[i].input);
  free(pool->tasks);
  pool->tasks = NULL;
  pool->count = 0;
}
