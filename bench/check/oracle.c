// Finds the right answers to a pool: from the reference, or else by a vote.
#include "bench/check/oracle.h"

#include "bench/base/console.h"
#include "bench/check/faults.h"
#include "bench/model/lookup.h"

#include <inttypes.h>
#include <stdlib.h>

bool ask_reference(struct pool *pool) {
  int64_t *answers = allocate(pool->count, sizeof *answers);
  const struct outcome outcome =
      run_worker(pool, &the_reference, (struct job){ANSWER, .answers = answers});
  for (size_t i = 0; i < pool->count; i++)
    pool->tasks[i].answer = answers[i];
  free(answers);
  if (pool->tasks && (outcome.status == CRASHED || outcome.status == HUNG))
    fail("the reference of %s %s on this input:\n%s", pool->problem->name,
         describe_fault(pool, &outcome),
         input_text(pool->problem->format, pool->tasks[outcome.task].input));
  return outcome.status == OK;
}

// The answers to one task: that of row i is votes[i * stride].
struct ballot {
  const struct bench_case *bench_case;
  const int64_t *votes;
  size_t stride;
};

// How many builds of the strategy are OK and gave that answer; or with NULL, any answer.
static size_t builds_saying(struct ballot ballot, const struct strategy *strategy,
                            const int64_t *answer) {
  size_t count = 0;
  for (size_t i = 0; i < ballot.bench_case->lineup->count; i++) {
    const struct row *row = &ballot.bench_case->rows[i];
    count += row->contender->strategy == strategy && status_of(row) == OK &&
             (!answer || ballot.votes[i * ballot.stride] == *answer);
  }
  return count;
}

static size_t strategies_saying(struct ballot ballot, const int64_t *answer) {
  const struct lineup *lineup = ballot.bench_case->lineup;
  size_t count = 0;
  for (size_t i = 0; i < lineup->own_count; i++)
    count += builds_saying(ballot, lineup->contenders[i].strategy, answer) > 0;
  return count;
}

static bool find_majority(struct ballot ballot, int64_t *answer) {
  size_t most = 0;
  bool shared = false;
  for (size_t i = 0; i < ballot.bench_case->lineup->count; i++) {
    const int64_t vote = ballot.votes[i * ballot.stride];
    const size_t support = strategies_saying(ballot, &vote);
    shared = support > most ? false : shared || (support == most && vote != *answer);
    if (support > most) {
      most = support;
      *answer = vote;
    }
  }
  return !shared && 2 * most > strategies_saying(ballot, NULL);
}

// The default strategy breaks a tie, unless its own builds disagree: then any other that can.
static bool break_tie(struct ballot ballot, struct task *task) {
  const struct problem *problem = ballot.bench_case->lineup->problem;
  const struct pool one = {problem, HANG_SECONDS, task, .count = 1};
  const struct strategy **others = strategies_of(problem);
  size_t left = 0;
  while (others[left])
    left++;
  for (const struct strategy *arbiter = find_strategy(problem, problem->default_strategy); arbiter;
       arbiter = left ? others[--left] : NULL) {
    const struct contender linked = {arbiter, .build = &own_build};
    if (arbiter->solve &&
        run_worker(&one, &linked, (struct job){ANSWER, .answers = &task->answer}).status == OK &&
        builds_saying(ballot, arbiter, &task->answer) == builds_saying(ballot, arbiter, NULL))
      return true;
  }
  return false;
}

static enum checker ask_peers(struct pool *pool, const struct bench_case *bench_case) {
  const size_t tasks = pool->count, count = bench_case->lineup->count;
  struct row *rows = bench_case->rows;
  int64_t *votes = allocate(count * tasks, sizeof *votes);
  pool->answers_unknown = true;
  for (size_t i = 0; i < count; i++)
    if (status_of(&rows[i]) == OK)
      rows[i].too_slow = run_and_record(pool, rows[i].contender,
                                        (struct job){ANSWER, .answers = votes + i * tasks})
                             .status == TOO_SLOW;

  for (size_t task = 0; task < tasks && count_ok(rows, count) > 0; task++) {
    const struct ballot ballot = {bench_case, votes + task, tasks};
    const bool settled =
        find_majority(ballot, &pool->tasks[task].answer) || break_tie(ballot, &pool->tasks[task]);
    for (size_t i = 0; i < count; i++) {
      const int64_t vote = votes[i * tasks + task];
      if (status_of(&rows[i]) == OK && (!settled || vote != pool->tasks[task].answer))
        blame(rows[i].contender, pool, (struct job){.kind = ANSWER},
              &(struct outcome){WRONG, task, task, .answer = vote});
    }
  }
  const size_t witnesses = strategies_saying((struct ballot){bench_case, votes, tasks}, NULL);
  free(votes);
  pool->answers_unknown = false;
  return witnesses > 1 ? BY_PEERS : UNCHECKED;
}

struct pool answered_pool(struct bench_case *at, uint64_t seed) {
  struct pool pool = {at->lineup->problem, .time_limit = at->time_limit};
  for (size_t i = 0; i < at->pool; i++)
    pool_add(&pool,
             (struct task){.input = at->own_input ? at->own_input
                                                  : generate(&at->family, at->shape, seed + i)});
  pool.borrowed = at->own_input;
  if (!at->own_input)
    pool.check_flags = text(" --family %s --size %" PRId64 " --steps %" PRId64 " --pool %zu",
                            shell_word(at->family.name), at->shape.size, at->shape.steps, at->pool);
  const struct bench_case *last = at->previous_in_sweep;
  if ((last && last->checker != BY_REFERENCE) || !ask_reference(&pool))
    at->checker = ask_peers(&pool, at);
  return pool;
}
