// `gridbench check`: holds the strategies against known answers and the reference.
#include "bench/measure/check/check.h"
#include "bench/base/console.h"
#include "bench/base/system.h"
#include "bench/cli/commands.h"
#include "bench/measure/check/answers.h"
#include "bench/measure/check/examples.h"
#include "bench/measure/check/failures.h"
#include "bench/measure/check/faults.h"
#include "bench/measure/worker/worker.h"
#include "bench/run/find.h"
#include "bench/run/phrases.h"
#include "inputs/reader.h"

#include <inttypes.h>

enum { TRIALS = 2000, REREAD_TRIALS = 100 };
static const double reference_seconds = 20, contender_seconds = 40;

static struct pool *example_pools(const struct plan *plan, bool is_named) {
  struct pool *pools = allocate_forever(plan->run->problems.count, sizeof *pools);
  const char *folder = plan->options->cases;
  if (!folder)
    return pools;
  size_t found = 0;
  for (size_t i = 0; i < plan->run->problems.count; i++) {
    pools[i] = example_pool(plan->run->problems.items[i]->descriptor, folder, is_named);
    found += pools[i].count;
  }
  name_unused_files(folder, pools, plan->run->problems.count);
  if (found == 0)
    fail("%s has no NAME.in files%s", printable(folder),
         is_named ? "" : " in a folder named after a problem; name the problem that they are for");
  return pools;
}

static void print_result(const struct contender *contender) {
  const struct shape slow = contender->too_slow_at;
  printf("  %-16s %s", contender_label(contender), status_names[contender->fault.status]);
  if (contender->fault.status == OK && contender->skipped_inputs)
    printf(" (skipped %zu beyond the judge's limits, being too-slow at size %" PRId64
           ", steps %" PRId64 ")",
           contender->skipped_inputs, slow.size, slow.steps);
  if (contender->unreached_inputs)
    printf(" (the time ran out with %zu inputs left)", contender->unreached_inputs);
  const struct words marks = mark_meanings(contender->marks);
  FOR_EACH (mark, marks)
    printf(";%s", strchr(mark, ' '));
  if (contender->leaked_bytes)
    printf("; leaks %zu bytes in a solve", contender->leaked_bytes);
  putchar('\n');
}

// Whether what the problem writes reads back as the same input, with the same answer.
static bool writer_fits_reader(const struct pool *pool) {
  const struct problem *problem = pool->problem;
  const char *flaw = NULL, *written = NULL;
  for (size_t i = 0; i < pool->count && i < REREAD_TRIALS && !flaw; i++) {
    struct complaint complaint;
    written = input_text(problem->format, pool->tasks[i].input);
    void *again = parse_input(problem->format, written, "line", &complaint);
    if (!again)
      flaw = text("the reader refuses this (%s)", complaint.text);
    else if (strcmp(written, input_text(problem->format, again)) != 0 ||
             problem->reference(again, NULL) != pool->tasks[i].answer)
      flaw = "this reads back as another input";
    free(again);
  }
  if (flaw)
    printf("  %-16s wrong: %s:\n%s", "writer", flaw, written);
  return !flaw;
}

// Returns whether the problem's own writer is sound.
static bool check_problem(struct plan *plan, struct problem_entry *problem, struct pool *examples) {
  const uint64_t seed = plan->run->seed;
  const struct contenders strategies = contenders_of(plan, problem);
  APPEND(plan->contenders, NEW(struct contender, .problem = problem,
                               .strategy = NEW(struct strategy_entry, .name = "reference"),
                               .build = own_build(plan->run), .patience = 1));
  const struct contenders all = contenders_of(plan, problem);
  struct pool known = known_pool(problem->descriptor);
  struct pool trials = trial_pool(problem->descriptor, seed, TRIALS, reference_seconds);
  printf("%s: %zu known answers, %zu examples of your own, %zu generated inputs (seed %" PRIu64
         ")\n",
         problem->name, known.count, examples->count, trials.count, seed);
  if (trials.left_out)
    printf("  The reference is slow, so %zu more generated inputs were left out.\n",
           trials.left_out);
  const bool is_sound = writer_fits_reader(&trials);
  examine(all, &known, 0);
  examine(all, examples, 0);
  examine(strategies, &trials, contender_seconds);
  FOR_EACH (contender, all)
    print_result(contender);
  pool_free(&known);
  pool_free(&trials);
  pool_free(examples);
  return is_sound;
}

// As a timed slice solves them: in one process, and without watching the heap.
static void check_series(struct contender *contender, const struct pool *pool,
                         const struct options *options) {
  struct job job = job_for(contender, TIME, pool);
  job.first = options->from % pool->count;
  job.count = options->solves;
  job.outcome = run_job(job);
  note_outcome(contender, &job);
}

// The pool that `run` would time, or one of its slices.
static void check_case(const struct plan *plan, const struct bench_case *at) {
  const struct options *options = plan->options;
  const struct contenders contenders = contenders_of(plan, at->problem);
  struct pool *pool = &at->workload->pool;
  const char *name = at->problem->name;
  if (pool->count == 0)
    fail("%s: nothing is fast enough to answer %s at this size", name, at->family->name);
  printf("%s: %zu of %s, held against %s\n", name, pool->count, at->family->name,
         pool->answered_by ? pool->answered_by : "the reference");
  FOR_EACH (contender, contenders) {
    contender->skipped_inputs = 0;
    if (options->solves && contender->fault.status == OK)
      check_series(contender, pool, options);
  }
  if (!options->solves)
    examine(contenders, pool, 0);
  FOR_EACH (contender, contenders)
    print_result(contender);
  pool_free(pool);
}

int command_check(const struct options *options) {
  const char *named = options->operands.count ? options->operands.items[0] : NULL;
  const bool of_pools = options->inputs.count || options->size || options->steps ||
                        options->families.count || options->pool || options->solves;
  if (of_pools && options->cases)
    fail("--cases cannot go with --family, --input and the like, which check one pool alone");
  struct plan *plan = start_plan(options);
  choose_contenders(plan, named);
  struct pool *examples = example_pools(plan, named);
  if (of_pools)
    plan_main_suite(plan);

  defer_interrupts();
  prepare_timing();
  make_pools(plan, plan->main_suite);
  FOR_EACH (at, plan->main_suite)
    check_case(plan, at);
  bool is_sound = true;
  for (size_t i = 0; i < plan->run->problems.count && !of_pools; i++)
    is_sound &= check_problem(plan, plan->run->problems.items[i], &examples[i]);
  if (has_faults(plan, true))
    printf("\n%s", publish_failures(plan));
  return is_sound && !has_faults(plan, true) ? ALL_WELL : FINDING;
}
