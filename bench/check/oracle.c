// Finds the right answers to a pool: from the reference, or else by a vote.
#include "bench/check/oracle.h"

#include "bench/base/console.h"
#include "bench/check/faults.h"
#include "bench/model/lookup.h"

#include <inttypes.h>
#include <stdlib.h>

// A pool goes to the strategies' vote if the reference takes longer than this over it.
static const double pool_budget = 5, pool_budget_per_input = 0.1;

size_t ask_reference(struct pool *pool, double budget, double budget_per_input) {
  int64_t *answers = allocate(pool->count, sizeof *answers);
  const struct job job = {.kind = ANSWER,
                          .count = pool->count,
                          .answers = answers,
                          .budget = budget,
                          .budget_per_solve = budget_per_input};
  const struct outcome outcome = run_worker(pool, &the_reference, job);
  for (size_t i = 0; i < pool->count; i++)
    pool->tasks[i].answer = answers[i];
  free(answers);
  if (pool->tasks && (outcome.status == CRASHED || outcome.status == HUNG))
    fail("the reference of %s %s on this input:\n%s", pool->problem->name,
         describe_fault(pool, &outcome),
         input_text(pool->problem->format, pool->tasks[outcome.task].input));
  return outcome.solves;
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
    if (support > most) {
      most = support;
      *answer = vote;
      shared = false;
    } else if (support == most && vote != *answer) {
      shared = true;
    }
  }
  return !shared && 2 * most > strategies_saying(ballot, NULL);
}

// Has a built-in strategy answer the task. That settles it unless one of its builds disagrees.
static bool arbitrate(struct ballot ballot, const struct strategy *arbiter, struct task *task) {
  if (!arbiter->solve)
    return false;
  const struct pool one = {.problem = ballot.bench_case->lineup->problem,
                           .time_limit = HANG_SECONDS,
                           .tasks = task,
                           .count = 1};
  const struct contender linked = {.strategy = arbiter, .build = &own_build};
  const struct job job = {.kind = ANSWER, .answers = &task->answer};
  return run_worker(&one, &linked, job).status == OK &&
         builds_saying(ballot, arbiter, &task->answer) == builds_saying(ballot, arbiter, NULL);
}

// The default strategy is asked first, and then the others, from the last to the plainest.
static bool break_tie(struct ballot ballot, struct task *task) {
  const struct problem *problem = ballot.bench_case->lineup->problem;
  if (arbitrate(ballot, find_strategy(problem, problem->default_strategy), task))
    return true;
  const struct strategy **others = strategies_of(problem);
  size_t count = 0;
  while (others[count])
    count++;
  for (size_t i = count; i > 0; i--)
    if (arbitrate(ballot, others[i - 1], task))
      return true;
  return false;
}

static enum checker ask_peers(struct pool *pool, const struct bench_case *bench_case) {
  const size_t tasks = pool->count, count = bench_case->lineup->count;
  struct row *rows = bench_case->rows;
  int64_t *votes = allocate(count * tasks, sizeof *votes);
  pool->answers_unknown = true;
  for (size_t i = 0; i < count; i++)
    if (status_of(&rows[i]) == OK)
      run_row(bench_case, &rows[i], pool,
              (struct job){.kind = ANSWER, .answers = votes + i * tasks});

  for (size_t task = 0; task < tasks && count_ok(rows, count) > 0; task++) {
    const struct ballot ballot = {bench_case, votes + task, tasks};
    const bool settled =
        find_majority(ballot, &pool->tasks[task].answer) || break_tie(ballot, &pool->tasks[task]);
    for (size_t i = 0; i < count; i++) {
      const int64_t vote = votes[i * tasks + task];
      if (status_of(&rows[i]) == OK && (!settled || vote != pool->tasks[task].answer))
        blame(rows[i].contender, pool, (struct job){.kind = ANSWER},
              &(struct outcome){.status = WRONG, .task = task, .solves = task, .answer = vote});
    }
  }
  const size_t voters = strategies_saying((struct ballot){bench_case, votes, tasks}, NULL);
  free(votes);
  pool->answers_unknown = false;
  return voters > 1 ? BY_PEERS : UNCHECKED;
}

struct pool answered_pool(struct bench_case *at, uint64_t seed) {
  struct pool pool = {.problem = at->lineup->problem, .time_limit = at->time_limit};
  for (size_t i = 0; i < at->pool; i++) {
    void *input = at->own_input ? at->own_input : generate(&at->family, at->shape, seed + i);
    pool_add(&pool, (struct task){.input = input});
  }
  pool.borrowed = at->own_input;
  if (!at->own_input)
    pool.check_flags =
        text(" --family %s --size %" PRId64 " --steps %" PRId64 " --pool %zu",
             shell_word(family_as_typed(at)), at->shape.size, at->shape.steps, at->pool);
  const struct bench_case *last = at->previous_in_sweep;
  const bool too_slow_before = last && last->checker != BY_REFERENCE;
  if (too_slow_before || ask_reference(&pool, pool_budget, pool_budget_per_input) < pool.count)
    at->checker = ask_peers(&pool, at);
  return pool;
}
