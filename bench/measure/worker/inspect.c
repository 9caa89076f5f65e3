// Watches what a strategy does to the heap, its input and its static data.
#include "bench/base/machine.h"
#include "bench/measure/worker/work.h"
#include "inputs/memory.h"

// For the allocator's calls, which have no context.
static struct outcome *watched;

static void note_overrun(size_t bytes) {
  snprintf(watched->cause, sizeof watched->cause, "wrote past the end of a block of %zu bytes",
           bytes);
  abort();
}

static void note_refusal(void) {
  watched->out_of_memory = true;
}

static void note_mapping(void) {
  watched->marks.uncounted = true;
}

static void watch_heap(const struct work *work) {
  static const struct allocator ledger = {.allocate = ledger_allocate,
                                          .allocate_zeroed = ledger_allocate_zeroed,
                                          .allocate_aligned = ledger_allocate_aligned,
                                          .reallocate = ledger_reallocate,
                                          .release = ledger_release,
                                          .note_mapping = note_mapping};
  watched = &work->shared->outcome;
  ledger_start((struct ledger_rules){.filler = work->job->zeroed_heap ? 0 : RUBBISH,
                                     .on_overrun = note_overrun,
                                     .on_refusal = note_refusal});
  if (work->module)
    work->module->use_allocator(&ledger);
}

// A change during the first solve may be a constant table being filled. So it is allowed, unless
// the strategy may have kept memory too.
void watch_state(struct work *work) {
  struct outcome *outcome = &work->shared->outcome;
  const uint64_t state = module_state();
  const bool may_keep_memory = outcome->leaked_bytes > 0 || outcome->marks.uncounted;
  if (state != work->state && (work->shared->solves > 1 || may_keep_memory))
    outcome->marks.keeps_state = true;
  work->state = state;
}

static void inspect_one(struct work *work) {
  struct outcome *outcome = &work->shared->outcome;
  void *input = work->job->pool->tasks[work->next].input;
  const size_t bytes = bytes_in_block(input);
  const size_t live_before = ledger_usage().live_bytes;
  void *original = allocate(bytes, 1);
  memcpy(original, input, bytes);
  solve_and_check(work, 1);
  if (memcmp(original, input, bytes) != 0) {
    outcome->status = WRONG;
    snprintf(outcome->cause, sizeof outcome->cause, "left its input changed");
  }
  free(original);

  const struct heap_usage usage = ledger_usage();
  if (work->shared->solves == 1)
    outcome->heap = usage;
  if (usage.live_bytes > live_before + outcome->leaked_bytes)
    outcome->leaked_bytes = usage.live_bytes - live_before;
}

void inspect(struct work *work) {
  enum { ALWAYS_WATCHED = 8, WATCHED_EVERY = 256 }; // static data can be large, and slow to hash
  watch_heap(work);
  work->state = module_state();
  for (size_t n = 1; n <= work->job->count && work->shared->outcome.status == OK; n++) {
    inspect_one(work);
    if (n <= ALWAYS_WATCHED || n % WATCHED_EVERY == 0)
      watch_state(work);
  }
  watch_state(work);
}
