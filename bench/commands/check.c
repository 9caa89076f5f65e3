#include "bench/measure/check.h"
#include "bench/base/console.h"
#include "bench/base/system.h"
#include "bench/base/text.h"
#include "bench/commands/commands.h"
#include "bench/measure/plan.h"
#include "bench/measure/worker.h"
#include "bench/model/lookup.h"
#include "bench/output/failures.h"
#include "bench/output/folder.h"
#include "inputs/reader.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { TRIALS = 2000 };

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
  struct pool pool = {problem, .time_limit = HANG_SECONDS};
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

static void check_and_print(struct lineup *lineup, struct pool *cases, uint64_t seed) {
  lineup->contenders[lineup->count++].strategy = &the_reference;
  struct pool known = known_pool(lineup->problem);
  struct pool trials = trial_pool(lineup->problem, seed, TRIALS);
  printf("%s: %zu known answers, %zu cases of your own, %zu generated inputs (seed %" PRIu64 ")\n",
         lineup->problem->name, known.count, cases->count, trials.count, seed);
  for (struct contender *contender = lineup->contenders;
       contender < lineup->contenders + lineup->count; contender++) {
    size_t skipped = examine(contender, &known);
    skipped += examine(contender, cases);
    if (contender->strategy != &the_reference)
      skipped += examine(contender, &trials);
    printf("  %-16s %s", contender->strategy->name, status_names[contender->fault.status]);
    if (skipped)
      printf(" (skipped %zu beyond the judge's limits, as too slow)", skipped);
    putchar('\n');
  }
  pool_free(&known);
  pool_free(&trials);
  pool_free(cases);
}

int command_check(const struct options *options) {
  const char *named = options->operands.count ? options->operands.items[0] : NULL;
  struct run run = {.options = options};
  choose_lineups(&run, named);

  struct pool *cases = allocate_forever(run.lineup_count, sizeof *cases);
  if (options->cases) {
    char *folder = realpath(options->cases, allocate_forever(PATH_MAX, 1));
    if (!folder)
      fail("%s: cannot read it: %s", printable(options->cases), strerror(errno));
    size_t found = 0;
    for (size_t i = 0; i < run.lineup_count; i++) {
      cases[i] = case_pool(run.lineups[i].problem, folder, named);
      found += cases[i].count;
    }
    if (found == 0)
      fail("%s has no NAME.in files%s", printable(options->cases),
           named ? "" : " in a folder named after a problem; name the problem that they are for");
  }

  defer_interrupts();
  stopwatch_prepare();
  for (size_t i = 0; i < run.lineup_count; i++)
    check_and_print(&run.lineups[i], &cases[i], options->seed);
  if (!has_faults(&run))
    return ALL_WELL;
  folder_claim(NULL);
  const char *faults = save_faults(&run);
  folder_commit();
  printf("\n%s", faults);
  return FINDING;
}
