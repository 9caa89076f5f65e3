// Records a fault, and finds the simplest way to repeat it.
#include "bench/measure/check/faults.h"

#include "bench/base/console.h"
#include "bench/base/machine.h"
#include "bench/base/system.h"
#include "bench/measure/worker/worker.h"
#include "inputs/reader.h"
#include "inputs/shrink.h"

#include <inttypes.h>
#include <signal.h>
#include <sys/wait.h>

// In CPU time, so that a busy machine gets as far.
static const double shrinking_seconds = 2;

struct job job_for(const struct contender *contender, enum job_kind kind, const struct pool *pool) {
  return (struct job){.kind = kind,
                      .pool = pool,
                      .module = contender->module,
                      .time_limit = contender->patience * pool->time_limit};
}

// What is printed just before an abort is its reason, as with an assert or a block freed twice.
static const char *last_words(const struct outcome *outcome) {
  const struct words lines = lines_of(outcome->printed ? outcome->printed : "");
  const int status = outcome->wait_status;
  if (lines.count == 0 || !WIFSIGNALED(status) || WTERMSIG(status) != SIGABRT)
    return "";
  return text(" after printing \"%.200s\"", printable(lines.items[lines.count - 1]));
}

const char *describe_fault(const struct job *job) {
  const struct outcome *outcome = &job->outcome;
  if (outcome->cause[0])
    return printable(outcome->cause);
  if (outcome->status == CRASHED)
    return text("ended with %s%s", describe_end(outcome->wait_status), last_words(outcome));
  if (outcome->status == HUNG)
    return text("gave no answer in %g s", hang_seconds());
  const struct pool *pool = job->pool;
  const char *difference = describe_difference(pool->problem, &pool->tasks[outcome->task],
                                               outcome->difference, pool->answered_by);
  const bool is_its_own = job->module && job->module->problem == pool->problem &&
                          pool->answered_by && strcmp(job->module->name, pool->answered_by) == 0;
  if (is_its_own && outcome->difference.place != NOT_VERIFIED && pool->problem->file)
    return text(
        "%s before, so its answer is not fixed by the input, which may point to a local variable",
        difference);
  return pool->is_by_peer ? text("%s (the reference is too slow here)", difference) : difference;
}

struct fault fault_on(const struct pool *pool, const struct task *task, enum status status) {
  const struct format *format = pool->problem->format;
  struct fault fault = {.status = status,
                        .task = {.recipe = task->recipe, .shape = task->shape},
                        .repeat = CHECK_INPUT,
                        .check_flags = ""};
  if (!has_text_form(format))
    return fault;
  fault.input = input_text(format, task->input);
  fault.answer = pool->answered_by ? NULL : text("%" PRId64 "\n", task->answer);
  fault.repeat = SOLVE_INPUT;
  return fault;
}

struct fault fault_from(const struct job *job) {
  const struct pool *pool = job->pool;
  const struct task *task = &pool->tasks[job->outcome.task];
  struct fault fault = fault_on(pool, task, job->outcome.status);
  fault.what = describe_fault(job);
  if (pool->has_users_answers)
    fault.what = text("%s on %s", fault.what, printable(task->recipe.path));
  return fault;
}

// A failure on one input, in a process that has solved nothing else.
struct suspect {
  const struct module *module;
  struct pool pool; // less its task
  struct task task;
  struct outcome outcome;
  double deadline;
};

// The job is valid for as long as the suspect stays where it is.
static struct job job_alone(struct suspect *suspect) {
  suspect->pool.tasks = &suspect->task;
  return (struct job){.kind = INSPECT,
                      .pool = &suspect->pool,
                      .module = suspect->module,
                      .count = 1,
                      .brief = true,
                      .outcome = suspect->outcome};
}

static bool is_wrong_or_crashes(const struct outcome *outcome) {
  return outcome->status == WRONG || outcome->status == CRASHED;
}

static enum shrinking fails_too(void *input, void *context) {
  struct suspect *suspect = context;
  if (cpu_seconds_so_far() > suspect->deadline)
    return GIVE_UP;
  struct suspect simpler = *suspect;
  struct block *block = NEW(struct block, .start = input, .bytes = bytes_in_block(input));
  simpler.task = (struct task){.shape = shape_of_block(suspect->pool.problem, input),
                               .input = input,
                               .blocks = block,
                               .block_count = 1};
  struct job answer = job_alone(&simpler);
  answer.kind = ANSWER;
  answer.module = NULL;
  if (run_job(answer).status != OK)
    return PASSES;
  simpler.outcome = run_job(job_alone(&simpler));
  if (!is_wrong_or_crashes(&simpler.outcome))
    return PASSES;
  *suspect = simpler;
  return STILL_FAILS;
}

