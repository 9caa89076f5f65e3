// Loads problems, and keeps the strategies of the run's own build.
#include "bench/module/problems.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/options.h"
#include "bench/module/load.h"
#include "bench/module/sources.h"

static struct modules loaded_problems, entered;

struct words problem_names(void) {
  const struct words folders = names_in(path_from(source_root(), "impl"), "*");
  struct words names = {0};
  FOR_EACH (name, folders)
    if (real_path(text("%s/impl/%s/problem.c", source_root(), name)))
      add_word(&names, name);
  return names;
}

static struct module *load_problem(const char *name) {
  struct code *code =
      NEW(struct code, .toolchain = own_toolchain(), .root = source_root(),
          .source = text("impl/%s/problem.c", name), .entry = "problem.c",
          .define = text("-DDESCRIPTOR=%s_problem", replaced(name, "-", "_")), .label = name);
  compile_all((struct codes){.items = &code, .count = 1});
  struct product *link = module_link(code, name);
  make_products((struct products){.items = &link, .count = 1});
  struct module *module =
      NEW(struct module, .name = name, .toolchain = code->toolchain, .code = code);
  const char *failure = take_file(module, link->path);
  const struct module_entry *entry = failure ? NULL : load_module(module);
  if (!entry)
    fail("%s cannot be loaded: %s", name, failure ? failure : dlerror());
  module->problem = entry->problem;
  return module;
}

const struct problem *find_problem(const char *name) {
  FOR_EACH (module, loaded_problems)
    if (strcmp(module->name, name) == 0)
      return module->problem;
  require_among("problem", WORDS(name), problem_names());
  struct module *module = load_problem(name);
  APPEND(loaded_problems, module);
  return module->problem;
}

const struct module *module_of_problem(const struct problem *problem) {
  FOR_EACH (module, loaded_problems)
    if (module->problem == problem)
      return module;
  abort(); // every problem is from a module
}

static void enter_once(const struct problem *problem) {
  FOR_EACH (module, entered)
    if (module->problem == problem)
      return;
  const struct words names = strategies_in(source_root(), problem->name);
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
