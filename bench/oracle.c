#include "bench/oracle.h"

#include "bench/console.h"
#include "bench/faults.h"
#include "bench/text.h"

#include <stdlib.h>

bool ask_reference(struct pool *pool) {
  int64_t *answers = allocate(pool->count, sizeof *answers);
  const struct outcome outcome = answer_pool(pool, NULL, answers);
  for (size_t i = 0; i < pool->count; i++)
    pool->tasks[i].answer = answers[i];
  free(answers);
  if (outcome.status == CRASHED || outcome.status == HUNG)
    fail("the reference of %s %s on this input:\n%s", pool->problem->name,
         describe_fault(pool, outcome),
         input_text(pool->problem->format, pool->tasks[outcome.task].input));
  return outcome.status == OK;
}

// votes[i * stride] is entry i's answer.
static bool has_majority(const struct entry *entries, size_t count, const int64_t *votes,
                         size_t stride, int64_t answer) {
  int margin = 0;
  for (size_t i = 0; i < count; i++)
    if (status_of(&entries[i]) == OK)
      margin += votes[i * stride] == answer ? 1 : -1;
  return margin > 0;
}

enum checker ask_peers(struct pool *pool, struct entry *entries, size_t count) {
  pool->answers_unknown = true;
  const size_t tasks = pool->count;
  int64_t *votes = allocate(count * tasks, sizeof *votes);
  for (size_t i = 0; i < count; i++)
    if (status_of(&entries[i]) == OK)
      survives(&entries[i], pool,
               answer_pool(pool, entries[i].entrant->strategy, votes + i * tasks));

  bool *outvoted = allocate(count, sizeof *outvoted);
  for (size_t task = 0; task < tasks; task++) {
    for (size_t i = 0; i < count; i++)
      outvoted[i] = !has_majority(entries, count, votes + task, tasks, votes[i * tasks + task]);
    for (size_t i = 0; i < count; i++) {
      const int64_t answer = votes[i * tasks + task];
      if (status_of(&entries[i]) != OK)
        continue;
      if (outvoted[i])
        survives(&entries[i], pool, (struct outcome){WRONG, task, .answer = answer});
      else
        pool->tasks[task].answer = answer;
    }
  }
  free(outvoted);
  free(votes);
  pool->answers_unknown = false;

  size_t voters = 0;
  for (size_t i = 0; i < count; i++)
    voters += status_of(&entries[i]) == OK;
  return voters > 1 ? BY_PEERS : UNCHECKED;
}
