// `gridbench check`: holds the strategies against known answers and the reference.
#include "bench/check/check.h"
#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/system.h"
#include "bench/check/faults.h"
#include "bench/check/lineups.h"
#include "bench/check/oracle.h"
#include "bench/commands/commands.h"
#include "bench/measure/plan.h"
#include "bench/model/lookup.h"
#include "bench/output/folder.h"
#include "bench/output/output.h"
#include "bench/worker/timing.h"
#include "inputs/reader.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { TRIALS = 2000, REREAD_TRIALS = 100 };
static const double seconds_for_trials = 20;

static int is_example(const struct dirent *entry) {
  return fnmatch("*.in", entry->d_name, FNM_PERIOD) == 0;
}

static struct task load_example(const struct problem *problem, const char *path) {
  struct task task = {.source = path};
  const char *answer_path = text("%.*s.out", (int)strlen(path) - 3, path);
  FILE *file = open_to_read(answer_path);
  struct complaint complaint;
  if (!read_answer(file, printable(answer_path), &task.answer, &complaint))
    fail("%s", complaint.text);
  fclose(file);
  task.input = load_input(problem, path);
  return task;
}

static void add_examples_in(struct pool *pool, const char *folder) {
  struct dirent **names = NULL;
  const int count = scandir(folder, &names, is_example, alphasort);
  struct words paths = {0};
  for (int i = 0; i < count; i++) {
    add_word(&paths, text("%s/%s", folder, names[i]->d_name));
    free(names[i]);
  }
  free(names);
  for (size_t i = 0; i < paths.count; i++)
    pool_add(pool, load_example(pool->problem, paths.items[i]));
}

// Looks in FOLDER/PROBLEM, and first in FOLDER itself if that is for this problem alone.
static struct pool example_pool(const struct problem *problem, const char *folder, bool named) {
  struct pool pool = {.problem = problem,
                      .time_limit = (double)HANG_SECONDS / 2,
                      .check_flags = text(" --cases %s", shell_word(folder))};
  if (named || strcmp(base_name(folder), problem->name) == 0)
    add_examples_in(&pool, folder);
  if (pool.count == 0)
    add_examples_in(&pool, text("%s/%s", folder, problem->name));
  return pool;
}

static struct pool *example_pools(const struct run *run, bool named) {
  struct pool *pools = allocate_forever(run->lineup_count, sizeof *pools);
  const char *given = run->options->cases;
  const char *folder = given ? realpath(given, allocate_forever(PATH_MAX, 1)) : NULL;
  if (given && !folder)
    fail("%s: cannot read it: %s", printable(given), strerror(errno));
  size_t found = 0;
  for (size_t i = 0; given && i < run->lineup_count; i++) {
    pools[i] = example_pool(run->lineups[i].problem, folder, named);
    found += pools[i].count;
  }
  if (given && found == 0)
    fail("%s has no NAME.in files%s", printable(given),
         named ? "" : " in a folder named after a problem; name the problem that they are for");
  return pools;
}

static void print_verdict(const struct contender *contender) {
  const struct shape slow = contender->too_slow_at;
  const char *marks = describe_marks(contender, contender->leaked_bytes);
  printf("  %-16s ", label_of(contender));
  if (contender->fault.status == OK && slow.size)
    printf("too-slow at size %" PRId64 ", steps %" PRId64 "; otherwise ", slow.size, slow.steps);
  fputs(status_names[contender->fault.status], stdout);
  if (contender->skipped_inputs)
    printf(" (skipped %zu beyond the judge's limits, as too slow)", contender->skipped_inputs);
  if (contender->unreached_inputs)
    printf(" (the time ran out with %zu inputs left)", contender->unreached_inputs);
  printf("%s%s\n", marks ? "; " : "", marks ? marks : "");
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
static bool check_problem(struct lineup *lineup, struct pool *examples, uint64_t seed) {
  lineup->contenders[lineup->count++] = the_reference;
  struct pool known = known_pool(lineup->problem);
  struct pool trials = trial_pool(lineup, seed, TRIALS, seconds_for_trials);
  printf("%s: %zu known answers, %zu examples of your own, %zu generated inputs (seed %" PRIu64
         ")\n",
         lineup->problem->name, known.count, examples->count, trials.count, seed);
  if (lineup->unanswered_trials)
    printf("  The reference is slow, so %zu more generated inputs were left out.\n",
           lineup->unanswered_trials);
  const bool sound = writer_fits_reader(&trials);
  for (struct contender *each = lineup->contenders; each < lineup->contenders + lineup->count;
       each++) {
    examine(each, &known, NULL);
    examine(each, examples, NULL);
    if (each->strategy != the_reference.strategy)
      examine(each, &trials, &each->too_slow_at);
    print_verdict(each);
  }
  pool_free(&known);
  pool_free(&trials);
  pool_free(examples);
  return sound;
}

// The pool that `run` would time, or one of its slices.
static void check_case(struct bench_case *at, const struct options *options) {
  struct pool pool = answered_pool(at, options->seed);
  printf("%s: %zu of %s, held against %s\n", at->lineup->problem->name, pool.count, at->family.name,
         at->checker == BY_REFERENCE ? "the reference"
         : at->checker == BY_PEERS   ? "each other"
                                     : "nothing");
  for (struct contender *each = at->lineup->contenders;
       each < at->lineup->contenders + at->lineup->count; each++) {
    const struct job slice = {
        .kind = TIME, .first = options->from % pool.count, .count = options->solves};
    each->skipped_inputs = 0;
    if (!options->solves)
      examine(each, &pool, &each->too_slow_at);
    else if (each->fault.status == OK)
      run_and_record(&pool, each, slice);
    print_verdict(each);
  }
  pool_free(&pool);
}

int command_check(const struct options *options) {
  const char *named = options->operands.count ? options->operands.items[0] : NULL;
  const bool sized = options->inputs.count || options->size || options->steps;
  const bool of_pools = sized || options->families.count || options->pool || options->solves;
  if (sized && !named)
    fail("--size, --steps and --input need a PROBLEM");
  if (of_pools && options->cases)
    fail("--cases cannot go with --family, --input and the like, which check one pool alone");
  static struct run run; // static, since it holds the user's inputs until the end
  run.options = options;
  choose_lineups(&run, named);
  struct pool *examples = example_pools(&run, named);
  if (of_pools)
    plan_cases(&run, false);

  defer_interrupts();
  prepare_timing();
  bool sound = true;
  for (struct bench_case *at = run.cases; at; at = at->next)
    check_case(at, options);
  for (size_t i = 0; i < run.lineup_count && !of_pools; i++)
    sound &= check_problem(&run.lineups[i], &examples[i], options->seed);
  if (!has_faults(&run, true))
    return sound ? ALL_WELL : FINDING;
  folder_claim(NULL);
  const char *failures = save_failures(&run);
  folder_commit(IN_PLACE_OF_THE_OLD);
  printf("\n%s", failures);
  return FINDING;
}
