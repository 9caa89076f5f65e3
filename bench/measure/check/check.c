// Holds contenders against known answers and the reference's.
#include "bench/measure/check/check.h"

#include "bench/base/progress.h"
#include "bench/measure/check/answers.h"
#include "bench/measure/check/faults.h"
#include "bench/measure/plan/choices.h"
#include "bench/measure/worker/worker.h"
#include "inputs/trials.h"

// Enough to reach every kind of trial; the timed slices check the rest as they go.
enum { TRIALS_BEFORE_TIMING = 200 };

static const double reference_seconds = 5;
static const double contender_seconds = 10; // watching the heap is slow

struct pool known_pool(const struct problem *problem) {
  // A known answer beyond the judge's limits is for strategies that take no time over it.
  struct pool pool = {.problem = problem, .time_limit = 0.025, .check_flags = ""};
  for (const struct known_answer *known = problem->known_answers; known->input; known++)
    pool_add(&pool, (struct task){.input = known_input(problem, known), .answer = known->answer});
  return pool;
}

struct pool trial_pool(const struct problem *problem, uint64_t seed, size_t trials,
                       double seconds) {
  const struct format *format = problem->format;
  struct pool pool = {.problem = problem, .time_limit = seconds, .check_flags = ""};
  for (size_t n = 0; n < trials; n++)
    pool_add(&pool, (struct task){.input = nth_trial(format, seed, n, true)});
  for (size_t n = 0; format->large; n++) {
    void *input = format->large(n);
    if (!input)
      break;
    pool_add(&pool, (struct task){.input = input});
  }

  struct job *job = reference_job(&pool, seconds);
  job->outcome = run_job(*job);
  const size_t answered = count_answers(job);
  pool.left_out = pool.count - answered;
  for (size_t i = answered; i < pool.count; i++)
    free(pool.tasks[i].input);
  pool.count = answered;
  pool.time_limit = SECONDS_PAST_LIMITS;
  return pool;
}

// How far a task goes past the judge's limits: 0 if not at all, up to 1 in steps, and more in size.
static double excess(const struct pool *pool, size_t task) {
  const struct format *format = pool->problem->format;
  const struct shape shape = format->shape_of(pool->tasks[task].input);
  if (shape.size > format->size.judge)
    return 1 + (double)shape.size;
  return shape.steps > format->steps.judge ? (double)shape.steps / (double)format->steps.most : 0;
}

// Equal ones keep their order.
static void sort_by_excess(struct pool *pool) {
  for (size_t next = 1; next < pool->count; next++)
    for (size_t i = next; i > 0 && excess(pool, i - 1) > excess(pool, i); i--) {
      const struct task task = pool->tasks[i];
      pool->tasks[i] = pool->tasks[i - 1];
      pool->tasks[i - 1] = task;
    }
}

// The next task that goes past the judge's limits in another way than this one, or the end.
static size_t end_of_kind(const struct pool *pool, size_t task) {
  const bool in_size = excess(pool, task) > 1;
  size_t end = task;
  while (end < pool->count && (excess(pool, end) > 1) == in_size)
    end++;
  return end;
}

// Takes note of the job's outcome, and has it go on past the inputs that are too slow.
static void follow_up(struct contender *contender, struct job *job) {
  const struct pool *pool = job->pool;
  note_outcome(contender, job);
  while (job->outcome.status == TOO_SLOW && !job->outcome.over_budget) {
    const size_t task = job->outcome.task;
    contender->too_slow_at = pool->problem->format->shape_of(pool->tasks[task].input);
    job->first = end_of_kind(pool, task);
    job->count = pool->count - job->first;
    contender->skipped_inputs += job->first - task;
    if (job->count == 0)
      return;
    job->outcome = run_job(*job);
    note_outcome(contender, job);
  }
  if (job->outcome.over_budget)
    contender->unreached_inputs += job->count - job->outcome.solves;
}

void examine(struct contenders contenders, struct pool *pool, double seconds) {
  sort_by_excess(pool);
  struct contenders examined = {0};
  struct jobs jobs = {0};
  FOR_EACH (contender, contenders) {
    if (contender->fault.status != OK || pool->count == 0)
      continue;
    struct job *job = allocate_forever(1, sizeof *job);
    *job = job_for(contender, INSPECT, pool);
    job->count = pool->count;
    job->budget = seconds;
    APPEND(examined, contender);
    APPEND(jobs, job);
  }
  run_jobs(jobs);
  for (size_t i = 0; i < jobs.count; i++)
    follow_up(examined.items[i], jobs.items[i]);
}

// Another build with the same machine code behaves the same, so it is not run again.
static void inherit_check(struct contender *version) {
  const struct contender *own = version->own;
  give_fault(version, own->fault);
  version->marks = own->marks;
  version->leaked_bytes = own->leaked_bytes;
  version->too_slow_at = own->too_slow_at;
  version->skipped_inputs = own->skipped_inputs;
}

size_t check_contenders(struct contenders contenders, uint64_t seed) {
  const struct problem *problem = contenders.items[0]->problem->descriptor;
  struct contenders distinct = {0};
  FOR_EACH (contender, contenders) {
    contender->is_checked = true;
    if (!contender->same_code || contender == contenders.items[0])
      APPEND(distinct, contender);
  }

  struct pool known = known_pool(problem);
  examine(distinct, &known, 0);
  pool_free(&known);
  struct pool trials = trial_pool(problem, seed, TRIALS_BEFORE_TIMING, reference_seconds);
  examine(distinct, &trials, contender_seconds);
  pool_free(&trials);

  for (size_t i = 1; i < contenders.count; i++)
    if (contenders.items[i]->same_code)
      inherit_check(contenders.items[i]);
  return trials.left_out;
}

void check_before_timing(struct plan *plan) {
  struct run *run = plan->run;
  run->checked_inputs = TRIALS_BEFORE_TIMING;
  progress_stage("checking the answers", 0);
  FOR_EACH (problem, run->problems) {
    const size_t left_out = check_contenders(contenders_of(plan, problem), run->seed);
    // The large inputs come last and are not counted, so this is the least that any was given.
    const double checked = (double)TRIALS_BEFORE_TIMING - (double)left_out;
    run->checked_inputs = fmin(run->checked_inputs, fmax(0, checked));
    if (left_out)
      add_word(&run->warnings,
               text("The reference of %s is slow, so the check left out %zu generated inputs. "
                    "`gridbench check %s` allows more time.",
                    problem->name, left_out, problem->name));
  }
}
