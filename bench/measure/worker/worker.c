// Starts workers, watches them, and reports how they ended.
#include "bench/measure/worker/worker.h"

#include "bench/base/clock.h"
#include "bench/base/console.h"
#include "bench/base/machine.h"
#include "bench/base/progress.h"
#include "bench/base/system.h"
#include "bench/measure/worker/work.h"
#include "inputs/memory.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MOST_WORKERS = 64, TICK_MS = 15, MOST_PRINTED = 4000 };

struct worker {
  struct job *job; // NULL if this place is free
  struct shared *shared;
  void *mapping; // which holds that
  size_t shared_bytes;
  pid_t process;
  int output;                   // the pipe that it prints to, which closes when it ends
  double looked_at, waited;     // at the last look: the time, and its total wait for a core
  size_t solves;                // at the last look
  bool was_solving;             // at the last look
  double in_all, in_this_solve; // the seconds that it has run
};

static size_t bytes_of_results(const struct job *job) {
  size_t bytes = job->kind == TIME_EACH ? job->count * sizeof *job->times : 0;
  for (size_t n = 0; n < job->count && job->kind == ANSWER; n++) {
    const struct task *task = &job->pool->tasks[n];
    bytes += sizeof task->answer;
    for (size_t i = 0; i < task->output_count && task->outputs[i].expected; i++)
      bytes += output_bytes(&task->outputs[i]);
  }
  return bytes;
}

static _Noreturn void serve(const struct worker *worker, int output) {
  dup2(output, STDOUT_FILENO);
  dup2(output, STDERR_FILENO);
  keep_freed_memory();
  // The empty asm keeps the compiler from dropping it.
  const void *moved_stack = __builtin_alloca(worker->job->layout.stack + 1);
  __asm__ volatile("" : : "r"(moved_stack));
  do_job(worker->job, worker->shared);
  fflush(stdout);
  worker->shared->finished = true;
  _exit(0);
}

