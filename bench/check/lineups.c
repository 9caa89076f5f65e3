// Turns the options into the contenders of each problem.
#include "bench/check/lineups.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/check/faults.h"
#include "bench/model/lookup.h"

#include <string.h>

const char *name_of_added(const char *path) {
  char *name = text("%s", base_name(path)), *ending = strrchr(name, '.');
  if (!ending || ending == name || strcmp(ending, ".c") != 0 || strchr(name, ',') ||
      strcmp(name, printable(name)) != 0)
    fail("--add takes a file named NAME.c, with no comma in NAME, not \"%s\"", printable(name));
  *ending = '\0';
  return name;
}

static struct build build_of(const struct toolchain *toolchain, bool is_revision) {
  return (struct build){.kind = is_revision ? REVISION : COMPILER,
                        .name = toolchain->name,
                        .description = toolchain->description,
                        .root = toolchain->root,
                        .toolchain = toolchain};
}

static void choose_builds(struct run *run) {
  const struct options *options = run->options;
  run->builds = allocate_forever(options->builds.count + 1, sizeof *run->builds);
  for (size_t i = 0; i < options->builds.count; i++) {
    const char *name = options->builds.items[i];
    if (words_contain((struct words){.items = options->builds.items, .count = i}, name) ||
        (options->against && strcmp(name, options->against) == 0))
      fail("two builds are named \"%s\"", printable(name));
    run->builds[run->build_count++] = build_of(compiler_toolchain(name), false);
  }
  if (options->against)
    run->builds[run->build_count++] = build_of(revision_toolchain(options->against), true);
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

static void enter_own_build(struct lineup *lineup, const struct run *run) {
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
    const struct module *module = own_modules(problem).items[i];
    const struct contender contender = {
        .strategy = strategies[i], .build = &own_build, .module = module, .added = module->added};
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
  const struct words then = strategies_in(revision->toolchain, lineup->problem);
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
    lineup->contenders[lineup->count++] =
        (struct contender){.strategy = now->strategy, .build = revision};
  }
}

static void compile_build(struct lineup *lineup, size_t first, const struct toolchain *toolchain) {
  struct modules like = {0};
  for (size_t i = first; i < lineup->count; i++) {
    struct module *model = allocate_forever(1, sizeof *model);
    *model = (struct module){.problem = lineup->problem,
                             .name = lineup->contenders[i].strategy->name,
                             .added = lineup->contenders[i].added};
    APPEND(like, model);
  }
  const struct modules modules = compile_modules(toolchain, like);
  for (size_t i = first; i < lineup->count; i++) {
    struct contender *other = &lineup->contenders[i];
    other->module = modules.items[i - first];
    for (size_t k = 0; first > 0 && k < lineup->own_count; k++)
      if (lineup->contenders[k].strategy == other->strategy)
        other->same_code = is_same_code(lineup->contenders[k].module, other->module);
  }
}

static void enter_other_builds(struct lineup *lineup, struct run *run) {
  if (run->options->against)
    compile_build(lineup, 0, own_toolchain());
  for (const struct build *build = run->builds; build < run->builds + run->build_count; build++) {
    const size_t first = lineup->count;
    if (build->kind == REVISION)
      enter_revision(lineup, run, build);
    else
      enter_compiler(lineup, build);
    compile_build(lineup, first, build->toolchain);
  }
  for (size_t i = 0; i < lineup->count; i++)
    lineup->contenders[i].control = copy_of_module(lineup->contenders[i].module);
}

void choose_lineups(struct run *run, const char *problem_name) {
  const struct options *options = run->options;
  const struct problem *const named[] = {problem_name ? find_problem(problem_name) : NULL, NULL};
  const struct problem *const *problems = problem_name ? named : all_problems;
  FOR_EACH (path, options->added)
    add_module(path, named[0]);
  require_known_names(options, problems);
  choose_builds(run);

  size_t total = 0;
  while (problems[total])
    total++;
  run->lineups = allocate_forever(total, sizeof *run->lineups);
  for (size_t i = 0; i < total; i++) {
    struct lineup lineup = {.problem = problems[i]};
    enter_own_build(&lineup, run);
    if (lineup.count == 0)
      continue;
    enter_other_builds(&lineup, run);
    run->lineups[run->lineup_count++] = lineup;
  }
  if (run->lineup_count == 0)
    fail("no problem has both those strategies and those families; see `gridbench list`");
}
