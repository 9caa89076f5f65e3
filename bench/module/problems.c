// Loads problems, from impl/ and from users' files alike.
#include "bench/module/problems.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/options.h"
#include "bench/module/build/sources.h"
#include "bench/module/descriptor.h"
#include "bench/module/load.h"

static LIST(struct loaded_problem *) all_loaded;

struct words problem_names(void) {
  const struct words folders = names_in(path_from(source_root(), "impl"), "*");
  struct words names = {0};
  FOR_EACH (name, folders)
    if (real_path(text("%s/impl/%s/problem.c", source_root(), name)))
      add_word(&names, name);
  return names;
}

bool is_problem_file(const char *typed) {
  return strpbrk(typed, "./") != NULL;
}

struct loaded_problem *loaded(const struct problem *problem) {
  FOR_EACH (each, all_loaded)
    if (each->problem == problem)
      return each;
  abort(); // every problem is from a module
}

// A strategy that names no base builds on the first.
static void enter_solvers(struct loaded_problem *owner) {
  for (size_t i = 0; i < owner->entry->solver_count; i++) {
    const struct solver *solver = &owner->entry->solvers[i];
    const char *usual_base = i > 0 ? owner->entry->solvers[0].name : NULL;
    struct module *module = allocate_forever(1, sizeof *module);
    *module = *owner->module;
    module->name = solver->name;
    module->solver = i;
    module->idea = solver->idea;
    module->builds_on = solver->builds_on ? solver->builds_on : usual_base;
    module->plain_version = solver->plain_version;
    module->tuned = solver->tuned;
    APPEND(owner->strategies, module);
  }
}

const struct problem *load_linked_problem(struct module *module, const char *file) {
  const struct module_entry *entry = load_problem_module(module);
  if (!entry)
    fail("%s cannot be loaded: %s", module_label(module), dlerror());

  struct problem *problem =
      completed_descriptor(entry, module->name, printable(file ? file : module->code->source));
  problem->file = file;
  module->problem = problem;
  struct loaded_problem *owner =
      NEW(struct loaded_problem, .problem = problem, .module = module, .entry = entry);
  APPEND(all_loaded, owner);
  enter_solvers(owner);
  return problem;
}

static const struct problem *load(struct code *code, const char *name, const char *file) {
  FOR_EACH (each, all_loaded)
    if (each->module->toolchain == code->toolchain &&
        strcmp(each->module->code->source, code->source) == 0)
      return each->problem;
  struct module *module = NEW(struct module, .name = name, .source = base_name(code->source),
                              .toolchain = code->toolchain, .code = code);
  code->label = module_label(module);
  compile_all((struct codes){.items = &code, .count = 1});
  link_modules((struct modules){.items = &module, .count = 1}, file ? PLACEMENTS : 1);
  return load_linked_problem(module, file);
}

static const struct problem *load_file(const struct toolchain *toolchain, const char *path,
                                       const char *typed) {
  const char *name = name_of_file(typed);
  if (!has_line_starting(".", path, "PROBLEM"))
    fail("%s has no line that starts with PROBLEM(.size = ...)%s", printable(path),
         is_strategy_file(".", path)
             ? "; if it is one strategy of another problem, give it to --add"
             : "; `gridbench new FILE.c` writes an example");
  struct code *code = NEW(struct code, .toolchain = toolchain, .root = source_root(),
                          .source = path, .entry = "file.c");
  return load(code, name, typed);
}

const struct problem *find_problem(const char *typed) {
  if (is_problem_file(typed)) {
    read_file(typed, NULL); // for the message, if it cannot be read
    return load_file(own_toolchain(), absolute_path(typed), typed);
  }
  require_among("problem", WORDS(typed), problem_names());
  return load(NEW(struct code, .toolchain = own_toolchain(), .root = source_root(),
                  .source = text("impl/%s/problem.c", typed), .entry = "problem.c",
                  .define = text("-DDESCRIPTOR=%s_problem", replaced(typed, "-", "_"))),
              typed, NULL);
}

const struct problem *version_of_file(const struct problem *problem,
                                      const struct toolchain *toolchain) {
  const char *path = absolute_path(problem->file);
  if (toolchain->repository) {
    const char *within = path_within(toolchain->repository, real_path(path));
    path = within ? real_path(path_from(toolchain->unpacked, within)) : NULL;
  }
  if (!path)
    fail("there is no %s at %s, so there is nothing to compare it with; it is new, or has moved",
         printable(problem->file), printable(toolchain->name));
  return load_file(toolchain, path, problem->file);
}

const struct problem *version_at(const struct problem *problem, const char *path) {
  return load_file(own_toolchain(), absolute_path(path), problem->file);
}

void identify(const struct problem *problem) {
  const struct loaded_problem *owner = loaded(problem);
  if (!problem->file || owner->module->identity != 0)
    return;
  struct words makers = {0};
  for (const struct family *family = problem->format->families; family->name; family++)
    add_word(&makers, text("gridbench_family_%s", family->name));
  if (problem->from_bytes)
    add_word(&makers, "gridbench_problem");
  const struct code *code = without_line_numbers(owner->module->code);
  struct product *families = partial_link(code, makers);
  struct products links = {0};
  FOR_EACH (module, owner->strategies)
    APPEND(links, partial_link(code, WORDS(text("gridbench_strategy_%s", module->name))));
  APPEND(links, families);
  make_products(links);

  // A family that builds its structures in another way changes the time of the same strategy.
  owner->module->identity = hash_of_file(families->path);
  for (size_t i = 0; i < owner->strategies.count; i++)
    owner->strategies.items[i]->identity =
        hash_of_file(links.items[i]->path) + owner->module->identity;
}
