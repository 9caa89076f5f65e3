// Times slices, or single solves, inside a worker.
#include "bench/measure/worker/timing.h"

#include "bench/base/clock.h"
#include "bench/base/machine.h"
#include "bench/measure/worker/probe.h"
#include "bench/measure/worker/stopwatch.h"
#include "bench/measure/worker/work.h"
#include "inputs/memory.h"

#include <time.h>
#include <unistd.h>

static enum clock_kind clock_in_use;

enum clock_kind prepare_timing(void) {
  static bool prepared;
  if (prepared)
    return clock_in_use;
  prepared = true;
  stopwatch_prepare();
  if (is_fine_grained(CLOCK_PROCESS_CPUTIME_ID))
    clock_in_use = CPU_CLOCK;
  else
    clock_in_use = is_fine_grained(CLOCK_THREAD_CPUTIME_ID) ? THREAD_CLOCK : WALL_CLOCK;
  return clock_in_use;
}

static double clock_ns(void) {
  static const clockid_t clocks[] = {[CPU_CLOCK] = CLOCK_PROCESS_CPUTIME_ID,
                                     [THREAD_CLOCK] = CLOCK_THREAD_CPUTIME_ID,
                                     [WALL_CLOCK] = CLOCK_MONOTONIC};
  return ns_on(clocks[clock_in_use]);
}

// What the probe and the kernel say, just before or after a slice.
struct reading {
  double probe_ns, waited_ns, children_ns;
  long sleeps, page_faults;
};

static struct reading take_reading(void) {
  struct rusage self;
  struct rusage children;
  getrusage(RUSAGE_SELF, &self);
  getrusage(RUSAGE_CHILDREN, &children);
  return (struct reading){.probe_ns = time_probe(),
                          .waited_ns = ns_waited_for_core(getpid()),
                          .children_ns = ns_of_cpu(&children),
                          .sleeps = self.ru_nvcsw,
                          .page_faults = self.ru_minflt};
}

struct slice {
  struct work *work;
  struct reading before, after;
};

// Otherwise the first strategy of a round would pay for bringing the inputs into the cache.
static void touch_inputs(const struct job *job) {
  enum { CACHE_LINE = 64 };
  const struct pool *pool = job->pool;
  for (size_t n = 0; n < job->count && n < pool->count; n++) {
    void *input = pool->tasks[(job->first + n) % pool->count].input;
    const size_t bytes = bytes_in_block(input);
    for (size_t at = 0; at < bytes; at += CACHE_LINE)
      (void)((const volatile uint8_t *)input)[at];
  }
}

// A slow strategy has no warm-up, and must not pay for the first use of its pages.
static void touch_heap(size_t bytes) {
  enum { SMALLEST_PAGE = 4096 };
  void *block = malloc(bytes);
  for (size_t at = 0; block && at < bytes; at += SMALLEST_PAGE)
    ((volatile uint8_t *)block)[at] = 0;
  free(block);
}

static void warm_up(void *context) {
  struct slice *slice = context;
  const struct job *job = slice->work->job;
  start_heap_at(job->heap_offset);
  touch_heap(job->heap_bytes);
  touch_inputs(job);
  solve_and_check(slice->work, job->warm_up);
  slice->before = take_reading();
}

static void solve(void *context, size_t count) {
  const struct slice *slice = context;
  if (slice->work->shared->outcome.status == OK)
    solve_and_check(slice->work, count);
}

static void finish(void *context) {
  struct slice *slice = context;
  slice->after = take_reading();
}

