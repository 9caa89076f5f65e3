// Starts a worker, waits for it, and reports how it ended.
#include "bench/worker/worker.h"

#include "bench/base/console.h"
#include "bench/base/machine.h"
#include "bench/base/system.h"
#include "bench/worker/jobs.h"

#include <errno.h>
#include <fcntl.h>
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
  current.shared->out_of_memory = ran_out_of_memory;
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

static size_t current_task(const struct work *work) {
  return work->pool->count ? work->shared->task % work->pool->count
                           : 0; // a wild write may reach it
}

// Counts its own ticks and not the clock, so that Ctrl-Z or a closed lid is no hang, and takes off
// the time that the child waited for a core.
static enum status wait_for_end(const struct work *work, pid_t child, int done) {
  enum { TICK_MS = 25 };
  const struct pool *pool = work->pool;
  const struct format *format = pool->problem->format;
  const double limit = pool->time_limit * (work->job.kind == INSPECT ? 2 : 1); // watching is slow
  size_t solves = 0;
  for (double stalled = 0, waited = 0; poll(&(struct pollfd){done, POLLIN, 0}, 1, TICK_MS) <= 0;) {
    heed_interrupt();
    const double waited_now = ns_waited_for_core(child) / 1e9;
    stalled = solves == work->shared->solves
                  ? stalled + (double)TICK_MS / 1000 - (waited_now - waited)
                  : 0;
    solves = work->shared->solves;
    waited = waited_now;
    const bool judged =
        !pool->count ||
        within_judge_limits(format, format->shape_of(pool->tasks[current_task(work)].input));
    if (stalled >= (judged && !work->job.brief ? (double)HANG_SECONDS : limit))
      return judged ? HUNG : TOO_SLOW;
  }
  return read(done, &(char){0}, 1) == 1 ? OK : CRASHED;
}

struct outcome run_worker(const struct pool *pool, const struct contender *contender,
                          struct job job) {
  const size_t answer_bytes = job.answers ? pool->count * sizeof *job.answers : 0;
  const size_t bytes = sizeof(struct shared) + answer_bytes;
  struct shared *shared =
      mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED)
    out_of_memory();
  shared->task = job.first;
  const struct work work = {pool, contender, job, .shared = shared};
  int done[2];
  if (pipe(done) != 0)
    fail("cannot connect to a worker: %s", strerror(errno));
  const pid_t child = start_child();
  if (child == 0)
    serve(work, done[1]);
  close(done[1]);
  const enum status ending = wait_for_end(&work, child, done[0]);
  close(done[0]);
  kill(child, SIGKILL);
  const int wait_status = await_child(child);
  heed_interrupt();
  // While a fault is being shrunk, or in an old revision, it is just one more way to crash.
  if (shared->out_of_memory && !job.quiet && contender->build->kind != REVISION)
    fail("%s needs more memory than there is", label_of(contender));

  struct outcome outcome = shared->outcome;
  outcome.status = ending == OK ? outcome.status : ending;
  outcome.wait_status = wait_status;
  outcome.task = current_task(&work);
  outcome.solves = shared->solves;
  outcome.cause[sizeof outcome.cause - 1] = '\0';
  if (job.answers)
    memcpy(job.answers, shared->answers, answer_bytes);
  munmap(shared, bytes);
  if (outcome.status == OK && job.kind == TIME && !(outcome.ns > 0))
    fail("Google Benchmark reported no time");
  return outcome;
}
