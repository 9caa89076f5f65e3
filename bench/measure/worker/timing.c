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
static double call_ns; // what the loop and the call take for a strategy that does nothing

static int64_t do_nothing(const void *input) {
  (void)input;
  return 0;
}

static double time_empty_calls(void) {
  enum { BATCHES = 5, CALLS = 2000 };
  struct task task = {0};
  const struct job job = {.kind = ANSWER, .pool = &(struct pool){.tasks = &task, .count = 1}};
  union call calls[CALLS];
  struct shared shared = {0};
  struct work work = {.job = &job, .shared = &shared, .solve = do_nothing, .calls = calls};
  double ns = (double)INFINITY;
  for (size_t batch = 0; batch < BATCHES; batch++)
    ns = fmin(ns, solve_in_windows(&work, CALLS).ns / (double)CALLS);
  return ns;
}

enum clock_kind prepare_timing(void) {
  static bool prepared;
  if (prepared)
    return clock_in_use;
  prepared = true;
  stopwatch_prepare();
  clock_in_use = choose_clock();
  call_ns = time_empty_calls();
  return clock_in_use;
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
  struct tally tally;
};

// A slow strategy has no warm-up, and must not pay for the first use of its pages.
static void touch_heap(size_t bytes) {
  enum { SMALLEST_PAGE = 4096 };
  void *block = malloc(bytes);
  for (size_t at = 0; block && at < bytes; at += SMALLEST_PAGE)
    ((volatile uint8_t *)block)[at] = 0;
  free(block);
}

// A worker's first write to a page of its parent's is a fault, which would disturb the next window.
static void touch_outputs(const struct job *job) {
  for (size_t n = 0; n < job->count && n < job->pool->count; n++)
    restore_outputs(&job->pool->tasks[(job->first + n) % job->pool->count]);
}

static void warm_up(void *context) {
  struct slice *slice = context;
  const struct job *job = slice->work->job;
  move_heap(job->layout.heap);
  slice->work->calls = allocate(job->count, sizeof *slice->work->calls);
  touch_heap(job->heap_bytes);
  touch_outputs(job);
  solve_in_windows(slice->work, job->warm_up);
  slice->before = take_reading();
}

static double solve(void *context, size_t count) {
  const double least_ns = 0.1; // the clock's own cost is taken off, so a time can come out as none
  struct slice *slice = context;
  slice->tally = solve_in_windows(slice->work, count);
  return fmax(slice->tally.ns, least_ns * (double)count);
}

static void finish(void *context) {
  struct slice *slice = context;
  slice->after = take_reading();
}

// Below this many times the cost of the calls and the clock, much of a time is not the strategy's.
static const double times_the_overhead = 4;

// A slice's time is its CPU time and its children's. If it slept, that may miss
// something, so it is then at least the wall time less the wait for a core.
void time_slice(struct work *work) {
  struct slice slice = {.work = work};
  const struct timed_work timed = {.context = &slice,
                                   .iterations = work->job->count - work->job->warm_up,
                                   .before = warm_up,
                                   .solve = solve,
                                   .after = finish};
  const double reported_ns = stopwatch_time(&timed);

  const struct reading before = slice.before;
  const struct reading after = slice.after;
  const double solves = (double)timed.iterations;
  const double wall_ns = slice.tally.wall_ns / solves;
  const double cpu_ns = reported_ns + (after.children_ns - before.children_ns) / solves;
  const double running_ns = wall_ns - (after.waited_ns - before.waited_ns) / solves;
  struct outcome *outcome = &work->shared->outcome;
  outcome->ns = after.sleeps > before.sleeps ? fmax(cpu_ns, running_ns) : cpu_ns;
  const double overhead_ns = call_ns + empty_lap_ns() * (double)slice.tally.windows / solves;
  outcome->marks.near_call_cost = outcome->ns < times_the_overhead * overhead_ns;
  outcome->wall_ns = wall_ns;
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
  solve_in_windows(work, count);
  const double ns = fmax(1, (running_ns() - start) / (double)count);
  watch_state(work);
  return ns;
}

// The process is asked first, so only another thread's time can put it ahead.
static bool have_other_threads_run(void) {
  const double process_ns = ns_on(CLOCK_PROCESS_CPUTIME_ID);
  const double rounding_ns = 2000;
  return process_ns > ns_on(CLOCK_THREAD_CPUTIME_ID) + rounding_ns;
}

// The faster of two batches counts. A single stall would otherwise leave a strategy with slices of
// a solve or two for the whole run, and those are slower than its rivals' long ones.
void pace(struct work *work) {
  const double fastest_growth = 16;
  const double longer_than_a_stall_ns = 2e7;
  struct outcome *outcome = &work->shared->outcome;
  size_t count = 1;
  work->calls = allocate(MOST_SOLVES_IN_SLICE, sizeof *work->calls);
  work->state = module_state();
  while (outcome->status == OK) {
    outcome->ns = ns_per_solve(work, count);
    if (outcome->status == OK && outcome->ns < longer_than_a_stall_ns)
      outcome->ns = fmin(outcome->ns, ns_per_solve(work, count));
    outcome->has_threads = have_other_threads_run();
    const double fitting = work->job->seconds * 1e9 / outcome->ns;
    if (fitting < (double)count + 1 || count == MOST_SOLVES_IN_SLICE)
      return;
    count = (size_t)fmin(fmin(2 * fitting, fastest_growth * (double)count), MOST_SOLVES_IN_SLICE);
  }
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

void time_each_solve(struct work *work) {
  const struct job *job = work->job;
  double *readings = allocate(job->count * job->passes, sizeof *readings);
  for (size_t pass = 0; pass < job->passes; pass++)
    for (size_t i = 0; i < job->count && work->shared->outcome.status == OK; i++) {
      work->next = job->chosen[i];
      readings[i * job->passes + pass] = solve_in_windows(work, 1).ns;
    }
  for (size_t i = 0; i < job->count; i++) {
    const double ns = fmax(1, usual_reading(&readings[i * job->passes], job->passes));
    memcpy(work->shared->results + i * sizeof ns, &ns, sizeof ns);
  }
  free(readings);
}
