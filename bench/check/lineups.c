// Turns the options into the contenders of each problem.
#include "bench/check/lineups.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/check/faults.h"
#include "bench/model/lookup.h"
#include "bench/modules/compile.h"
#include "bench/modules/kept.h"
#include "bench/modules/revision.h"

#include <string.h>

static struct outcome load(const struct problem *problem, const struct contender *contender) {
  const struct pool nothing = {.problem = problem};
  const struct outcome outcome = run_worker(&nothing, contender, (struct job){.kind = DESCRIBE});
  if (outcome.status != OK)
    fail("%s %s%s", label_of(contender), describe_fault(&nothing, &outcome),
         outcome.cause[0] ? "" : " while it was being loaded");
  return outcome;
}

static bool mentions(const char *source, const struct problem *problem) {
  return strstr(source, text("inputs/%s/", problem->name)) ||
         strstr(source, text("impl/%s/", problem->name));
}

// The headers that a strategy includes show which problem it is for.
static const struct problem *problem_of_file(const char *path, const struct problem *named) {
  const char *source = read_file(path, NULL);
  if (named && mentions(source, named))
    return named;
  const struct problem *found = NULL;
  for (const struct problem *const *problem = all_problems; *problem; problem++)
    if (mentions(source, *problem))
      found = *problem;
  if (named && found)
    fail("%s is for %s, not for %s", printable(path), found->name, named->name);
  if (!named && !found)
    fail("name the problem that %s is for", printable(path));
  return named ? named : found;
}

const char *name_of_added(const char *path) {
  char *name = text("%s", base_name(path)), *ending = strrchr(name, '.');
  if (!ending || ending == name || strcmp(ending, ".c") != 0 || strchr(name, ',') ||
      strcmp(name, printable(name)) != 0)
    fail("--add takes a file named NAME.c, with no comma in NAME, not \"%s\"", printable(name));
  *ending = '\0';
  return name;
}

static const char *copy_unless_empty(const char *string) {
  return string[0] ? text("%s", string) : NULL;
}

static struct contender add_file(const char *path, const struct problem *named) {
  const struct problem *problem = problem_of_file(path, named);
  const char *name = name_of_added(path);
  if (strategy_named(problem->name, name) || strcmp(name, the_reference.strategy->name) == 0)
    fail("%s already has a strategy named %s; give %s another name", problem->name, name,
         printable(path));

  struct strategy *strategy = allocate_forever(1, sizeof *strategy);
  *strategy = (struct strategy){.problem = problem->name, .name = name};
  struct contender contender = {.strategy = strategy, .build = &own_build, .added = path};
  keep_added_sources(path);
  compile_modules(&contender, 1);
  const struct outcome loaded = load(problem, &contender);
  strategy->idea = text("%s", loaded.description.idea);
  strategy->builds_on = copy_unless_empty(loaded.description.builds_on);
  strategy->plain_version = copy_unless_empty(loaded.description.plain_version);
  strategy->tuned = loaded.description.tuned;
  enter_strategy(strategy);
  return contender;
}

static void choose_builds(struct run *run) {
  const struct options *options = run->options;
  run->builds = allocate_forever(options->builds.count + 1, sizeof *run->builds);
  for (size_t i = 0; i < options->builds.count; i++) {
    const char *name = options->builds.items[i];
    if (words_contain((struct words){.items = options->builds.items, .count = i}, name) ||
        (options->against && strcmp(name, options->against) == 0))
      fail("two builds are named \"%s\"", printable(name));
    run->builds[run->build_count++] = compiler_build(name);
  }
  if (options->against)
    run->builds[run->build_count++] = revision_build(options->against);
}

static void require_known_names(const struct options *options,
                                const struct problem *const *problems) {
  struct words strategies = {0}, families = {0};
  for (const struct problem *const *problem = problems; *problem; problem++) {
    for (const struct strategy **strategy = strategies_of(*problem); *strategy; strategy++)
      add_word(&strategies, (*strategy)->name);
    for (const struct family *family = (*problem)->format->families; family->name; family++)
      add_word(&families, family->name);
  }
  require_among("strategy", options->strategies, strategies);
  require_among("family", options->families, families);
}

static void enter_own_build(struct lineup *lineup, const struct run *run,
                            const struct contender *added) {
  const struct options *options = run->options;
  const struct problem *problem = lineup->problem;
  const struct strategy **strategies = strategies_of(problem);
  size_t total = 0;
  while (strategies[total])
    total++;
  lineup->contenders =
      allocate_forever(total * (1 + run->build_count) + 1, sizeof(struct contender));
  bool has_family = false;
  for (const struct family *family = problem->format->families; family->name; family++)
    has_family |= is_wanted(options->families, family->name);

  for (size_t i = 0; i < total; i++) {
    const char *name = strategies[i]->name;
    struct contender contender = {.strategy = strategies[i],
                                  .build = &own_build,
                                  .module = keep_prebuilt_module(problem->name, name)};
    for (size_t k = 0; k < options->added.count; k++)
      if (added[k].strategy == strategies[i])
        contender = added[k];
    if (has_family && (contender.added || is_wanted(options->strategies, name)))
      lineup->contenders[lineup->count++] = contender;
    else if (words_contain(options->strategies, name))
      say("gridbench: %s is left out, since %s has none of those families", name, problem->name);
  }
  lineup->own_count = lineup->count;
}

