// Times slices, or single solves, inside a worker.
#include "bench/worker/timing.h"

#include "bench/base/clock.h"
#include "bench/base/machine.h"
#include "bench/worker/core.h"
#include "bench/worker/probe.h"
#include "bench/worker/stopwatch.h"

#include <time.h>
#include <unistd.h>

static enum clock_kind clock_in_use;

// The timed loop. The call is through a pointer and its answer is used, so it cannot be dropped.
void solve_and_check(void *context, size_t count) {
  struct work *work = context;
  struct shared *shared = work->shared;
  const struct task *tasks = work->pool->tasks;
  const size_t pool_size = work->pool->count;
  size_t i = work->next;
  for (size_t left = count; left > 0; left--) {
    shared->task = i;
    const int64_t answer = work->solve(tasks[i].input);
    shared->solves++;
    if (answer != tasks[i].answer) {
      shared->outcome.status = WRONG;
      shared->outcome.answer = answer;
      return;
    }
    i = i + 1 < pool_size ? i + 1 : 0;
  }
  work->next = i;
}

enum clock_kind prepare_timing(void) {
  stopwatch_prepare();
  if (is_fine_grained(CLOCK_PROCESS_CPUTIME_ID))
    clock_in_use = CPU_CLOCK;
  else
    clock_in_use = is_fine_grained(CLOCK_THREAD_CPUTIME_ID) ? THREAD_CLOCK : WALL_CLOCK;
  return clock_in_use;
}

// What the kernel has counted for this process so far.
struct reading {
  double children_ns;
  long sleeps, page_faults;
};

static struct reading take_reading(void) {
  struct rusage self, children;
  getrusage(RUSAGE_SELF, &self);
  getrusage(RUSAGE_CHILDREN, &children);
  return (struct reading){
      .children_ns = ns_of_cpu(&children), .sleeps = self.ru_nvcsw, .page_faults = self.ru_minflt};
}

// A slice's time is the CPU time of all its threads and children. If it slept, that may miss
// something, so it is then at least the wall time less the wait for a core.
static void time_slice(struct work *work, size_t count) {
  const double waited_before = ns_waited_for_core(getpid());
  const struct reading before = take_reading();
  const struct timing timing =
      stopwatch_time(solve_and_check, work, count, clock_in_use == CPU_CLOCK);
  const struct reading after = take_reading();
  const double waited_ns = ns_waited_for_core(getpid()) - waited_before;

  const double cpu_ns = timing.cpu_ns + (after.children_ns - before.children_ns) / (double)count;
  const double running_ns = timing.wall_ns - waited_ns / (double)count;
  struct outcome *outcome = &work->shared->outcome;
  if (clock_in_use == WALL_CLOCK || cpu_ns <= 0)
    outcome->ns = timing.wall_ns;
  else
    outcome->ns = after.sleeps > before.sleeps ? fmax(cpu_ns, running_ns) : cpu_ns;
  outcome->wall_ns = timing.wall_ns;
  outcome->page_faults = (size_t)(after.page_faults - before.page_faults);
}

void pace(struct work *work, void (*after_slice)(struct work *work)) {
  enum { FASTEST_GROWTH = 16 };
  const struct outcome *outcome = &work->shared->outcome;
  size_t count = 1;
  while (outcome->status == OK) {
    time_slice(work, count);
    after_slice(work);
    const size_t fitting = (size_t)(work->job.seconds * 1e9 / fmax(outcome->ns, 1));
    if (fitting <= 2 * count)
      return;
    count = fitting < FASTEST_GROWTH * count ? fitting : FASTEST_GROWTH * count;
  }
}

// Otherwise the first strategy of a round would pay for bringing the inputs into the cache.
static void touch_inputs(const struct work *work) {
  enum { CACHE_LINE = 64 };
  const struct pool *pool = work->pool;
  for (size_t n = 0; n < work->job.count && n < pool->count; n++) {
    void *input = pool->tasks[(work->job.first + n) % pool->count].input;
    const size_t bytes = bytes_in_block(input);
    for (size_t at = 0; at < bytes; at += CACHE_LINE)
      (void)((const volatile uint8_t *)input)[at];
  }
}

void warm_up_and_time(struct work *work) {
  start_heap_at(work->job.heap_offset);
  touch_inputs(work);
  if (work->job.warm_up)
    time_slice(work, work->job.warm_up);
  if (work->shared->outcome.status != OK)
    return;
  const double probe_before = time_probe();
  time_slice(work, work->job.count - work->job.warm_up);
  work->shared->outcome.probe_ns = fmax(probe_before, time_probe());
}

// Reading a CPU clock can cost as much as a fast solve, and the wall clock includes waiting for a
// core. So the wall clock is read inside the CPU clock, and the lower time is the truer one, unless
// the solve slept while its threads or children worked.
static double time_one_solve(struct work *work) {
  const clockid_t clock =
      clock_in_use == CPU_CLOCK ? CLOCK_PROCESS_CPUTIME_ID : CLOCK_THREAD_CPUTIME_ID;
  const struct reading before = take_reading();
  const double cpu_before = ns_on(clock);
  const double start = seconds_now();
  solve_and_check(work, 1);
  const double wall_ns = (seconds_now() - start) * 1e9;
  const double cpu_ns = ns_on(clock) - cpu_before;
  const struct reading after = take_reading();
  if (clock_in_use == WALL_CLOCK)
    return wall_ns;
  if (after.sleeps > before.sleeps)
    return fmax(wall_ns, cpu_ns + after.children_ns - before.children_ns);
  return fmin(wall_ns, cpu_ns);
}

// Not through Google Benchmark, or the first timed solve would pay for sorting the blocks it freed.
static void warm_up_one_by_one(struct work *work) {
  pin_to_calm_core(work->job.calm_probe_ns);
  start_heap_at(work->job.heap_offset);
  touch_inputs(work);
  for (size_t n = 0; n < work->job.warm_up && work->shared->outcome.status == OK; n++)
    time_one_solve(work);
}

// Times solves for about a millisecond, keeps each one's lowest time, and returns how many it did.
static size_t time_stretch(struct work *work, double *times, size_t most) {
  const double end = seconds_now() + 0.001;
  size_t count = 0;
  while (count < most && work->shared->outcome.status == OK &&
         (count == 0 || seconds_now() < end)) {
    const double ns = time_one_solve(work);
    times[count] = times[count] > 0 ? fmin(times[count], ns) : ns;
    count++;
  }
  return count;
}

// A stretch whose probes show a disturbance is timed again, for as long as that costs little.
void time_each_solve(struct work *work) {
  const double share_for_retakes = 0.1;
  struct outcome *outcome = &work->shared->outcome;
  const size_t count = work->job.count - work->job.warm_up;
  double spare_seconds = work->job.seconds;
  size_t done = 0;
  warm_up_one_by_one(work);
  while (done < count && outcome->status == OK) {
    const double probe_before = pin_to_calm_core(work->job.calm_probe_ns);
    const size_t first = work->next;
    const double start = seconds_now();
    const size_t timed = time_stretch(work, work->times + done, count - done);
    const double seconds = seconds_now() - start;
    const bool disturbed = fmax(probe_before, time_probe()) > work->job.calm_probe_ns;
    if (disturbed && seconds <= spare_seconds) {
      spare_seconds -= seconds;
      work->next = first;
      continue;
    }
    spare_seconds += share_for_retakes * seconds;
    outcome->disturbed_solves += disturbed ? timed : 0;
    done += timed;
  }
}