static struct fault shrunk_fault(struct suspect *suspect) {
  const struct format *format = suspect->pool.problem->format;
  // A copy, since the pool keeps its own. A user's case is left whole: its answer may be what is
  // wrong.
  struct complaint complaint;
  const struct pool *pool = &suspect->pool;
  const bool may_shrink = has_text_form(format) && !pool->answered_by && !pool->has_users_answers;
  void *copy = may_shrink
                   ? parse_input(format, input_text(format, suspect->task.input), "", &complaint)
                   : NULL;
  suspect->deadline = cpu_seconds_so_far() + shrinking_seconds;
  if (copy)
    copy = shrink_input(format, copy, fails_too, suspect);
  struct job job = job_alone(suspect);
  struct fault fault = fault_from(&job);

  // `solve` does not watch the heap or the input, and gets blocks with anything in them.
  job.zeroed_heap = true;
  const struct outcome again = run_job(job);
  const bool is_same =
      again.status == fault.status && again.difference.found == suspect->outcome.difference.found;
  const bool has_cause = suspect->outcome.cause[0] != '\0';
  if (!is_same && !has_cause)
    fault.what = text("%s; it seems to read memory from the heap before writing it", fault.what);
  if (!is_same || has_cause)
    fault.repeat = CHECK_INPUT;
  free(copy);
  return fault;
}

static struct fault fault_in_series(const struct job *job) {
  const char *pool_flags = job->pool->check_flags;
  struct fault fault = fault_from(job);
  fault.what = text("%s, though not when given that input alone", fault.what);
  fault.repeat = pool_flags ? CHECK_SERIES : CHECK_INPUT;
  fault.check_flags = pool_flags ? pool_flags : "";
  if (job->kind != INSPECT)
    fault.check_flags =
        text("%s --from %zu --solves %zu", fault.check_flags, job->first, job->outcome.solves + 1);
  return fault;
}

// In an old revision it is just one more way to crash.
static void require_memory(const struct contender *contender, const struct outcome *outcome) {
  if (outcome->status == CRASHED && outcome->out_of_memory &&
      contender->build->kind != REVISION_BUILD)
    fail("%s needs more memory than there is", contender_label(contender));
}

static struct fault simplest_fault(const struct contender *contender, const struct job *job) {
  const double seconds_alone = 0.5;
  struct suspect suspect = {
      .module = job->module, .pool = *job->pool, .task = job->pool->tasks[job->outcome.task]};
  suspect.pool.count = 1;
  suspect.pool.time_limit = seconds_alone;
  suspect.outcome = run_job(job_alone(&suspect));
  require_memory(contender, &suspect.outcome);
  if (suspect.outcome.status == OK)
    return fault_in_series(job);
  return is_wrong_or_crashes(&suspect.outcome) ? shrunk_fault(&suspect) : fault_from(job);
}

static void show_lines(const struct contender *contender, const char *printed, size_t most) {
  const struct words lines = lines_of(printed);
  say("%s prints, starting with:", contender_label(contender));
  for (size_t i = 0; i < lines.count && i < most; i++)
    say("    %.160s", printable(lines.items[i]));
}

static void mark_row(struct row *row) {
  const struct contender *contender = row->contender;
  if (contender->fault.status != OK)
    withdraw_row(row, contender->fault.status);
  const bool is_near_call_cost = row->marks.near_call_cost;
  if (row->status == OK)
    row->marks = contender->marks;
  row->marks.near_call_cost = is_near_call_cost;
}

void give_row_to(struct contender *contender, struct row *row) {
  row->contender = contender;
  APPEND(contender->rows, row);
  mark_row(row);
}

void give_fault(struct contender *contender, struct fault fault) {
  contender->fault = fault;
  FOR_EACH (row, contender->rows)
    mark_row(row);
}

bool note_outcome(struct contender *contender, const struct job *job) {
  enum { LINES_SHOWN = 3, LINES_SHOWN_OF_A_CRASH = 40 };
  const struct outcome *outcome = &job->outcome;
  if (contender->fault.status != OK)
    return false;
  require_memory(contender, outcome);
  if (outcome->printed && outcome->status == CRASHED)
    show_lines(contender, outcome->printed, LINES_SHOWN_OF_A_CRASH);
  else if (outcome->printed && !contender->marks.prints)
    show_lines(contender, outcome->printed, LINES_SHOWN);
  contender->marks.prints |= outcome->printed != NULL;
  contender->marks.keeps_state |= outcome->marks.keeps_state;
  contender->marks.uncounted |= outcome->marks.uncounted;
  if (outcome->leaked_bytes > contender->leaked_bytes)
    contender->leaked_bytes = outcome->leaked_bytes;
  const bool is_fault = outcome->status != OK && outcome->status != TOO_SLOW;
  give_fault(contender, is_fault ? simplest_fault(contender, job) : contender->fault);
  return outcome->status == OK;
}

void stop_row(struct row *row, double bound_ns) {
  withdraw_row(row, TOO_SLOW);
  row->bound_ns = bound_ns;
}

bool note_row_outcome(struct row *row, const struct job *job) {
  if (job->outcome.status == TOO_SLOW)
    stop_row(row, job->outcome.bound_ns);
  row->marks.near_call_cost |= job->outcome.marks.near_call_cost;
  return note_outcome(row->contender, job);
}
