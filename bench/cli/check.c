// `gridbench check`: holds the strategies against known answers and the reference.
#include "bench/measure/check/check.h"
#include "bench/base/console.h"
#include "bench/base/system.h"
#include "bench/cli/commands.h"
#include "bench/measure/check/examples.h"
#include "bench/measure/check/failures.h"
#include "bench/measure/check/faults.h"
#include "bench/measure/check/pools.h"
#include "bench/measure/worker/worker.h"
#include "bench/run/find.h"
#include "bench/run/phrases.h"
#include "inputs/reader.h"
#include "inputs/trials.h"

#include <inttypes.h>

enum { THOROUGHNESS = 10, REREAD_TRIALS = 100 };

static struct pool *example_pools(const struct plan *plan, bool is_named) {
  struct pool *pools = allocate_forever(plan->run->problems.count, sizeof *pools);
  const char *folder = plan->options->cases;
  if (!folder)
    return pools;
  if (!has_text_form(plan->run->problems.items[0]->descriptor->format))
    fail("--cases needs a problem whose inputs have a text form");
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
    printf(" (skipped %s, being too-slow at %s)",
           plural_phrase((double)contender->skipped_inputs, "large input"),
           shape_phrase(contender->problem, (double)slow.size, (double)slow.steps));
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
static bool writer_fits_reader(const struct problem *problem, uint64_t seed) {
  const char *flaw = NULL, *written = NULL;
  for (size_t n = 0; n < REREAD_TRIALS && !flaw; n++) {
    struct complaint complaint;
    void *input = nth_trial(problem->format, seed, n, false);
    written = input_text(problem->format, input);
    void *again = parse_input(problem->format, written, "line", &complaint);
    if (!again)
      flaw = text("the reader refuses this (%s)", complaint.text);
    else if (strcmp(written, input_text(problem->format, again)) != 0 ||
             (problem->reference &&
              problem->reference(again, NULL) != problem->reference(input, NULL)))
      flaw = "this reads back as another input";
    free(again);
    free(input);
  }
  if (flaw)
    printf("  %-16s wrong: %s:\n%s", "writer", flaw, written);
  return !flaw;
}

// The reference function is held against the known answers too.
static void check_given_answers(struct plan *plan, struct problem_entry *problem,
                                struct pool *examples) {
  struct contender *reference =
      NEW(struct contender, .problem = problem, .build = own_build(plan->run), .patience = 1,
          .strategy = NEW(struct strategy_entry, .name = "reference"));
  struct pool known = known_pool(problem->descriptor);
  if (problem->descriptor->reference) {
    APPEND(plan->contenders, reference);
    examine((struct contenders){.items = &reference, .count = 1}, &known, 0);
  }
  examine(contenders_of(plan, problem), examples, 0);
  printf("%zu known answers, %zu examples of your own, ", known.count, examples->count);
  pool_keep(&known, 0);
  pool_keep(examples, 0);
}

// Returns whether the problem's own writer is sound.
static bool check_problem(struct plan *plan, struct problem_entry *problem, struct pool *examples) {
  const uint64_t seed = plan->run->seed;
  const bool has_text = has_text_form(problem->descriptor->format);
  struct check_size size = {0};
  struct contenders contenders = contenders_of(plan, problem);
  FOR_EACH (contender, contenders)
    if (!contender->is_checked)
      size = check_contenders(plan, contender->module->problem,
                              contenders_with(plan, contender->module->problem), THOROUGHNESS);
  printf("%s: ", problem->name);
  if (has_text)
    check_given_answers(plan, problem, examples);
  printf("%zu generated inputs (seed %" PRIu64 ")\n", size.trials, seed);
  if (size.left_out)
    printf("  The reference is slow, so %zu more generated inputs were left out.\n", size.left_out);
  if (size.has_one_answer)
    printf("  %s\n", one_answer_warning);
  const bool is_sound = !has_text || writer_fits_reader(problem->descriptor, seed);
  contenders = contenders_of(plan, problem);
  FOR_EACH (contender, contenders)
    print_result(contender);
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
  const struct pool *own = &at->workload->pool;
  const char *name = at->problem->name;
  if (own->count == 0 && !has_faults(plan, true))
    fail("%s: nothing is fast enough to answer %s at this size", name, at->family->name);
  printf("%s: %zu of %s, held against %s\n", name, own->count, at->family->name,
         own->answered_by ? own->answered_by : "the reference");
  FOR_EACH (contender, contenders) {
    struct pool *pool = pool_for(at, contender);
    contender->skipped_inputs = 0;
    if (!pool || pool->count == 0 || contender->fault.status != OK)
      continue;
    if (options->solves)
      check_series(contender, pool, options);
    else
      examine((struct contenders){.items = &contender, .count = 1}, pool, 0);
  }
  FOR_EACH (contender, contenders)
    print_result(contender);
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
  FOR_EACH (at, plan->main_suite)
    at->workload->is_guarded = !options->solves;
  if (of_pools)
    make_pools(plan, plan->main_suite);
  FOR_EACH (at, plan->main_suite)
    check_case(plan, at);
  free_pools(plan->main_suite);
  bool is_sound = true;
  for (size_t i = 0; i < plan->run->problems.count && !of_pools; i++)
    is_sound &= check_problem(plan, plan->run->problems.items[i], &examples[i]);
  if (has_faults(plan, true))
    printf("\n%s", publish_failures(plan));
  return is_sound && !has_faults(plan, true) ? ALL_WELL : FINDING;
}
