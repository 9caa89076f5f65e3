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
#include "bench/worker/stopwatch.h"
#include "inputs/reader.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { TRIALS = 2000, REREAD_TRIALS = 100 };

static int is_case(const struct dirent *entry) {
  return fnmatch("*.in", entry->d_name, FNM_PERIOD) == 0;
}

static struct task load_case(const struct problem *problem, const char *path) {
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

// Looks in FOLDER/PROBLEM, and first in FOLDER itself if that is for this problem alone.
static struct pool case_pool(const struct problem *problem, const char *folder, bool named) {
  struct pool pool = {problem, (double)HANG_SECONDS / 2,
                      .check_flags = text(" --cases %s", shell_word(folder))};
  const bool own = named || strcmp(base_name(folder), problem->name) == 0;
  for (int nested = !own; nested <= 1 && pool.count == 0; nested++) {
    const char *place = nested ? text("%s/%s", folder, problem->name) : folder;
    struct dirent **names = NULL;
    const int count = scandir(place, &names, is_case, alphasort);
    const char **paths = allocate_forever(count > 0 ? (size_t)count : 0, sizeof *paths);
    for (int i = 0; i < count; i++) {
      paths[i] = text("%s/%s", place, names[i]->d_name);
      free(names[i]);
    }
    free(names);
    for (int i = 0; i < count; i++)
      pool_add(&pool, load_case(problem, paths[i]));
  }
  return pool;
}

static struct pool *case_pools(const struct run *run, bool named) {
  struct pool *pools = allocate_forever(run->lineup_count, sizeof *pools);
  const char *given = run->options->cases;
  const char *folder = given ? realpath(given, allocate_forever(PATH_MAX, 1)) : NULL;
  if (given && !folder)
    fail("%s: cannot read it: %s", printable(given), strerror(errno));
  size_t found = 0;
  for (size_t i = 0; given && i < run->lineup_count; i++) {
    pools[i] = case_pool(run->lineups[i].problem, folder, named);
    found += pools[i].count;
  }
  if (given && found == 0)
    fail("%s has no NAME.in files%s", printable(given),
         named ? "" : " in a folder named after a problem; name the problem that they are for");
  return pools;
}

static void print_verdict(const struct contender *contender, size_t skipped) {
  const struct shape slow = contender->too_slow_at;
  const char *marks = describe_marks(contender, contender->leaked_bytes);
  printf("  %-16s ", label_of(contender));
  if (contender->fault.status == OK && slow.size)
    printf("too-slow at size %" PRId64 ", steps %" PRId64 "; otherwise ", slow.size, slow.steps);
  fputs(status_names[contender->fault.status], stdout);
  if (skipped)
    printf(" (skipped %zu beyond the judge's limits, as too slow)", skipped);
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
static bool check_problem(struct lineup *lineup, struct pool *cases, uint64_t seed) {
  lineup->contenders[lineup->count++] = the_reference;
  struct pool known = known_pool(lineup->problem);
  struct pool trials = trial_pool(lineup->problem, seed, TRIALS);
  printf("%s: %zu known answers, %zu cases of your own, %zu generated inputs (seed %" PRIu64 ")\n",
         lineup->problem->name, known.count, cases->count, trials.count, seed);
  const bool sound = writer_fits_reader(&trials);
  for (struct contender *each = lineup->contenders; each < lineup->contenders + lineup->count;
       each++) {
    size_t skipped = examine(each, &known, NULL);
    skipped += examine(each, cases, NULL);
    if (each->strategy != the_reference.strategy)
      skipped += examine(each, &trials, &each->too_slow_at);
    print_verdict(each, skipped);
  }
  pool_free(&known);
  pool_free(&trials);
  pool_free(cases);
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
    if (options->solves && each->fault.status == OK)
      run_and_record(&pool, each,
                     (struct job){TIME, options->from % pool.count, .count = options->solves});
    print_verdict(each, options->solves ? 0 : examine(each, &pool, &each->too_slow_at));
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
  struct pool *cases = case_pools(&run, named);
  if (of_pools)
    plan_cases(&run, false);

  defer_interrupts();
  stopwatch_prepare();
  bool sound = true;
  for (struct bench_case *at = run.cases; at; at = at->next)
    check_case(at, options);
  for (size_t i = 0; i < run.lineup_count && !of_pools; i++)
    sound &= check_problem(&run.lineups[i], &cases[i], options->seed);
  if (!has_faults(&run, true))
    return sound ? ALL_WELL : FINDING;
  folder_claim(NULL);
  const char *failures = save_failures(&run);
  folder_commit(IN_PLACE_OF_THE_OLD);
  printf("\n%s", failures);
  return FINDING;
}
