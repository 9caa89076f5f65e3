#include "bench/measure/faults.h"

#include "bench/base/console.h"
#include "bench/base/system.h"
#include "bench/base/text.h"

#include <inttypes.h>

const char *describe_fault(const struct pool *pool, struct outcome outcome) {
  if (outcome.status == CRASHED)
    return text("ended with %s", describe_end(outcome.wait_status));
  if (outcome.status == HUNG)
    return text("gave no answer in %d s", HANG_SECONDS);
  if (pool->answers_unknown)
    return text("answered %" PRId64 ", against other strategies (the reference is too slow here)",
                outcome.answer);
  return text("answered %" PRId64 ", but the answer is %" PRId64, outcome.answer,
              pool->tasks[outcome.task].answer);
}

static void blame(struct contender *contender, const struct pool *pool, struct outcome outcome) {
  const struct task *task = &pool->tasks[outcome.task];
  const char *what = describe_fault(pool, outcome);
  contender->fault = (struct fault){
      outcome.status, task->source ? text("%s on %s", what, printable(task->source)) : what,
      input_text(pool->problem->format, task->input),
      pool->answers_unknown ? NULL : text("%" PRId64 "\n", task->answer)};
  say("%s %s: %s", pool->problem->name, contender->strategy->name, status_names[outcome.status]);
}

void record_outcome(struct row *row, const struct pool *pool, struct outcome outcome) {
  if (outcome.status == TOO_SLOW)
    row->too_slow = true;
  else if (outcome.status != OK)
    blame(row->contender, pool, outcome);
}
