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
struct witness {
  const struct problem *problem;
  const struct contender *contender;
  struct task task;
  struct outcome outcome;
  double deadline;
};

static struct pool pool_of(struct witness *witness) {
  return (struct pool){witness->problem, .time_limit = 0.5, &witness->task, .count = 1};
}

static struct outcome try_alone(struct witness *witness, bool zeroed_heap) {
  const struct pool one = pool_of(witness);
  return run_worker(
      &one, witness->contender,
      (struct job){INSPECT, .count = 1, .zeroed_heap = zeroed_heap, .brief = true, .quiet = true});
}

static enum shrinking fails_too(void *input, void *context) {
  struct witness *witness = context, simpler = *witness;
  if (seconds_now() > witness->deadline)
    return GIVE_UP;
  simpler.task = (struct task){.input = input};
  const struct pool one = pool_of(&simpler);
  if (run_worker(&one, &the_reference,
                 (struct job){ANSWER, .answers = &simpler.task.answer, .brief = true})
          .status != OK)
    return PASSES;
  simpler.outcome = try_alone(&simpler, false);
  if (simpler.outcome.status != WRONG && simpler.outcome.status != CRASHED)
    return PASSES;
  *witness = simpler;
  return STILL_FAILS;
}

static struct fault fault_from(const struct pool *pool, const struct outcome *outcome) {
  const struct task *task = &pool->tasks[outcome->task];
  const char *what = describe_fault(pool, outcome);
  return (struct fault){
      outcome->status, task->source ? text("%s on %s", what, printable(task->source)) : what,
      input_text(pool->problem->format, task->input),
      pool->answers_unknown ? NULL : text("%" PRId64 "\n", task->answer), .check_flags = ""};
}

static struct fault shrunk_fault(struct witness *witness, bool answers_unknown) {
  const struct format *format = witness->problem->format;
  // A copy, since the pool keeps its own. A user's case is left whole: its answer may be what is
  // wrong.
  void *copy =
      parse_input(format, input_text(format, witness->task.input), "", &(struct complaint){""});
  witness->deadline = seconds_now() + shrinking_seconds;
  if (copy && !answers_unknown && !witness->task.source)
    copy = shrink_input(format, copy, fails_too, witness);

  struct pool one = pool_of(witness);
  one.answers_unknown = answers_unknown;
  struct fault fault = fault_from(&one, &witness->outcome);
  // `solve` does not watch the heap or the input, and gets blocks with anything in them.
  const struct outcome again = try_alone(witness, true);
  const bool same = again.status == fault.status && again.answer == witness->outcome.answer;
  if (!same && !witness->outcome.cause[0])
    fault.what = text("%s; it seems to read memory from heap_alloc before writing it", fault.what);
  if (!same || witness->outcome.cause[0])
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
  struct witness witness = {pool->problem, contender, .task = pool->tasks[outcome->task]};
  witness.outcome = try_alone(&witness, false);
  if (witness.outcome.status == OK)
    contender->fault = fault_in_series(pool, job, outcome);
  else if (witness.outcome.status == WRONG || witness.outcome.status == CRASHED)
    contender->fault = shrunk_fault(&witness, pool->answers_unknown);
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
