// Reads the examples that are given to --cases.
#include "bench/measure/check/examples.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/measure/choices.h"
#include "inputs/reader.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <limits.h>

// For an example beyond the judge's limits.
static const double seconds_for_one = 5;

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

struct pool example_pool(const struct problem *problem, const char *given, bool is_for_it_alone) {
  const char *folder = realpath(given, allocate_forever(PATH_MAX, 1));
  if (!folder)
    fail("%s: cannot read it: %s", printable(given), strerror(errno));
  struct pool pool = {.problem = problem,
                      .time_limit = seconds_for_one,
                      .check_flags = text(" --cases %s", shell_word(folder))};
  if (is_for_it_alone || strcmp(base_name(folder), problem->name) == 0)
    add_examples_in(&pool, folder);
  if (pool.count == 0)
    add_examples_in(&pool, text("%s/%s", folder, problem->name));
  return pool;
}
