// Records a fault, and finds the simplest way to repeat it.
#include "bench/check/faults.h"

#include "bench/base/clock.h"
#include "bench/base/console.h"
#include "bench/base/system.h"
#include "inputs/reader.h"
#include "inputs/shrink.h"

#include <inttypes.h>
#include <stdlib.h>

static const double shrinking_seconds = 2;

const char *describe_fault(const struct pool *pool, const struct outcome *outcome) {
  if (outcome->cause[0])
    return printable(outcome->cause);
  if (outcome->status == CRASHED)
    return text("ended with %s", describe_end(outcome->wait_status));
  if (outcome->status == HUNG)
    return text("gave no answer in %d s", HANG_SECONDS);
  if (pool->answers_unknown)
    return text("answered %" PRId64 ", against other strategies (the reference is too slow here)",
                outcome->answer);
  return text("answered %" PRId64 ", but the answer is %" PRId64, outcome->answer,
              pool->tasks[outcome->task].answer);
}

// A failure on one input, in a process that has solved nothing else.
struct suspect {
  const struct problem *problem;
  const struct contender *contender;
  struct task task;
  struct outcome outcome;
  double deadline;
};

static struct pool pool_of(struct suspect *suspect) {
  return (struct pool){
      .problem = suspect->problem, .time_limit = 0.5, .tasks = &suspect->task, .count = 1};
}

static struct outcome try_alone(struct suspect *suspect, bool zeroed_heap) {
  const struct pool one = pool_of(suspect);
  return run_worker(
      &one, suspect->contender,
      (struct job){
          .kind = INSPECT, .count = 1, .zeroed_heap = zeroed_heap, .brief = true, .quiet = true});
}

static enum shrinking fails_too(void *input, void *context) {
  struct suspect *suspect = context;
  struct suspect simpler = *suspect;
  if (seconds_now() > suspect->deadline)
    return GIVE_UP;
  simpler.task = (struct task){.input = input};
  const struct pool one = pool_of(&simpler);
  const struct job answer = {.kind = ANSWER, .answers = &simpler.task.answer, .brief = true};
  if (run_worker(&one, &the_reference, answer).status != OK)
    return PASSES;
  simpler.outcome = try_alone(&simpler, false);
  if (simpler.outcome.status != WRONG && simpler.outcome.status != CRASHED)
    return PASSES;
  *suspect = simpler;
  return STILL_FAILS;
}

static struct fault fault_from(const struct pool *pool, const struct outcome *outcome) {
  const struct task *task = &pool->tasks[outcome->task];
  const char *what = describe_fault(pool, outcome);
  return (struct fault){
      .status = outcome->status,
      .what = task->source ? text("%s on %s", what, printable(task->source)) : what,
      .input = input_text(pool->problem->format, task->input),
      .answer = pool->answers_unknown ? NULL : text("%" PRId64 "\n", task->answer),
      .check_flags = ""};
}

static struct fault shrunk_fault(struct suspect *suspect, bool answers_unknown) {
  const struct format *format = suspect->problem->format;
  // A copy, since the pool keeps its own. A user's case is left whole: its answer may be what is
  // wrong.
  void *copy =
      parse_input(format, input_text(format, suspect->task.input), "", &(struct complaint){""});
  suspect->deadline = seconds_now() + shrinking_seconds;
  if (copy && !answers_unknown && !suspect->task.source)
    copy = shrink_input(format, copy, fails_too, suspect);

  struct pool one = pool_of(suspect);
  one.answers_unknown = answers_unknown;
  struct fault fault = fault_from(&one, &suspect->outcome);
  // `solve` does not watch the heap or the input, and gets blocks with anything in them.
  const struct outcome again = try_alone(suspect, true);
  const bool same = again.status == fault.status && again.answer == suspect->outcome.answer;
  if (!same && !suspect->outcome.cause[0])
    fault.what = text("%s; it seems to read memory from heap_alloc before writing it", fault.what);
  if (!same || suspect->outcome.cause[0])
    fault.repeat = CHECK_INPUT;
  free(copy);
  return fault;
}

static struct fault fault_in_series(const struct pool *pool, struct job job,
                                    const struct outcome *outcome) {
  struct fault fault = fault_from(pool, outcome);
  fault.what = text("%s, though not when given that input alone", fault.what);
  fault.repeat = pool->check_flags ? CHECK_SERIES : CHECK_INPUT;
  fault.check_flags = pool->check_flags ? pool->check_flags : "";
  if (job.kind != INSPECT)
    fault.check_flags =
        text("%s --from %zu --solves %zu", fault.check_flags, job.first, outcome->solves + 1);
  return fault;
}

void blame(struct contender *contender, const struct pool *pool, struct job job,
           const struct outcome *outcome) {
  say("%s %s: %s", pool->problem->name, label_of(contender), status_names[outcome->status]);
  struct suspect suspect = {
      .problem = pool->problem, .contender = contender, .task = pool->tasks[outcome->task]};
  suspect.outcome = try_alone(&suspect, false);
  if (suspect.outcome.status == OK)
    contender->fault = fault_in_series(pool, job, outcome);
  else if (suspect.outcome.status == WRONG || suspect.outcome.status == CRASHED)
    contender->fault = shrunk_fault(&suspect, pool->answers_unknown);
  else
    contender->fault = fault_from(pool, outcome);
}

struct outcome run_and_record(const struct pool *pool, struct contender *contender,
                              struct job job) {
  const struct outcome outcome = run_worker(pool, contender, job);
  contender->keeps_state |= outcome.keeps_state;
  contender->uncounted |= outcome.heap.uncounted;
  if (outcome.leaked_bytes > contender->leaked_bytes)
    contender->leaked_bytes = outcome.leaked_bytes;
  if (outcome.status != OK && outcome.status != TOO_SLOW)
    blame(contender, pool, job, &outcome);
  return outcome;
}

// A strategy that changed since the revision is given longer. Today's code gets more than the
// revision's, so that if only it is too slow, it must be several times slower.
static double time_limit_of(const struct bench_case *at, const struct row *row) {
  const double longer = 3;
  const struct row *then = revision_row_of(at, row);
  if (!then || then->contender->same_code)
    return at->time_limit;
  return row == then ? longer * at->time_limit : longer * longer * at->time_limit;
}

struct outcome run_row(const struct bench_case *at, struct row *row, const struct pool *pool,
                       struct job job) {
  job.time_limit = time_limit_of(at, row);
  const struct outcome outcome = run_and_record(pool, row->contender, job);
  row->too_slow = outcome.status == TOO_SLOW;
  return outcome;
}
