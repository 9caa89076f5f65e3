// A problem's strategies: those of its folder or its file, those that were added, and their
// versions.
#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/options.h"
#include "bench/module/build/sources.h"
#include "bench/module/problems.h"

static struct modules *entered(const struct problem *problem) {
  struct modules *strategies = &loaded(problem)->strategies;
  if (strategies->count > 0 || problem->file)
    return strategies;
  const struct words names = strategies_in(source_root(), problem->name);
  struct modules like = {0};
  FOR_EACH (name, names)
    APPEND(like, NEW(struct module, .problem = problem, .name = name));
  *strategies = compile_modules(own_toolchain(), like);
  return strategies;
}

struct module *module_named(const struct problem *problem, const char *name) {
  const struct modules *modules = entered(problem);
  FOR_EACH (module, *modules)
    if (strcmp(module->name, name) == 0)
      return module;
  return NULL;
}

struct module *find_module(const struct problem *problem, const char *name) {
  const char *valid = NULL;
  const struct modules modules = own_modules(problem);
  FOR_EACH (module, modules)
    if (is_named(name, module->name, &valid))
      return module;
  fail_unknown(text("%s strategy", problem->name), name, valid);
}

struct module *add_module(const char *path, const struct problem *problem) {
  struct module *module = compile_file(path, problem);
  if (module_named(module->problem, module->name) || strcmp(module->name, "reference") == 0)
    fail("%s already has a strategy named %s; give %s another name", module->problem->name,
         module->name, printable(path));
  struct modules *modules = entered(module->problem);
  APPEND(*modules, module);
  return module;
}

// How many strategies it builds on, one through another.
static size_t depth_of(const struct module *module) {
  size_t depth = 0;
  while (module->builds_on) {
    const struct module *base = module_named(module->problem, module->builds_on);
    if (!base)
      fail("%s builds on \"%s\", but %s has no such strategy", module->name,
           printable(module->builds_on), module->problem->name);
    depth++;
    if (depth > entered(module->problem)->count)
      fail("%s builds on itself, in the end", module->name);
    module = base;
  }
  return depth;
}

static int in_display_order(const void *a, const void *b) {
  const struct module *x = *(struct module *const *)a, *y = *(struct module *const *)b;
  const size_t x_depth = depth_of(x), y_depth = depth_of(y);
  if (x->solver != y->solver) // a file has an order of its own
    return x->solver > y->solver ? 1 : -1;
  if (x->tuned != y->tuned)
    return x->tuned ? 1 : -1;
  if (x_depth != y_depth)
    return x_depth > y_depth ? 1 : -1;
  return strcmp(x->name, y->name);
}

struct modules own_modules(const struct problem *problem) {
  struct modules *modules = entered(problem);
  if (modules->count == 0)
    fail("%s needs a STRATEGY", printable(problem->file ? problem->file : problem->name));
  struct modules sorted = {0};
  FOR_EACH (module, *modules)
    APPEND(sorted, module);
  SORT(sorted, in_display_order);
  return sorted;
}

struct module *default_module(const struct problem *problem) {
  if (problem->default_strategy)
    return find_module(problem, problem->default_strategy);
  const struct modules modules = own_modules(problem);
  struct module *chosen = NULL;
  FOR_EACH (module, modules)
    if (!chosen || module->tuned)
      chosen = module;
  return chosen;
}

struct words strategy_names(const struct problem *problem, const struct toolchain *toolchain) {
  if (!problem->file)
    return strategies_in(toolchain->root, problem->name);
  const struct modules modules = own_modules(version_of_file(problem, toolchain));
  struct words names = {0};
  FOR_EACH (module, modules)
    add_word(&names, module->name);
  return names;
}

struct modules versions_of(struct modules modules, const struct toolchain *toolchain) {
  const struct problem *problem = modules.items[0]->problem;
  struct modules versions = {0};
  if (problem->file) {
    const struct problem *version = version_of_file(problem, toolchain);
    identify(problem);
    identify(version);
    FOR_EACH (module, modules)
      if (module_named(version, module->name))
        APPEND(versions, module_named(version, module->name));
    return versions;
  }
  FOR_EACH (module, modules) {
    const bool is_revision = toolchain->repository != NULL;
    if (!is_revision || words_contain(strategy_names(module->problem, toolchain), module->name))
      APPEND(versions, NEW(struct module, .problem = module->problem, .name = module->name,
                           .added = is_revision ? NULL : module->added));
  }
  return compile_modules(toolchain, versions);
}
