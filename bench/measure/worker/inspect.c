// Watches what a strategy does to the heap, its input and its static data.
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
  struct allocator ledger = through_ledger;
  ledger.note_mapping = note_mapping;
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
  const size_t solves = work->shared->solves + (outcome->status == WRONG);
  if (state != work->state && (solves > 1 || may_keep_memory))
    outcome->marks.keeps_state = true;
  work->state = state;
}

static size_t watched_bytes(const struct pool *pool, struct block block) {
  return pool->is_guarded ? ledger_room_for(block.bytes) : block.bytes;
}

static uint8_t *snapshot_of(const struct pool *pool, const struct task *task) {
  size_t bytes = 0;
  for (size_t i = 0; i < task->block_count; i++)
    bytes += watched_bytes(pool, task->blocks[i]);
  uint8_t *snapshot = allocate(bytes, 1);
  uint8_t *at = snapshot;
  for (size_t i = 0; i < task->block_count; i++) {
    memcpy(at, task->blocks[i].start, watched_bytes(pool, task->blocks[i]));
    at += watched_bytes(pool, task->blocks[i]);
  }
  return snapshot;
}

// The first byte of the input that is not as it was, or NULL.
static const uint8_t *first_change(const struct pool *pool, const struct task *task,
                                   const uint8_t *snapshot) {
  for (size_t i = 0; i < task->block_count; i++) {
    const uint8_t *now = task->blocks[i].start;
    const size_t bytes = watched_bytes(pool, task->blocks[i]);
    for (size_t at = memcmp(now, snapshot, bytes) == 0 ? bytes : 0; at < bytes; at++)
      if (now[at] != snapshot[at])
        return &now[at];
    snapshot += bytes;
  }
  return NULL;
}

static const char *describe_change(const struct pool *pool, const struct task *task,
                                   const uint8_t *change) {
  for (size_t i = 0; i < task->output_count; i++) {
    const struct gridbench_output *declared = &task->outputs[i].declared;
    const size_t offset = (uintptr_t)change - (uintptr_t)declared->start;
    if (offset / declared->element_size == declared->count)
      return text("wrote past the end of %s, whose OUTPUT or SCRATCH ends before element %zu",
                  declared->name, declared->count);
  }
  if (has_text_form(pool->problem->format))
    return "left its input changed";
  return "left its input changed; a family must declare what strategies write, with "
         "OUTPUT(pointer, count) or SCRATCH(pointer, count)";
}

// A change to the input explains more than the wrong answer that may come with it.
static void inspect_one(struct work *work) {
  struct outcome *outcome = &work->shared->outcome;
  const struct pool *pool = work->job->pool;
  const struct task *task = &pool->tasks[work->next];
  const size_t live_before = ledger_usage().live_bytes;
  uint8_t *snapshot = snapshot_of(pool, task);
  solve_in_windows(work, 1);
  restore_outputs(task);
  const uint8_t *change = first_change(pool, task, snapshot);
  if (change) {
    work->shared->solves = work->shared->solves_before_task;
    outcome->status = WRONG;
    snprintf(outcome->cause, sizeof outcome->cause, "%s", describe_change(pool, task, change));
  }
  free(snapshot);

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
