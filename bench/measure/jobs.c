#include "bench/measure/jobs.h"

#include "bench/base/machine.h"
#include "bench/measure/stopwatch.h"
#include "bench/modules/compile.h"
#include "bench/modules/module.h"

#include <dlfcn.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// The timed loop. The call is through a pointer and its answer is used, so it cannot be dropped.
static void solve_and_check(void *context, size_t count) {
  struct work *work = context;
  struct shared *shared = work->shared;
  const struct task *tasks = work->pool->tasks;
  const size_t pool_size = work->pool->count;
  size_t i = work->next;
  for (; count-- > 0; i = i + 1 < pool_size ? i + 1 : 0) {
    shared->task = i;
    const int64_t answer = work->solve(tasks[i].input);
    shared->solves++;
    if (answer != tasks[i].answer) {
      shared->outcome.status = WRONG;
      shared->outcome.answer = answer;
      return;
    }
  }
  work->next = i;
}

struct reading {
  double children_ns, waited_ns;
  long sleeps;
};

static struct reading take_reading(void) {
  struct rusage self, children;
  const double waited_ns = ns_waited_for_core(getpid());
  getrusage(RUSAGE_SELF, &self);
  getrusage(RUSAGE_CHILDREN, &children);
  return (struct reading){ns_of_cpu(&children), waited_ns, self.ru_nvcsw};
}

// A slice's time is the CPU time of all its threads and children. If it slept, that may miss
// something, so it is then at least the wall time less the wait for a core.
static void time_slice(struct work *work, size_t count) {
  const struct reading before = take_reading();
  const struct timing timing = stopwatch_time(solve_and_check, work, count);
  const struct reading after = take_reading();
  const double cpu_ns = timing.cpu_ns + (after.children_ns - before.children_ns) / (double)count;
  const double own_ns = timing.wall_ns - (after.waited_ns - before.waited_ns) / (double)count;
  const bool slept = after.sleeps > before.sleeps || cpu_ns <= 0;
  work->shared->outcome.ns = slept ? fmax(cpu_ns, own_ns) : cpu_ns;
  work->shared->outcome.wall_ns = timing.wall_ns;
}

// A change during the first solve may be a constant table being filled, so it is let pass, unless
// memory was kept too.
static void watch_state(struct work *work) {
  struct outcome *outcome = &work->shared->outcome;
  const uint64_t state = work->contender->module ? module_state(work->contender->module) : 0;
  outcome->keeps_state |=
      state != work->state && (work->shared->solves > 1 || outcome->leaked_bytes);
  work->state = state;
}

static void pace(struct work *work) {
  const struct outcome *outcome = &work->shared->outcome;
  const double wanted_ns = work->job.seconds * 1e9;
  for (size_t count = 1, tried = 0; outcome->status == OK && count > 2 * tried;) {
    time_slice(work, tried = count);
    watch_state(work);
    count = (size_t)fmin(wanted_ns / fmax(outcome->ns, 1), 16 * (double)tried);
  }
}

static void inspect_one(struct work *work) {
  struct outcome *outcome = &work->shared->outcome;
  void *input = work->pool->tasks[work->next].input;
  const size_t bytes = bytes_in_block(input), live_before = heap_usage_now().live_bytes;
  void *original = memcpy(allocate(bytes, 1), input, bytes);
  solve_and_check(work, 1);
  if (memcmp(original, input, bytes) != 0) {
    outcome->status = WRONG;
    snprintf(outcome->cause, sizeof outcome->cause, "left its input changed");
  }
  free(original);

  const struct heap_usage usage = heap_usage_now();
  if (work->shared->solves == 1)
    outcome->heap = usage;
  outcome->heap.uncounted = usage.uncounted;
  if (usage.live_bytes > live_before + outcome->leaked_bytes)
    outcome->leaked_bytes = usage.live_bytes - live_before;
}

static void inspect(struct work *work) {
  if (work->job.zeroed_heap)
    heap_filler = 0;
  heap_start_counting();
  watch_state(work);
  for (size_t n = 1; n <= work->job.count && work->shared->outcome.status == OK; n++) {
    inspect_one(work);
    if (n <= 8 || n % 256 == 0) // static data can be large
      watch_state(work);
  }
  watch_state(work);
}

static void describe(const struct strategy *strategy, struct outcome *outcome) {
  snprintf(outcome->description.idea, sizeof outcome->description.idea, "%s",
           strategy->idea ? strategy->idea : "");
  snprintf(outcome->description.builds_on, sizeof outcome->description.builds_on, "%s",
           strategy->builds_on ? strategy->builds_on : "");
  outcome->description.tuned = strategy->tuned;
}

void do_job(struct work *work) {
  const struct job job = work->job;
  struct shared *shared = work->shared;
  const char *module = work->contender->module;
  const struct strategy *strategy = module
                                        ? module_load(job.second_copy ? bare_copy(module) : module)
                                        : work->contender->strategy;
  if (!strategy) {
    shared->outcome.status = CRASHED;
    snprintf(shared->outcome.cause, sizeof shared->outcome.cause, "cannot be loaded: %s",
             dlerror());
    return;
  }
  work->solve = strategy->solve;
  work->next = job.first;
  heap_misuse = shared->outcome.cause;
  switch (job.kind) {
  case DESCRIBE: describe(strategy, &shared->outcome); break;
  case INSPECT: inspect(work); break;
  case PACE: pace(work); break;
  case TIME:
    start_heap_at(job.heap_offset);
    if (job.warm_up)
      time_slice(work, job.warm_up);
    if (shared->outcome.status == OK)
      time_slice(work, job.count - job.warm_up);
    break;
  case ANSWER:
    for (size_t i = 0; i < work->pool->count; i++, shared->solves++) {
      shared->task = i;
      shared->answers[i] = work->solve(work->pool->tasks[i].input);
    }
  }
}
