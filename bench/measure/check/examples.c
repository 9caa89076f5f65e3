// Reads the examples that are given to --cases.
#include "bench/measure/check/examples.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/measure/plan/choices.h"
#include "inputs/reader.h"

#include <errno.h>
#include <limits.h>
#include <unistd.h>

// For an example beyond the judge's limits.
static const double seconds_for_one = 5;

static const char *answer_to(const char *input_path) {
  return text("%.*s.out", (int)(strlen(input_path) - strlen(".in")), input_path);
}

static struct task load_example(const struct problem *problem, const char *path) {
  struct task task = task_of_block(problem, load_input(problem, path));
  task.recipe.path = path;
  const char *answer_path = answer_to(path);
  struct complaint complaint;
  if (!parse_answer(read_text_file(answer_path), answer_path, &task.answer, &complaint))
    fail("%s", printable(complaint.text));
  return task;
}

static void add_examples_in(struct pool *pool, const char *folder) {
  const struct words names = names_in(folder, "*.in");
  FOR_EACH (name, names)
    pool_add(pool, load_example(pool->problem, text("%s/%s", folder, name)));
}

static const char *real_folder(const char *given) {
  const char *folder = realpath(given, allocate_forever(PATH_MAX, 1));
  if (!folder)
    fail("%s: cannot read it: %s", printable(given), strerror(errno));
  return folder;
}

struct pool example_pool(const struct problem *problem, const char *given, bool is_for_it_alone) {
  const char *folder = real_folder(given);
  struct pool pool = new_pool(problem, seconds_for_one);
  pool.check_flags = text(" --cases %s", shell_word(folder));
  pool.has_users_answers = true;
  if (is_for_it_alone || strcmp(base_name(folder), problem->name) == 0)
    add_examples_in(&pool, folder);
  add_examples_in(&pool, text("%s/%s", folder, problem->name));
  return pool;
}

static bool has_any_in(struct words paths, const char *folder) {
  FOR_EACH (path, paths)
    if (starts_with(path, text("%s/", folder)))
      return true;
  return false;
}

// A folder in which nothing was used is named as a whole.
static void list_unused(struct words *unused, struct words used, const char *folder) {
  const struct words names = joined_words(names_in(folder, "*"), names_in(folder, ".*.in"));
  FOR_EACH (name, names) {
    const char *path = text("%s/%s", folder, name);
    if (!words_contain(used, path) && !has_any_in(used, path))
      add_word(unused, access(text("%s/.", path), F_OK) == 0 ? text("%s/", path) : path);
  }
}

void name_unused_files(const char *given, const struct pool *pools, size_t count) {
  enum { MOST_NAMED = 10 };
  const char *folder = real_folder(given);
  struct words used = {0}, unused = {0};
  for (const struct pool *pool = pools; pool < pools + count; pool++)
    for (size_t i = 0; i < pool->count; i++) {
      add_word(&used, pool->tasks[i].recipe.path);
      add_word(&used, answer_to(pool->tasks[i].recipe.path));
    }
  list_unused(&unused, used, folder);
  for (const struct pool *pool = pools; pool < pools + count; pool++) {
    const char *its_own = text("%s/%s", folder, pool->problem->name);
    if (has_any_in(used, its_own))
      list_unused(&unused, used, its_own);
  }
  const char *names = NULL;
  for (size_t i = 0; i < unused.count && i < MOST_NAMED; i++)
    names = listed(names, unused.items[i] + strlen(folder) + 1);
  if (unused.count > MOST_NAMED)
    names = text("%s and %zu more", names, unused.count - MOST_NAMED);
  if (names)
    say("These in %s were not checked: %s.\nA case is a NAME.in with its NAME.out, in a folder "
        "named after its problem; or in %s itself, if you name the problem.",
        printable(given), printable(names), printable(given));
}
