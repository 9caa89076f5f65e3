// From a strategy's file to its module.
#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/module/build/sources.h"
#include "bench/module/problems.h"

// A file in another checkout gets that checkout's headers.
static const char *tree_of(const char *path) {
  const char *real = real_path(path);
  for (const char *folder = folder_of(real ? real : ""); folder[0] == '/';
       folder = folder_of(folder))
    if (real_path(text("%s/impl/strategy.h", folder)))
      return folder;
  return NULL;
}

static struct code *code_for(const struct module *module) {
  const char *tree = module->added ? tree_of(module->added) : NULL;
  return NEW(struct code, .toolchain = module->toolchain,
             .root = tree ? tree : module->toolchain->root,
             .source = module->added ? absolute_path(module->added) : module->source,
             .entry = "strategy.c", .label = module_label(module));
}

static bool reads_files_of(const char *problem, const struct code *code) {
  FOR_EACH (file, code->source_paths)
    if (path_within(text("inputs/%s", problem), file) ||
        path_within(text("impl/%s", problem), file))
      return true;
  return false;
}

// The headers that an added file includes show which problem it is for.
static const struct problem *problem_of(const struct module *module) {
  const struct problem *named = module->problem;
  const struct words names = problem_names();
  struct words found = {0};
  FOR_EACH (name, names)
    if (reads_files_of(name, module->code))
      add_word(&found, name);
  if (named && found.count > 0 && !words_contain(found, named->name))
    fail("%s is for %s, not for %s", printable(module->added), found.items[0], named->name);
  if (!named && found.count != 1)
    fail("name the problem that %s is for", printable(module->added));
  return named ? named : find_problem(found.items[0]);
}

// A copy of a strategy still includes "impl/PROBLEM/kernel.h", though that was copied and edited
// too.
static void require_no_ignored_copy(const struct module *module) {
  const struct code *code = module->code;
  FOR_EACH (path, code->source_paths) {
    const char *beside = text("%s/%s", folder_of(code->source), base_name(path));
    const uint64_t hash = first_hash_of(code->root, beside);
    if (path_within("impl", folder_of(path)) && ends_with(path, ".h") && hash != 0 &&
        hash != first_hash_of(code->root, path) && !words_contain(code->source_paths, beside))
      fail("%s includes %s, and not the other %s that lies beside it; include that one as \"%s\", "
           "or move it away",
           printable(module->added), printable(path_from(code->root, path)), base_name(path),
           base_name(path));
  }
}

void link_modules(struct modules modules, size_t placements) {
  struct products links = {0};
  FOR_EACH (module, modules) {
    const char *build = module->toolchain->name;
    const char *owner = module->problem ? text("%s-", module->problem->name) : "";
    const char *stem = text("%s%s%s%s", owner, module->name, build[0] ? "-" : "", build);
    for (size_t placement = 0; placement < placements; placement++)
      APPEND(links, module_link(module->code, stem, placement));
  }
  make_products(links);
  for (size_t i = 0; i < links.count / placements; i++) {
    struct words paths = {0};
    for (size_t placement = 0; placement < PLACEMENTS; placement++)
      add_word(&paths, links.items[i * placements + placement % placements]->path);
    const char *failure = take_files(modules.items[i], paths);
    if (failure)
      fail("%s cannot be loaded: %s", module_label(modules.items[i]), failure);
  }
}

static void identify_all(struct modules modules) {
  struct products links = {0};
  FOR_EACH (module, modules)
    APPEND(links, bare_link(without_line_numbers(module->code)));
  make_products(links);
  for (size_t i = 0; i < links.count; i++)
    modules.items[i]->identity = hash_of_file(links.items[i]->path);
}

static struct module *new_module(const struct toolchain *toolchain, const struct module *like) {
  const char *source =
      like->added ? base_name(like->added) : text("impl/%s/%s.c", like->problem->name, like->name);
  struct module *module = NEW(struct module, .problem = like->problem, .name = like->name,
                              .source = source, .added = like->added, .toolchain = toolchain);
  module->code = code_for(module);
  return module;
}

static void build_all(struct modules modules) {
  struct codes codes = {0};
  FOR_EACH (module, modules)
    APPEND(codes, module->code);
  compile_all(codes);
  FOR_EACH (module, modules)
    if (module->added) {
      module->problem = problem_of(module);
      require_no_ignored_copy(module);
    }
  link_modules(modules, PLACEMENTS);
  identify_all(modules);
}

struct modules compile_modules(const struct toolchain *toolchain, struct modules like) {
  struct modules modules = {0};
  FOR_EACH (model, like)
    APPEND(modules, new_module(toolchain, model));
  build_all(modules);
  return modules;
}

struct module *compile_module(const struct toolchain *toolchain, const struct module *like) {
  struct module *module = new_module(toolchain, like);
  build_all((struct modules){.items = &module, .count = 1});
  return module;
}

struct module *compile_file(const char *path, const struct problem *problem) {
  const char *name = name_of_file(path);
  read_file(path, NULL); // for the message, if it cannot be read
  if (has_line_starting(".", path, "PROBLEM"))
    fail("%s is a whole problem, and not one strategy; give it to the command without --add",
         printable(path));
  if (!is_strategy_file(".", path))
    fail("%s is not a strategy: no line starts with STRATEGY", printable(path));
  return compile_module(own_toolchain(),
                        &(struct module){.problem = problem, .name = name, .added = path});
}