static struct worker start_worker(struct job *job) {
  struct worker worker = {.job = job,
                          .shared_bytes =
                              job->layout.counter + sizeof(struct shared) + bytes_of_results(job)};
  worker.mapping =
      mmap(NULL, worker.shared_bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (worker.mapping == MAP_FAILED)
    out_of_memory();
  worker.shared = (void *)((uint8_t *)worker.mapping + job->layout.counter);
  worker.shared->task = job->first;
  job->outcome = (struct outcome){.status = OK};

  int ends[2];
  if (pipe(ends) != 0)
    fail("cannot connect to a worker: %s", strerror(errno));
  worker.process = start_child();
  if (worker.process == 0)
    serve(&worker, ends[1]);
  close(ends[1]);
  worker.output = ends[0];
  worker.looked_at = seconds_now();
  return worker;
}

// Keeps the start of what the strategy prints. Returns false once the worker has ended.
static bool read_output(const struct worker *worker) {
  char bytes[MOST_PRINTED];
  const ssize_t count = read(worker->output, bytes, sizeof bytes);
  const char **printed = &worker->job->outcome.printed;
  if (count > 0 && (!*printed || strlen(*printed) < MOST_PRINTED))
    *printed = text("%s%.*s", *printed ? *printed : "", (int)count, bytes);
  return count != 0;
}

// A strategy's wild write may have reached the shared numbers.
static size_t current_task(const struct worker *worker) {
  const struct shared *shared = worker->shared;
  return (shared->task + shared->solves - shared->solves_before_task) % worker->job->pool->count;
}

static double patience_factor(void) {
  const char *given = getenv("GRIDBENCH_PATIENCE");
  const double factor = given ? strtod(given, NULL) : 0;
  return factor > 0 ? factor : 1;
}

double hang_seconds(void) {
  const double usual_seconds = 10;
  return patience_factor() * usual_seconds;
}

// How long the solve that is going on may take, and what it is after that.
struct patience {
  double seconds;
  enum status overdue;
};

static struct patience patience_with(const struct worker *worker) {
  const struct job *job = worker->job;
  const struct pool *pool = job->pool;
  const bool is_patient = is_within(pool->tasks[current_task(worker)].shape, pool->patient_up_to);
  if (!worker->was_solving) // as in the problem's .verify, or with a gigabyte to restore
    return (struct patience){.seconds = 3 * hang_seconds(), .overdue = HUNG};
  if (is_patient && !job->brief)
    return (struct patience){.seconds = hang_seconds(), .overdue = pool->overdue};
  double seconds = patience_factor() * (job->time_limit > 0 ? job->time_limit : pool->time_limit);
  if (job->kind == INSPECT)
    seconds *= 2; // watching the heap is slow
  return (struct patience){.seconds = seconds, .overdue = is_patient ? pool->overdue : TOO_SLOW};
}

static bool is_over_budget(const struct worker *worker) {
  const struct job *job = worker->job;
  return job->budget > 0 && worker->solves >= FEWEST_INPUTS && worker->solves < job->count &&
         worker->in_all > job->budget;
}

// Gives the job its status if the worker's time is up. A look counts for two ticks at most, so that
// Ctrl-Z or a closed lid is no hang, and the time that the worker waited for a core is taken off.
static void look_at(struct worker *worker) {
  const double tick = (double)TICK_MS / 1000;
  const double now = seconds_now();
  if (now - worker->looked_at < tick)
    return;
  const double waited = ns_waited_for_core(worker->process) / 1e9;
  const double ran = fmin(now - worker->looked_at, 2 * tick) - (waited - worker->waited);
  const bool advanced = worker->shared->solves != worker->solves;
  worker->looked_at = now;
  worker->waited = waited;
  worker->solves = worker->shared->solves;
  worker->in_all += ran;
  const bool is_solving = worker->shared->is_solving;
  const bool is_new_step = advanced || is_solving != worker->was_solving;
  worker->was_solving = is_solving;
  worker->in_this_solve = is_new_step ? 0 : worker->in_this_solve + ran;

  struct outcome *outcome = &worker->job->outcome;
  outcome->over_budget = advanced && is_over_budget(worker);
  const struct patience patience = patience_with(worker);
  outcome->bound_ns = patience.seconds * 1e9;
  if (outcome->over_budget)
    outcome->status = TOO_SLOW;
  else if (worker->in_this_solve >= patience.seconds)
    outcome->status = patience.overdue;
}

static const uint8_t *take(void *place, const uint8_t *at, size_t size) {
  memcpy(place, at, size);
  return at + size;
}

static void copy_results(const struct worker *worker) {
  const struct job *job = worker->job;
  const uint8_t *at = worker->shared->results;
  if (job->kind == TIME_EACH)
    take(job->times, at, bytes_of_results(job));
  for (size_t n = 0; n < job->count && job->kind == ANSWER; n++) {
    struct task *task = &job->pool->tasks[n];
    at = take(&task->answer, at, sizeof task->answer);
    for (size_t i = 0; i < task->output_count && task->outputs[i].expected; i++)
      at = take(task->outputs[i].expected, at, output_bytes(&task->outputs[i]));
  }
}

static void end_worker(struct worker *worker) {
  kill(worker->process, SIGKILL);
  const int wait_status = await_child(worker->process);
  close(worker->output);
  heed_interrupt();

  const struct outcome watched = worker->job->outcome;
  struct outcome outcome = worker->shared->outcome;
  if (!worker->shared->finished) {
    outcome.status = watched.status == OK ? CRASHED : watched.status;
    outcome.over_budget = watched.over_budget;
    outcome.bound_ns = watched.bound_ns;
  }
  if (outcome.status == CRASHED && worker->shared->is_verifying) {
    outcome.status = WRONG;
    snprintf(outcome.cause, sizeof outcome.cause,
             "gave outputs on which the problem's .verify ended with %s, so either may be at fault",
             describe_end(wait_status));
  }
  outcome.printed = watched.printed;
  outcome.wait_status = wait_status;
  outcome.task = current_task(worker);
  outcome.solves = worker->job->kind == ANSWER ? worker->shared->answered : worker->shared->solves;
  outcome.cause[sizeof outcome.cause - 1] = '\0';
  worker->job->outcome = outcome;
  copy_results(worker);
  munmap(worker->mapping, worker->shared_bytes);
  worker->job = NULL;
}

// Waits for a tick at most, and ends the workers that are done or out of time. Returns how many.
static size_t watch(struct worker *workers, size_t places) {
  struct pollfd outputs[MOST_WORKERS];
  for (size_t i = 0; i < places; i++)
    outputs[i] = (struct pollfd){.fd = workers[i].job ? workers[i].output : -1, .events = POLLIN};
  poll(outputs, (nfds_t)places, TICK_MS);
  heed_interrupt();
  progress_advance(0);

  size_t ended = 0;
  for (size_t i = 0; i < places; i++) {
    struct worker *worker = &workers[i];
    if (!worker->job)
      continue;
    // A process that the strategy has started may hold the pipe open.
    const bool is_done = outputs[i].revents ? !read_output(worker) : worker->shared->finished;
    if (!is_done)
      look_at(worker);
    if (is_done || worker->job->outcome.status != OK) {
      end_worker(worker);
      ended++;
    }
  }
  return ended;
}

void run_jobs(struct jobs jobs) {
  struct worker workers[MOST_WORKERS];
  size_t places = jobs.count > 1 ? usable_cores() : 1;
  if (places > MOST_WORKERS)
    places = MOST_WORKERS;
  for (size_t i = 0; i < places; i++)
    workers[i].job = NULL;

  size_t started = 0;
  size_t ended = 0;
  while (ended < jobs.count) {
    for (size_t i = 0; i < places && started < jobs.count; i++)
      if (!workers[i].job) {
        workers[i] = start_worker(jobs.items[started]);
        started++;
      }
    ended += watch(workers, places);
  }
}

struct outcome run_job(struct job job) {
  struct job *only = &job;
  run_jobs((struct jobs){.items = &only, .count = 1});
  return job.outcome;
}
