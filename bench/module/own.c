// The strategies of the run's own build: those in the checkout, and those that were added.
#include "bench/base/console.h"
#include "bench/module/module.h"

static struct modules entered;

static void enter_once(const struct problem *problem) {
  FOR_EACH (module, entered)
    if (module->problem == problem)
      return;
  const struct words names = strategies_in(own_toolchain(), problem);
  struct modules like = {0};
  FOR_EACH (name, names)
    APPEND(like, NEW(struct module, .problem = problem, .name = name));
  const struct modules modules = compile_modules(own_toolchain(), like);
  FOR_EACH (module, modules)
    APPEND(entered, module);
}

static const struct module *entered_as(const struct problem *problem, const char *name) {
  FOR_EACH (module, entered)
    if (module->problem == problem && strcmp(module->name, name) == 0)
      return module;
  return NULL;
}

struct module *add_module(const char *path, const struct problem *problem) {
  struct module *module = compile_file(path, problem);
  enter_once(module->problem);
  if (entered_as(module->problem, module->name) || strcmp(module->name, "reference") == 0)
    fail("%s already has a strategy named %s; give %s another name", module->problem->name,
         module->name, printable(path));
  APPEND(entered, module);
  return module;
}

// How many strategies it builds on, one through another.
static size_t depth_of(const struct module *module) {
  size_t depth = 0;
  while (module->builds_on) {
    const struct module *base = entered_as(module->problem, module->builds_on);
    if (!base)
      fail("%s builds on \"%s\", but %s has no such strategy", module->name,
           printable(module->builds_on), module->problem->name);
    depth++;
    if (depth > entered.count)
      fail("%s builds on itself, in the end", module->name);
    module = base;
  }
  return depth;
}

static int in_display_order(const void *a, const void *b) {
  const struct module *x = *(struct module *const *)a, *y = *(struct module *const *)b;
  const size_t x_depth = depth_of(x), y_depth = depth_of(y);
  if (x->tuned != y->tuned)
    return x->tuned ? 1 : -1;
  if (x_depth != y_depth)
    return x_depth > y_depth ? 1 : -1;
  return strcmp(x->name, y->name);
}

struct modules own_modules(const struct problem *problem) {
  enter_once(problem);
  struct modules modules = {0};
  FOR_EACH (module, entered)
    if (module->problem == problem)
      APPEND(modules, module);
  SORT(modules, in_display_order);
  return modules;
}