// A slice's time is the CPU time of all its threads and children. If it slept, that may miss
// something, so it is then at least the wall time less the wait for a core.
void time_slice(struct work *work) {
  struct slice slice = {.work = work};
  const struct timed_work timed = {.context = &slice,
                                   .iterations = work->job->count - work->job->warm_up,
                                   .before = warm_up,
                                   .solve = solve,
                                   .after = finish,
                                   .whole_process = clock_in_use == CPU_CLOCK};
  const struct timing timing = stopwatch_time(&timed);

  const struct reading before = slice.before;
  const struct reading after = slice.after;
  const double solves = (double)timed.iterations;
  const double cpu_ns = timing.cpu_ns + (after.children_ns - before.children_ns) / solves;
  const double running_ns = timing.wall_ns - (after.waited_ns - before.waited_ns) / solves;
  struct outcome *outcome = &work->shared->outcome;
  if (clock_in_use == WALL_CLOCK || cpu_ns <= 0)
    outcome->ns = timing.wall_ns;
  else
    outcome->ns = after.sleeps > before.sleeps ? fmax(cpu_ns, running_ns) : cpu_ns;
  outcome->wall_ns = timing.wall_ns;
  outcome->probe_ns = fmax(before.probe_ns, after.probe_ns);
  outcome->page_faults = (size_t)(after.page_faults - before.page_faults);
}

// It goes by the time that passes, less any wait for a core, so that a strategy which sleeps gets
// few solves too.
static double running_ns(void) {
  return ns_on(CLOCK_MONOTONIC) - ns_waited_for_core(getpid());
}

static double ns_per_solve(struct work *work, size_t count) {
  const double start = running_ns();
  solve_and_check(work, count);
  const double ns = fmax(1, (running_ns() - start) / (double)count);
  watch_state(work);
  return ns;
}

// The faster of two batches counts. A single stall would otherwise leave a strategy with slices of
// a solve or two for the whole run, and those are slower than its rivals' long ones.
void pace(struct work *work) {
  enum { FASTEST_GROWTH = 16 };
  struct outcome *outcome = &work->shared->outcome;
  size_t count = 1;
  work->state = module_state();
  while (outcome->status == OK) {
    outcome->ns = ns_per_solve(work, count);
    if (outcome->status == OK)
      outcome->ns = fmin(outcome->ns, ns_per_solve(work, count));
    const size_t fitting = (size_t)(work->job->seconds * 1e9 / outcome->ns);
    if (fitting <= count)
      return;
    count = fitting < FASTEST_GROWTH * count ? 2 * fitting : FASTEST_GROWTH * count;
  }
}

static double time_solves(struct work *work, size_t task, size_t count) {
  work->next = task;
  const double start = clock_ns();
  solve_and_check(work, count);
  return clock_ns() - start;
}

// Noise only adds time, so the readings above the median are left out, unless they are within a
// tick of it. A mean of the rest is right even under a clock that ticks more slowly than a solve
// takes, as macOS's do, where the lowest reading or the median would be 0.
static double usual_reading(double *readings, size_t count) {
  const double longest_tick_ns = 1000;
  const double highest = quantile(readings, count, 0.5) + longest_tick_ns;
  double total = 0;
  size_t kept = 0;
  while (kept < count && readings[kept] <= highest) {
    total += readings[kept];
    kept++;
  }
  return total / (double)kept;
}

// Solving nothing is timed too, which gives the cost of reading the clock.
void time_each_solve(struct work *work) {
  const struct job *job = work->job;
  double *readings = allocate(job->count * job->passes, sizeof *readings);
  double *idle_readings = allocate(job->count * job->passes, sizeof *idle_readings);
  for (size_t pass = 0; pass < job->passes; pass++)
    for (size_t i = 0; i < job->count && work->shared->outcome.status == OK; i++) {
      readings[i * job->passes + pass] = time_solves(work, job->chosen[i], 1);
      idle_readings[i * job->passes + pass] = time_solves(work, job->chosen[i], 0);
    }
  const double idle_ns = usual_reading(idle_readings, job->count * job->passes);
  for (size_t i = 0; i < job->count; i++) {
    const double ns = usual_reading(&readings[i * job->passes], job->passes);
    work->shared->results[i].ns = fmax(1, ns - idle_ns);
  }
  free(idle_readings);
  free(readings);
}
