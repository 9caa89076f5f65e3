#include "bench/measure/oracle.h"

#include "bench/base/console.h"
#include "bench/base/text.h"
#include "bench/measure/faults.h"
#include "bench/model/lookup.h"

#include <stdlib.h>

bool ask_reference(struct pool *pool) {
  int64_t *answers = allocate(pool->count, sizeof *answers);
  const struct outcome outcome = answer_pool(pool, &the_reference, answers);
  for (size_t i = 0; i < pool->count; i++)
    pool->tasks[i].answer = answers[i];
  free(answers);
  if (outcome.status == CRASHED || outcome.status == HUNG)
    fail("the reference of %s %s on this input:\n%s", pool->problem->name,
         describe_fault(pool, outcome),
         input_text(pool->problem->format, pool->tasks[outcome.task].input));
  return outcome.status == OK;
}

// Finds the answer of most of the rows that are OK, where votes[i * stride] is that of row i.
static bool find_majority(const struct row *rows, size_t count, const int64_t *votes, size_t stride,
                          int64_t *answer) {
  for (size_t candidate = 0; candidate < count; candidate++) {
    int margin = 0;
    for (size_t i = 0; i < count; i++)
      if (status_of(&rows[i]) == OK)
        margin += votes[i * stride] == votes[candidate * stride] ? 1 : -1;
    *answer = votes[candidate * stride];
    if (margin > 0)
      return true;
  }
  return false;
}

static bool break_tie(const struct pool *pool, size_t task, int64_t *answer) {
  const struct pool one = {pool->problem, HANG_SECONDS, &pool->tasks[task], .count = 1};
  const struct strategy *arbiter = find_strategy(pool->problem, pool->problem->default_strategy);
  return answer_pool(&one, arbiter, answer).status == OK;
}

enum checker ask_peers(struct pool *pool, struct row *rows, size_t count) {
  pool->answers_unknown = true;
  const size_t tasks = pool->count;
  int64_t *votes = allocate(count * tasks, sizeof *votes);
  for (size_t i = 0; i < count; i++)
    if (status_of(&rows[i]) == OK)
      record_outcome(&rows[i], pool,
                     answer_pool(pool, rows[i].contender->strategy, votes + i * tasks));

  for (size_t task = 0; task < tasks && count_ok(rows, count) > 0; task++) {
    int64_t *answer = &pool->tasks[task].answer;
    const bool settled =
        find_majority(rows, count, votes + task, tasks, answer) || break_tie(pool, task, answer);
    for (size_t i = 0; i < count; i++) {
      const int64_t vote = votes[i * tasks + task];
      if (status_of(&rows[i]) == OK && (!settled || vote != *answer))
        record_outcome(&rows[i], pool, (struct outcome){WRONG, task, .answer = vote});
    }
  }
  free(votes);
  pool->answers_unknown = false;
  return count_ok(rows, count) > 1 ? BY_PEERS : UNCHECKED;
}
