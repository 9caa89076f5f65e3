// Times slices inside a worker.
#include "bench/worker/timing.h"

#include "bench/base/machine.h"
#include "bench/worker/stopwatch.h"

#include <math.h>
#include <unistd.h>

// The timed loop. The call is through a pointer and its answer is used, so it cannot be dropped.
void solve_and_check(void *context, size_t count) {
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

void pace(struct work *work, void (*after_slice)(struct work *work)) {
  const struct outcome *outcome = &work->shared->outcome;
  const double wanted_ns = work->job.seconds * 1e9;
  for (size_t count = 1, tried = 0; outcome->status == OK && count > 2 * tried;) {
    time_slice(work, tried = count);
    after_slice(work);
    count = (size_t)fmin(wanted_ns / fmax(outcome->ns, 1), 16 * (double)tried);
  }
}

void warm_up_and_time(struct work *work) {
  const struct job job = work->job;
  start_heap_at(job.heap_offset);
  if (job.warm_up)
    time_slice(work, job.warm_up);
  if (work->shared->outcome.status == OK)
    time_slice(work, job.count - job.warm_up);
}
