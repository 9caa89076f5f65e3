#include "bench/measure/worker.h"

#include "bench/base/console.h"
#include "bench/base/machine.h"
#include "bench/base/system.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

struct request {
  enum { TIME, COUNT_HEAP, ANSWER } job;
  size_t first, count;
};

// In memory that both sides see, so the parent knows where a dead or stuck child was.
struct shared {
  volatile size_t task, solves;
  bool out_of_memory;
  int64_t answers[];
};

struct worker {
  const struct pool *pool;
  const struct strategy *strategy;
  pid_t child; // 0 once it has been waited for
  int socket;
  struct shared *shared;
  size_t shared_bytes;
};

// ---- In the child

struct slice {
  const struct pool *pool;
  int64_t (*solve)(const void *input);
  struct shared *shared;
  size_t first;
  struct outcome outcome;
};

// The timed loop. The call is through a pointer and its answer is used, so it cannot be dropped.
static void solve_and_check(void *context, size_t count) {
  struct slice *slice = context;
  const struct task *tasks = slice->pool->tasks;
  const size_t pool_size = slice->pool->count;
  for (size_t i = slice->first; count-- > 0; i = i + 1 < pool_size ? i + 1 : 0) {
    slice->shared->task = i;
    const int64_t answer = slice->solve(tasks[i].input);
    slice->shared->solves++;
    if (answer != tasks[i].answer) {
      slice->outcome = (struct outcome){WRONG, .answer = answer};
      return;
    }
  }
}

static const struct worker *serving;

static int64_t solve_by_reference(const void *input) {
  return serving->pool->problem->reference(input, NULL);
}

const struct strategy the_reference = {.name = "reference", .solve = solve_by_reference};

static void note_why_leaving(void) {
  serving->shared->out_of_memory = ran_out_of_memory;
}

static _Noreturn void serve(const struct worker *worker) {
  const struct strategy *strategy = worker->strategy;
  dup2(STDERR_FILENO, STDOUT_FILENO); // a strategy's debugging lines are not results
  keep_freed_memory();
  serving = worker;
  atexit(note_why_leaving);
  struct request request;
  while (recv(worker->socket, &request, sizeof request, MSG_WAITALL) == sizeof request) {
    struct slice slice = {worker->pool, strategy->solve, worker->shared, .first = request.first};
    if (request.job == TIME) {
      const struct timing timing = stopwatch_time(solve_and_check, &slice, request.count);
      slice.outcome.timing = timing;
    } else if (request.job == COUNT_HEAP) {
      heap_start_counting();
      solve_and_check(&slice, 1);
      slice.outcome.heap = heap_stop_counting();
    } else {
      for (size_t i = 0; i < request.count; i++, slice.shared->solves++) {
        slice.shared->task = i;
        slice.shared->answers[i] = slice.solve(slice.pool->tasks[i].input);
      }
    }
    fflush(stdout);
    send(worker->socket, &slice.outcome, sizeof slice.outcome, 0);
  }
  _exit(0);
}

// ---- In the parent

struct worker *worker_start(const struct pool *pool, const struct strategy *strategy) {
  int sockets[2];
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, sockets) != 0)
    fail("cannot connect to a worker: %s", strerror(errno));
  const size_t bytes = sizeof(struct shared) + pool->count * sizeof(int64_t);
  void *shared = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED)
    out_of_memory();
  struct worker *worker = allocate(1, sizeof *worker);
  const pid_t child = start_child();
  *worker = (struct worker){pool, strategy, child, sockets[child == 0], shared, bytes};
  close(sockets[child != 0]);
  if (child == 0)
    serve(worker);
  return worker;
}

static int end_child(struct worker *worker) {
  const pid_t child = worker->child;
  worker->child = 0;
  return child && kill(child, SIGKILL) == 0 ? await_child(child) : 0;
}

void worker_stop(struct worker *worker) {
  if (!worker)
    return;
  end_child(worker);
  close(worker->socket);
  munmap(worker->shared, worker->shared_bytes);
  free(worker);
}

static size_t current_task(const struct worker *worker) {
  return worker->shared->task % worker->pool->count; // a wild write may have reached it
}

// Counts its own ticks and not the clock, so that Ctrl-Z or a closed lid is no hang.
static enum status wait_for_reply(const struct worker *worker) {
  enum { TICK_MS = 25 };
  const struct format *format = worker->pool->problem->format;
  size_t solves = worker->shared->solves;
  for (double stalled = 0; poll(&(struct pollfd){worker->socket, POLLIN, 0}, 1, TICK_MS) <= 0;) {
    heed_interrupt();
    stalled = solves == worker->shared->solves ? stalled + TICK_MS / 1000.0 : 0;
    solves = worker->shared->solves;
    const void *input = worker->pool->tasks[current_task(worker)].input;
    const bool judged = within_judge_limits(format, format->shape_of(input));
    if (stalled >= (judged ? HANG_SECONDS : worker->pool->time_limit))
      return judged ? HUNG : TOO_SLOW;
  }
  return OK;
}

static struct outcome ask(struct worker *worker, struct request request) {
  worker->shared->task = request.first;
  send(worker->socket, &request, sizeof request, 0);
  struct outcome outcome = {.status = wait_for_reply(worker)};
  if (outcome.status != OK)
    end_child(worker);
  else if (recv(worker->socket, &outcome, sizeof outcome, MSG_WAITALL) != sizeof outcome)
    outcome = (struct outcome){CRASHED, .wait_status = end_child(worker)};
  heed_interrupt();
  if (worker->shared->out_of_memory)
    fail("%s needs more memory than there is", worker->strategy->name);
  outcome.task = current_task(worker);
  return outcome;
}

struct outcome worker_time(struct worker *worker, size_t first, size_t count) {
  const struct outcome outcome = ask(worker, (struct request){TIME, first, count});
  if (outcome.status == OK && !(outcome.timing.real_ns > 0))
    fail("Google Benchmark reported no time");
  return outcome;
}

struct outcome worker_count_heap(struct worker *worker) {
  return ask(worker, (struct request){COUNT_HEAP, 0, 1});
}

struct outcome answer_pool(const struct pool *pool, const struct strategy *strategy,
                           int64_t *answers) {
  struct worker *worker = worker_start(pool, strategy);
  const struct outcome outcome = ask(worker, (struct request){ANSWER, 0, pool->count});
  memcpy(answers, worker->shared->answers, pool->count * sizeof *answers);
  worker_stop(worker);
  return outcome;
}
