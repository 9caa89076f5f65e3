// Starts a worker, waits for it, and reports how it ended.
#include "bench/worker/worker.h"

#include "bench/base/console.h"
#include "bench/base/machine.h"
#include "bench/base/system.h"
#include "bench/worker/jobs.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static struct work current; // in the child

static int64_t solve_by_reference(const void *input) {
  return current.pool->problem->reference(input, NULL);
}

const struct contender the_reference = {
    &(const struct strategy){.name = "reference", .solve = solve_by_reference},
    .build = &own_build};

static void note_why_leaving(void) {
  current.shared->out_of_memory |= ran_out_of_memory;
}

static _Noreturn void serve(struct work work, int done) {
  current = work;
  atexit(note_why_leaving);
  if (work.job.quiet)
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO); // a strategy's debugging lines are not results
  keep_freed_memory();
  do_job(&current);
  fflush(stdout);
  _exit(write(done, "", 1) == 1 ? 0 : CANNOT_DO);
}

// A strategy's wild write may have reached the shared number.
static size_t current_task(const struct work *work) {
  return work->pool->count ? work->shared->task % work->pool->count : 0;
}

static struct shape current_shape(const struct work *work) {
  return work->pool->problem->format->shape_of(work->pool->tasks[current_task(work)].input);
}

// HUNG or TOO_SLOW if the solve that is going on has used up its time, and otherwise OK.
static enum status judge_stall(const struct work *work, double seconds) {
  const struct job *job = &work->job;
  const bool within_limits =
      !work->pool->count || within_judge_limits(work->pool->problem->format, current_shape(work));
  double limit = job->time_limit > 0 ? job->time_limit : work->pool->time_limit;
  if (job->kind == INSPECT)
    limit *= 2; // watching the heap is slow
  if (within_limits && !job->brief)
    limit = HANG_SECONDS;
  if (seconds < limit)
    return OK;
  return within_limits ? HUNG : TOO_SLOW;
}

static bool is_over_budget(const struct job *job, size_t solves, double seconds) {
  return job->budget > 0 && solves < job->count &&
         seconds > job->budget + job->budget_per_solve * (double)solves;
}

static void name_slow_check(const struct work *work) {
  if (!work->pool->count || (work->job.kind != ANSWER && work->job.kind != INSPECT))
    return;
  const struct shape shape = current_shape(work);
  say("%s: waiting for %s, which is at input %zu of %zu (size %" PRId64 ", steps %" PRId64 ")",
      work->pool->problem->name, label_of(work->contender), current_task(work) + 1,
      work->pool->count, shape.size, shape.steps);
}

struct ending {
  enum status status;
  bool over_budget;
};

// Counts its own ticks and not the clock, so that Ctrl-Z or a closed lid is no hang, and takes off
// the time that the child waited for a core.
static struct ending wait_for_end(const struct work *work, pid_t child, int done) {
  enum { TICK_MS = 25 };
  const double slow_seconds = 3;
  double in_all = 0, in_solve = 0, waited = 0;
  size_t solves = 0;
  bool named = false;
  while (poll(&(struct pollfd){.fd = done, .events = POLLIN}, 1, TICK_MS) <= 0) {
    heed_interrupt();
    const double waited_now = ns_waited_for_core(child) / 1e9;
    const double tick = (double)TICK_MS / 1000 - (waited_now - waited);
    const bool advanced = work->shared->solves != solves;
    waited = waited_now;
    solves = work->shared->solves;
    in_all += tick;
    in_solve = advanced ? 0 : in_solve + tick;

    if (advanced && is_over_budget(&work->job, solves, in_all))
      return (struct ending){.status = TOO_SLOW, .over_budget = true};
    const enum status stall = judge_stall(work, in_solve);
    if (stall != OK)
      return (struct ending){.status = stall};
    if (in_all >= slow_seconds && !named) {
      name_slow_check(work);
      named = true;
    }
  }
  const bool finished = read(done, &(char){0}, 1) == 1;
  return (struct ending){.status = finished ? OK : CRASHED};
}

static struct outcome start_and_wait(const struct work *work) {
  int done[2];
  if (pipe(done) != 0)
    fail("cannot connect to a worker: %s", strerror(errno));
  const pid_t child = start_child();
  if (child == 0)
    serve(*work, done[1]);
  close(done[1]);
  const struct ending ending = wait_for_end(work, child, done[0]);
  close(done[0]);
  kill(child, SIGKILL);
  const int wait_status = await_child(child);
  heed_interrupt();

  struct outcome outcome = work->shared->outcome;
  if (ending.status != OK)
    outcome.status = ending.status;
  outcome.over_budget = ending.over_budget;
  outcome.wait_status = wait_status;
  outcome.task = current_task(work);
  outcome.solves = work->shared->solves;
  outcome.cause[sizeof outcome.cause - 1] = '\0';
  return outcome;
}

struct outcome run_worker(const struct pool *pool, const struct contender *contender,
                          struct job job) {
  const size_t answer_bytes = job.answers ? pool->count * sizeof *job.answers : 0;
  const size_t time_bytes = job.times ? (job.count - job.warm_up) * sizeof *job.times : 0;
  const size_t bytes = sizeof(struct shared) + answer_bytes + time_bytes;
  struct shared *shared =
      mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED)
    out_of_memory();
  shared->task = job.first;
  void *times = (char *)shared->answers + answer_bytes;
  const struct work work = {
      .pool = pool, .contender = contender, .job = job, .shared = shared, .times = times};
  const struct outcome outcome = start_and_wait(&work);

  // While a fault is being shrunk, or in an old revision, it is just one more way to crash.
  if (shared->out_of_memory && !job.quiet && contender->build->kind != REVISION)
    fail("%s needs more memory than there is", label_of(contender));
  if (job.answers)
    memcpy(job.answers, shared->answers, answer_bytes);
  if (job.times)
    memcpy(job.times, times, time_bytes);
  munmap(shared, bytes);
  if (outcome.status == OK && job.kind == TIME && !(outcome.ns > 0))
    fail("Google Benchmark reported no time");
  return outcome;
}
