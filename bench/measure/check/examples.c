// Reads the examples that are given to --cases.
#include "bench/measure/check/examples.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/measure/choices.h"
#include "inputs/reader.h"

#include <errno.h>
#include <limits.h>

// For an example beyond the judge's limits.
static const double seconds_for_one = 5;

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
  const struct words names = names_in(folder, "*.in");
  FOR_EACH (name, names)
    pool_add(pool, load_example(pool->problem, text("%s/%s", folder, name)));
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
