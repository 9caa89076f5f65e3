#include "bench/check.h"

#include "bench/console.h"
#include "bench/faults.h"
#include "bench/folder.h"
#include "bench/lookup.h"
#include "bench/oracle.h"
#include "bench/plan.h"
#include "bench/system.h"
#include "bench/text.h"
#include "bench/trials.h"
#include "inputs/reader.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { TRIALS = 2000 };

static struct pool known_pool(const struct problem *problem) {
  // A known answer beyond the judge's limits is for strategies that take no time over it.
  struct pool pool = {problem, .patience = 0.05};
  for (const struct known_answer *known = problem->known_answers; known->input; known++)
    pool_add(&pool, (struct task){known_input(problem, known), .answer = known->answer});
  return pool;
}

static struct pool trial_pool(const struct problem *problem, uint64_t seed, size_t trials) {
  struct pool pool = {problem, .patience = HANG_SECONDS};
  for (size_t n = 0; n < trials; n++)
    pool_add(&pool, (struct task){.input = nth_trial(problem->format, seed, n, true)});
  if (!ask_reference(&pool))
    fail("the reference of %s is too slow for inputs just past the judge's limits", problem->name);
  return pool;
}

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
  struct pool pool = {problem, .patience = HANG_SECONDS};
  const bool own = named || strcmp(base_name(folder), problem->name) == 0;
  for (int nested = !own; nested <= 1 && pool.count == 0; nested++) {
    const char *place = nested ? text("%s/%s", folder, problem->name) : folder;
    struct dirent **names = NULL;
    const int count = scandir(place, &names, is_case, alphasort);
    const char **paths = lasting(count > 0 ? (size_t)count : 0, sizeof *paths);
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

// Returns how many tasks the entrant was too slow for. One with no function is the reference.
static size_t examine(struct entrant *entrant, const struct pool *pool) {
  size_t skipped = 0;
  for (size_t first = 0; first < pool->count && entrant->fault.status == OK; skipped++) {
    struct worker *worker = worker_start(pool, entrant->strategy->solve ? entrant->strategy : NULL);
    const struct outcome outcome = worker_time(worker, first, pool->count - first);
    worker_stop(worker);
    if (outcome.status != TOO_SLOW) {
      survives(&(struct entry){.entrant = entrant}, pool, outcome);
      break;
    }
    first = outcome.task + 1;
  }
  return skipped;
}

void check_before_timing(struct field *field, uint64_t seed, size_t trials) {
  struct pool pools[] = {known_pool(field->problem), trial_pool(field->problem, seed, trials)};
  for (size_t p = 0; p < sizeof pools / sizeof *pools; p++) {
    for (size_t i = 0; i < field->count; i++)
      examine(&field->entrants[i], &pools[p]);
    pool_free(&pools[p]);
  }
}

static void check_and_print(struct field *field, struct pool *cases, uint64_t seed) {
  static const struct strategy reference = {.name = "reference"};
  field->entrants[field->count++].strategy = &reference;
  struct pool known = known_pool(field->problem);
  struct pool trials = trial_pool(field->problem, seed, TRIALS);
  printf("%s: %zu known answers, %zu cases of your own, %zu generated inputs (seed %" PRIu64 ")\n",
         field->problem->name, known.count, cases->count, trials.count, seed);
  for (struct entrant *entrant = field->entrants; entrant < field->entrants + field->count;
       entrant++) {
    size_t skipped = examine(entrant, &known);
    skipped += examine(entrant, cases);
    if (entrant->strategy != &reference)
      skipped += examine(entrant, &trials);
    printf("  %-16s %s", entrant->strategy->name, status_names[entrant->fault.status]);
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
  choose_fields(&run, named);

  struct pool *cases = lasting(run.field_count, sizeof *cases);
  if (options->cases) {
    char *folder = realpath(options->cases, lasting(PATH_MAX, 1));
    if (!folder)
      fail("%s: cannot read it: %s", printable(options->cases), strerror(errno));
    size_t found = 0;
    for (size_t i = 0; i < run.field_count; i++) {
      cases[i] = case_pool(run.fields[i].problem, folder, named);
      found += cases[i].count;
    }
    if (found == 0)
      fail("%s has no NAME.in files%s", printable(options->cases),
           named ? "" : " in a folder named after a problem; name the problem that they are for");
  }

  defer_interrupts();
  stopwatch_prepare();
  for (size_t i = 0; i < run.field_count; i++)
    check_and_print(&run.fields[i], &cases[i], options->seed);
  if (!has_faults(&run))
    return ALL_WELL;
  folder_claim(NULL);
  const char *faults = save_faults(&run);
  folder_commit();
  printf("\n%s", faults);
  return FINDING;
}
