// The one loop in which strategies solve, whether they are timed or only checked.
#include "bench/measure/worker/answer.h"
#include "bench/measure/worker/laps.h"
#include "bench/measure/worker/work.h"

#include <assert.h>

// About this much of the inputs is restored at once, so that it is still in the nearest cache when
// it is solved, and yet the clock is seldom read.
enum { WINDOW_BYTES = 16 << 10 };
// No cache would keep more than this.
enum { MOST_TOUCHED_BYTES = 16 << 20, CACHE_LINE = 64 };

static void touch(const struct task *task) {
  for (size_t i = 0; i < task->block_count; i++)
    for (size_t at = 0; at < task->blocks[i].bytes; at += CACHE_LINE)
      (void)((const volatile uint8_t *)task->blocks[i].start)[at];
}

void restore_outputs(const struct task *task) {
  for (size_t i = 0; i < task->output_count; i++) {
    const struct output *output = &task->outputs[i];
    if (output_bytes(output) > 0)
      memcpy(output->declared.start, output->initial, output_bytes(output));
  }
}

// Gets the next inputs ready, and returns how many solves the window has. Inputs without outputs
// can be solved again and again, so they have a single window.
static size_t open_window(const struct work *work, size_t most) {
  const struct pool *pool = work->job->pool;
  assert(pool->count > 0);
  size_t count = 0;
  size_t bytes = 0;
  bool has_outputs = false;
  while (count < most && count < pool->count && (!has_outputs || bytes < WINDOW_BYTES)) {
    const struct task *task = &pool->tasks[(work->next + count) % pool->count];
    bytes += task->bytes;
    if (bytes <= MOST_TOUCHED_BYTES)
      touch(task);
    restore_outputs(task);
    has_outputs |= task->output_count > 0;
    count++;
  }
  count = has_outputs ? count : most;
  for (size_t n = 0; n < count; n++)
    work->calls[n].input = pool->tasks[(work->next + n) % pool->count].input;
  return count;
}

// What is on the clock. The call is through a pointer and its answer is kept, so it cannot be
// dropped.
__attribute__((noinline)) static void solve_window(const struct work *work, size_t count) {
  int64_t (*const solve)(const void *input) = work->solve;
  volatile size_t *solves = &work->shared->solves;
  const size_t before = *solves;
  union call *calls = work->calls;
  for (size_t n = 0; n < count; n++) {
    calls[n].answer = solve(calls[n].input);
    *solves = before + n + 1;
  }
}

// Stops at a wrong answer, and leaves the job's position there.
static void check_window(struct work *work, size_t count) {
  const struct pool *pool = work->job->pool;
  struct shared *shared = work->shared;
  const size_t solved = shared->solves;
  for (size_t n = 0; n < count && work->job->kind != ANSWER; n++) {
    const struct task *task = &pool->tasks[(work->next + n) % pool->count];
    if (task->output_count == 0 && !pool->problem->verify && work->calls[n].answer == task->answer)
      continue;
    shared->solves = solved - count + n;
    shared->is_verifying = pool->problem->verify != NULL;
    shared->outcome.difference = check_answer(pool->problem, task, work->calls[n].answer);
    shared->is_verifying = false;
    if (shared->outcome.difference.place != NO_DIFFERENCE) {
      shared->outcome.status = WRONG;
      return;
    }
  }
  shared->solves = solved;
}

struct tally solve_in_windows(struct work *work, size_t count) {
  struct shared *shared = work->shared;
  struct laps laps = start_laps();
  struct tally tally = {0};
  size_t left = count;
  while (left > 0 && shared->outcome.status == OK) {
    shared->task = work->next;
    shared->solves_before_task = shared->solves;
    const size_t solves = open_window(work, left);
    shared->is_solving = true;
    take_lap(&laps);
    solve_window(work, solves);
    const struct lap lap = take_lap(&laps);
    shared->is_solving = false;
    check_window(work, solves);
    tally.ns += lap.ns;
    tally.wall_ns += lap.wall_ns;
    tally.windows++;
    work->next = (work->next + solves) % work->job->pool->count;
    left -= solves;
  }
  return tally;
}
