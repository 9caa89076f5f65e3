// Turns the options into the contenders of each problem.
#include "bench/base/console.h"
#include "bench/measure/plan/choices.h"
#include "bench/measure/plan/plan.h"

struct problems {
  LIST_OF(const struct problem *);
};

// The one that was named, or else those that the added files are for, or else all.
static struct problems enter_added_files(const struct options *options, const char *problem_name) {
  const struct problem *named = problem_name ? find_problem(problem_name) : NULL;
  struct problems problems = {0};
  if (named && named->file) {
    if (options->added.count)
      fail("--add is for the built-in problems; add a STRATEGY line to %s", printable(named->file));
    APPEND(problems, named);
    return problems;
  }
  struct words wanted = {0};
  if (named)
    add_word(&wanted, named->name);
  FOR_EACH (path, options->added)
    add_word(&wanted, add_module(path, named)->problem->name);

  const struct words names = problem_names();
  FOR_EACH (name, names)
    if (is_wanted(wanted, name))
      APPEND(problems, find_problem(name));
  return problems;
}

static struct words family_names(const struct problem *problem) {
  struct words names = {0};
  for (const struct family *family = problem->format->families; family->name; family++)
    add_word(&names, family->name);
  return names;
}

static void require_known_names(const struct options *options, struct problems problems) {
  struct words strategies = {0};
  struct words families = {0};
  FOR_EACH (problem, problems) {
    const struct modules modules = own_modules(problem);
    FOR_EACH (module, modules)
      add_word(&strategies, module->name);
    families = joined_words(families, family_names(problem));
  }
  require_among("strategy", options->strategies, strategies);
  require_among("family", options->families, families);
}

static bool has_wanted_family(const struct options *options, const struct problem *problem) {
  for (const struct family *family = problem->format->families; family->name; family++)
    if (is_wanted(options->families, family->name))
      return true;
  return false;
}

static struct modules wanted_modules(const struct options *options, const struct problem *problem) {
  const struct modules all = own_modules(problem);
  struct modules wanted = {0};
  FOR_EACH (module, all) {
    if (!module->added && !is_wanted(options->strategies, module->name))
      continue;
    if (has_wanted_family(options, problem))
      APPEND(wanted, module);
    else if (words_contain(options->strategies, module->name))
      say("gridbench: %s is left out, since %s has none of those families", module->name,
          problem->name);
  }
  return wanted;
}

static struct build *add_build(struct run *run, enum build_kind kind,
                               const struct toolchain *toolchain) {
  FOR_EACH (other, run->builds)
    if (other->name && strcmp(other->name, toolchain->name) == 0)
      fail("two builds are named \"%s\"", printable(other->name));
  struct build *build = NEW(struct build, .kind = kind, .name = toolchain->name,
                            .description = toolchain->description);
  APPEND(run->builds, build);
  return build;
}

// Adds that build of each of the run's own strategies that the toolchain has.
static void add_versions(struct plan *plan, const struct toolchain *toolchain,
                         struct build *build) {
  const struct contenders own = plan->contenders;
  struct modules modules = {0};
  FOR_EACH (contender, own)
    if (!contender->own)
      APPEND(modules, module_named(contender->module->problem, contender->module->name));
  const struct modules versions = versions_of(modules, toolchain);
  FOR_EACH (version, versions)
    FOR_EACH (contender, own)
      if (!contender->own && strcmp(contender->module->name, version->name) == 0 &&
          strcmp(contender->problem->name, version->problem->name) == 0)
        add_version(plan, contender, version, build);
}

static void note_new_and_removed(struct run *run, struct problem_entry *problem,
                                 const struct toolchain *revision) {
  const struct words then = strategy_names(problem->descriptor, revision);
  const char *arrived = NULL;
  FOR_EACH (strategy, problem->strategies)
    if (!words_contain(then, strategy->name))
      arrived = listed(arrived, strategy->name);

  FOR_EACH (name, then)
    if (!module_named(problem->descriptor, name))
      add_word(&problem->removed, name);
  if (problem->file) {
    const struct words now = family_names(problem->descriptor);
    const struct words families = family_names(version_of_file(problem->descriptor, revision));
    FOR_EACH (name, families)
      if (!words_contain(now, name))
        add_word(&problem->removed, text("the family %s", name));
  }

  const char *since = text("%s since %s", problem->name, printable(revision->name));
  if (arrived)
    add_word(&run->notes, text("New in %s: %s.", since, arrived));
  if (problem->removed.count > 0)
    add_word(&run->notes,
             text("Removed from %s: %s.", since, printable(joined_by(problem->removed, ", "))));
}

static void add_revision(struct plan *plan, const char *name) {
  const struct toolchain *revision = revision_toolchain(name, plan->run->problems.items[0]->file);
  plan->run->merge_base = revision->merge_base;
  if (revision->has_unknown_base)
    add_word(&plan->run->warnings,
             text("This clone is too shallow to tell whether %s is an ancestor of HEAD, so its own "
                  "later changes may count too. `git fetch --unshallow` gets the rest.",
                  printable(name)));
  add_versions(plan, revision, add_build(plan->run, REVISION_BUILD, revision));
  FOR_EACH (problem, plan->run->problems)
    note_new_and_removed(plan->run, problem, revision);
}

void choose_contenders(struct plan *plan, const char *problem_name) {
  const struct options *options = plan->options;
  const struct problems problems = enter_added_files(options, problem_name);
  require_known_names(options, problems);
  FOR_EACH (problem, problems) {
    const struct modules modules = wanted_modules(options, problem);
    FOR_EACH (module, modules)
      add_contender(plan, module);
  }
  if (plan->contenders.count == 0)
    fail("no problem has both those strategies and those families; see `gridbench list`");

  FOR_EACH (command, options->builds) {
    const struct toolchain *compiler = compiler_toolchain(command);
    add_versions(plan, compiler, add_build(plan->run, COMPILER_BUILD, compiler));
  }
  if (options->against)
    add_revision(plan, options->against);
}
