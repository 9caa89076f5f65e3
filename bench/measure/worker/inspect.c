// Watches what a strategy does to the heap, its input and its static data.
#include "bench/base/machine.h"
#include "bench/measure/worker/work.h"

// Code that reads a new block before it has written to it will go wrong on this.
enum { RUBBISH = 0xa5 };

// A change during the first solve may be a constant table being filled. So it is allowed, unless
// the strategy may have kept memory too.
void watch_state(struct work *work) {
  struct outcome *outcome = &work->shared->outcome;
  const struct module *module = work->job->module;
  const uint64_t state = module_state();
  const bool may_keep_memory = outcome->leaked_bytes > 0 || (module && module->uncounted);
  if (state != work->state && (work->shared->solves > 1 || may_keep_memory))
    outcome->keeps_state = true;
  work->state = state;
}

static struct heap_usage usage_so_far(const struct work *work) {
  return work->job->module ? module_heap_usage() : (struct heap_usage){0};
}

static void inspect_one(struct work *work) {
  struct outcome *outcome = &work->shared->outcome;
  void *input = work->job->pool->tasks[work->next].input;
  const size_t bytes = bytes_in_block(input);
  const size_t live_before = usage_so_far(work).live_bytes;
  void *original = allocate(bytes, 1);
  memcpy(original, input, bytes);
  solve_and_check(work, 1);
  if (memcmp(original, input, bytes) != 0) {
    outcome->status = WRONG;
    snprintf(outcome->cause, sizeof outcome->cause, "left its input changed");
  }
  free(original);

  const struct heap_usage usage = usage_so_far(work);
  if (work->shared->solves == 1)
    outcome->heap = usage;
  if (usage.live_bytes > live_before + outcome->leaked_bytes)
    outcome->leaked_bytes = usage.live_bytes - live_before;
}

void inspect(struct work *work) {
  enum { ALWAYS_WATCHED = 8, WATCHED_EVERY = 256 }; // static data can be large, and slow to hash
  if (work->job->module)
    work->code->start_counting(work->job->zeroed_heap ? 0 : RUBBISH);
  work->state = module_state();
  for (size_t n = 1; n <= work->job->count && work->shared->outcome.status == OK; n++) {
    inspect_one(work);
    if (n <= ALWAYS_WATCHED || n % WATCHED_EVERY == 0)
      watch_state(work);
  }
  watch_state(work);
}
