// Watches what a strategy does to the heap, its input and its static data.
#include "bench/worker/inspect.h"

#include "bench/base/machine.h"
#include "bench/worker/timing.h"

#include <stdlib.h>
#include <string.h>

// A change during the first solve may be a constant table being filled, so it is allowed, unless
// memory was kept too.
void watch_state(struct work *work) {
  struct outcome *outcome = &work->shared->outcome;
  const uint64_t state = module_state();
  const bool kept_memory =
      outcome->leaked_bytes || (work->loaded && work->contender->module->uncounted);
  if (state != work->state && (work->shared->solves > 1 || kept_memory))
    outcome->keeps_state = true;
  work->state = state;
}

static struct heap_usage usage_in(const struct work *work) {
  return work->loaded ? work->loaded->heap_usage() : (struct heap_usage){0};
}

static void inspect_one(struct work *work) {
  struct outcome *outcome = &work->shared->outcome;
  void *input = work->pool->tasks[work->next].input;
  const size_t bytes = bytes_in_block(input), live_before = usage_in(work).live_bytes;
  void *original = allocate(bytes, 1);
  memcpy(original, input, bytes);
  solve_and_check(work, 1);
  if (memcmp(original, input, bytes) != 0) {
    outcome->status = WRONG;
    snprintf(outcome->cause, sizeof outcome->cause, "left its input changed");
  }
  free(original);

  const struct heap_usage usage = usage_in(work);
  if (work->shared->solves == 1)
    outcome->heap = usage;
  if (usage.live_bytes > live_before + outcome->leaked_bytes)
    outcome->leaked_bytes = usage.live_bytes - live_before;
}

void inspect(struct work *work) {
  enum { ALWAYS_WATCHED = 8, WATCHED_EVERY = 256 }; // static data can be large, and slow to hash
  if (work->loaded)
    work->loaded->start_counting(work->job.zeroed_heap ? 0 : heap_filler);
  watch_state(work);
  for (size_t n = 1; n <= work->job.count && work->shared->outcome.status == OK; n++) {
    inspect_one(work);
    if (n <= ALWAYS_WATCHED || n % WATCHED_EVERY == 0)
      watch_state(work);
  }
  watch_state(work);
}