// Adds a remark on the strategies that only one side has, and returns the revision's names.
static struct words note_new_and_removed(struct run *run, const struct lineup *lineup,
                                         const struct build *revision) {
  const char *name = printable(revision->name);
  const struct words then = strategies_at(revision, lineup->problem);
  struct words now = {0};
  for (const struct strategy **strategy = strategies_of(lineup->problem); *strategy; strategy++)
    add_word(&now, (*strategy)->name);

  const char *arrived = NULL, *removed = NULL;
  for (size_t i = 0; i < lineup->own_count; i++)
    if (!words_contain(then, lineup->contenders[i].strategy->name))
      arrived = listed(arrived, lineup->contenders[i].strategy->name);
  for (size_t i = 0; i < then.count; i++)
    if (!words_contain(now, then.items[i]))
      removed = listed(removed, printable(then.items[i]));
  if (arrived)
    add_word(&run->comparisons,
             text("New in %s since %s: %s.", lineup->problem->name, name, arrived));
  if (removed)
    add_word(&run->comparisons,
             text("Removed from %s since %s: %s.", lineup->problem->name, name, removed));
  return then;
}

static void enter_compiler(struct lineup *lineup, const struct build *compiler) {
  for (size_t i = 0; i < lineup->own_count; i++) {
    const struct contender *own = &lineup->contenders[i];
    lineup->contenders[lineup->count++] =
        (struct contender){.strategy = own->strategy, .build = compiler, .added = own->added};
  }
}

static void enter_revision(struct lineup *lineup, struct run *run, const struct build *revision) {
  const struct words names = note_new_and_removed(run, lineup, revision);
  for (size_t i = 0; i < lineup->own_count; i++) {
    const struct contender *now = &lineup->contenders[i];
    if (!words_contain(names, now->strategy->name))
      continue;
    struct contender then = {.strategy = now->strategy, .build = revision};
    if (has_same_sources(now, &then))
      then.module = now->module;
    lineup->contenders[lineup->count++] = then;
  }
}

static void compare_code(const struct lineup *lineup, struct contender *other) {
  if (other->build->kind == REVISION)
    other->files_not_compared = files_not_compared(other);
  for (size_t i = 0; i < lineup->own_count; i++) {
    const struct contender *own = &lineup->contenders[i];
    if (own->strategy == other->strategy && own->module && !other->files_not_compared)
      other->same_code =
          same_bytes(module_file(own->module, BARE_COPY), module_file(other->module, BARE_COPY));
  }
}

static void enter_other_builds(struct lineup *lineup, struct run *run) {
  for (const struct build *build = run->builds; build < run->builds + run->build_count; build++)
    if (build->kind == REVISION)
      enter_revision(lineup, run, build);
    else
      enter_compiler(lineup, build);
  compile_modules(lineup->contenders, lineup->count);
  for (size_t i = lineup->own_count; i < lineup->count; i++) {
    load(lineup->problem, &lineup->contenders[i]);
    compare_code(lineup, &lineup->contenders[i]);
  }
}

// It comes before anything is compiled, which takes long enough for an edit and a `make`.
static void keep_own_code(const struct run *run) {
  // A process's peak memory includes what its parent held, so `try` keeps no more than it needs.
  if (!run->whole_process)
    keep_sources();
  for (const struct strategy *const *strategy = all_strategies; *strategy; strategy++)
    keep_prebuilt_module((*strategy)->problem, (*strategy)->name);
  keep_prebuilt("alone");
}

void choose_lineups(struct run *run, const char *problem_name) {
  const struct options *options = run->options;
  const struct problem *const named[] = {problem_name ? find_problem(problem_name) : NULL, NULL};
  const struct problem *const *problems = problem_name ? named : all_problems;
  keep_own_code(run);
  struct contender *added = allocate_forever(options->added.count, sizeof *added);
  for (size_t i = 0; i < options->added.count; i++)
    added[i] = add_file(options->added.items[i], named[0]);
  require_known_names(options, problems);
  choose_builds(run);

  size_t total = 0;
  while (problems[total])
    total++;
  run->lineups = allocate_forever(total, sizeof *run->lineups);
  for (size_t i = 0; i < total; i++) {
    struct lineup lineup = {.problem = problems[i]};
    enter_own_build(&lineup, run, added);
    if (lineup.count == 0)
      continue;
    enter_other_builds(&lineup, run);
    run->lineups[run->lineup_count++] = lineup;
  }
  if (run->lineup_count == 0)
    fail("no problem has both those strategies and those families; see `gridbench list`");
}
