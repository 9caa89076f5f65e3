// Runs build.sh, passes on what the compiler says, and reads what the script leaves.
#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/system.h"
#include "bench/module/load.h"
#include "bench/module/sources.h"
#include "bench/module/store.h"

#include <limits.h>

static bool is_built_by_make(const struct module *module) {
  return module->toolchain == own_toolchain() && !module->added;
}

// A flag that the compiler ignores gives a warning for every file. So another toolchain's warnings
// are shown once for each kind; a warning's kind is the flag that it names, or else its text.
static void show_new_warning(const char *line, const struct toolchain *toolchain) {
  static struct words shown;
  const char *warning = strstr(line, "warning: ");
  if (!warning)
    return;
  const char *flag = strstr(warning, " [-W");
  const char *kind = text("%s %s", toolchain->name, flag ? flag : warning);
  if (words_contain(shown, kind))
    return;
  add_word(&shown, kind);
  say("%s: %s", printable(toolchain->name), printable(line));
}

// Ends the program if the build has failed.
static void show_log(const char *folder, const struct module *module, bool failed) {
  const char *log = read_if_present(text("%s/log", folder), NULL);
  const struct words lines = lines_of(log ? log : "");
  FOR_EACH (line, lines) {
    if (failed || !module->toolchain->name[0])
      say("%s", line);
    else
      show_new_warning(line, module->toolchain);
  }
  if (failed)
    fail_to_build(text("cannot build %s", module_label(module)));
}

static struct words build_command_for(const struct module *module, const char *folder) {
  const struct words build = script(BUILD_SCRIPT, WORDS(compiled_path(module), folder));
  struct words command = joined_words(build, module->toolchain->command);
  if (is_built_by_make(module))
    command = joined_words(command, WORDS("-Wall", "-Wextra"));
  return logged(in_tree(module->toolchain, command), text("%s/log", folder));
}

// The first file is the strategy's own, whose folder says nothing.
static bool includes_files_of(const struct problem *problem, struct words files) {
  for (size_t i = 1; i < files.count; i++)
    if (strstr(files.items[i], text("inputs/%s/", problem->name)) ||
        strstr(files.items[i], text("impl/%s/", problem->name)))
      return true;
  return false;
}

// The headers that an added file includes show which problem it is for.
static const struct problem *problem_of(const struct module *module, struct words files) {
  const struct problem *named = module->problem;
  LIST(const struct problem *) found = {0};
  for (const struct problem *const *problem = all_problems; *problem; problem++)
    if (includes_files_of(*problem, files))
      APPEND(found, *problem);
  if (named && found.count > 0 && !includes_files_of(named, files))
    fail("%s is for %s, not for %s", printable(module->added), found.items[0]->name, named->name);
  if (!named && found.count != 1)
    fail("name the problem that %s is for", printable(module->added));
  return named ? named : found.items[0];
}

// An absolute path, in a flag or a link, can lead from a revision's tree back to the checkout.
// Both sides would then have today's code.
static void require_own_tree(const struct module *module, struct words files) {
  const char *root = module->toolchain->root;
  FOR_EACH (file, files) {
    char real[PATH_MAX];
    if (realpath(snapshot_of(root, file)->path, real) && !path_within(root, real) &&
        path_within(source_root(), real))
      fail("%s would be built with today's %s; name that file by a path from the top folder",
           module_label(module), printable(real));
  }
}

static void take_results(struct module *module, const char *folder, const char *started) {
  struct words files = {0};
  add_files_listed_in(text("%s/strategy.d", folder), &files);
  if (module->added)
    module->problem = problem_of(module, files);
  const struct words lists = names_in(folder, "*.d");
  FOR_EACH (list, lists)
    add_files_listed_in(text("%s/%s", folder, list), &files);
  require_unchanged_since(started, module->toolchain->root, files);
  require_own_tree(module, files);
  take_sources(module, files);

  module->path = text("%s/module.so", folder);
  const char *failure = describe_module(module);
  if (failure)
    fail("%s cannot be loaded: %s", module_label(module), failure);
  store_module(module, module->path, "");
  if (is_built_by_make(module))
    note_module(module);
}

static void compile_on_every_core(struct modules modules) {
  require_room_to_build();
  const char *started = new_work_folder("started");
  struct words folders = {0};
  LIST(struct words) commands = {0};
  FOR_EACH (module, modules) {
    const char *folder = new_work_folder("module");
    add_word(&folders, folder);
    APPEND(commands, build_command_for(module, folder));
  }
  const size_t first_failed = run_commands(commands.items, commands.count);
  for (size_t i = 0; i < folders.count; i++) {
    show_log(folders.items[i], modules.items[i], i == first_failed);
    take_results(modules.items[i], folders.items[i], started);
  }
}

struct modules compile_modules(const struct toolchain *toolchain, struct modules like) {
  require_current_program();
  struct modules modules = {0}, missing = {0};
  FOR_EACH (model, like) {
    const char *source = model->added ? base_name(model->added)
                                      : text("impl/%s/%s.c", model->problem->name, model->name);
    struct module *module = NEW(struct module, .problem = model->problem, .name = model->name,
                                .source = source, .added = model->added, .toolchain = toolchain);
    APPEND(modules, module);
    if (!is_built_by_make(module) || !recall_module(module))
      APPEND(missing, module);
  }
  if (missing.count > 0)
    compile_on_every_core(missing);
  return modules;
}

struct module *compile_file(const char *path, const struct problem *problem) {
  char *name = text("%s", base_name(path)), *ending = strrchr(name, '.');
  if (!ending || ending == name || strcmp(ending, ".c") != 0 || strchr(name, ',') ||
      strcmp(name, printable(name)) != 0)
    fail("a strategy's file is named NAME.c, with no comma in NAME, not \"%s\"", printable(name));
  *ending = '\0';
  read_file(path, NULL); // for the message, if it cannot be read
  if (!is_strategy_file(".", path))
    fail("%s is not a strategy: no line starts with STRATEGY", printable(path));
  struct module *like = NEW(struct module, .problem = problem, .name = name, .added = path);
  return compile_modules(own_toolchain(), (struct modules){.items = &like, .count = 1}).items[0];
}

int solve_sanitized(const struct module *module, const void *input) {
  require_room_to_build();
  const char *folder = new_work_folder("sanitized");
  write_file(text("%s/input", folder), input_text(module->problem->format, input));
  const struct words solve = script("bench/module/sanitize.sh",
                                    WORDS(module->problem->name, isa_cap() ? isa_cap() : "",
                                          module->toolchain->root, compiled_path(module), folder));
  return run_command(in_tree(own_toolchain(), joined_words(solve, module->toolchain->command)));
}
