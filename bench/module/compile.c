// Runs build.sh, passes on what the compiler says, and reads what the script leaves.
#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/system.h"
#include "bench/module/load.h"
#include "bench/module/sources.h"
#include "bench/module/store.h"

#include <inttypes.h>
#include <limits.h>
#include <unistd.h>

static struct module *planned_like(const struct module *like, const struct toolchain *toolchain) {
  const char *source =
      like->added ? base_name(like->added) : text("impl/%s/%s.c", like->problem->name, like->name);
  return NEW(struct module, .problem = like->problem, .name = like->name, .source = source,
             .added = like->added, .toolchain = toolchain, .descriptor = -1);
}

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

// The entry is the same in all of a toolchain's modules, so it is compiled once. With a section for
// each function, the linker drops the parts that nothing calls.
static const char *entry_folder_for(const struct module *module) {
  const struct toolchain *toolchain = module->toolchain;
  const char *key = text("%s %s", toolchain->root, joined_by(toolchain->command, " "));
  const char *folder = work_file(text("entry-%" PRIx64, hash_of(key, strlen(key))));
  if (access(folder, F_OK) == 0)
    return folder;
  create_folders(folder, S_IRWXU);
  const struct words flags =
      WORDS("-w", "-fno-lto", "-ffunction-sections", "-fdata-sections", "-MMD", "-MT", "object",
            "-c", ENTRY_SOURCE, "-o", text("%s/entry.o", folder));
  const struct words command = in_tree(toolchain, joined_words(toolchain->command, flags));
  if (run_command(logged(command, text("%s/log", folder))) != 0)
    show_log(folder, module, true);
  return folder;
}

static struct words build_command_for(const struct module *module, const char *folder) {
  write_file(text("%s/helpers", folder), text("%s\n", joined_by(helpers_of(module), "\n")));
  const char *entry = text("%s/entry.o", entry_folder_for(module));
  const struct words build = script(BUILD_SCRIPT, WORDS(compiled_path(module), entry, folder));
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

static void read_results(struct module *module, const char *folder, const char *started) {
  struct words files = {0};
  add_files_listed_in(text("%s/strategy.d", folder), &files);
  if (module->added)
    module->problem = problem_of(module, files);
  const struct words lists = names_in(folder, "*.d");
  FOR_EACH (list, lists)
    add_files_listed_in(text("%s/%s", folder, list), &files);
  add_files_listed_in(text("%s/entry.d", entry_folder_for(module)), &files);
  require_unchanged_since(started, module->toolchain->root, files);
  require_own_tree(module, files);
  take_sources(module, files);
  module->path = text("%s/module.so", folder);
}

// Each `path` is then a temporary file.
static void compile_on_every_core(struct modules modules) {
  if (modules.count == 0)
    return;
  require_room_to_build();
  const char *started = new_work_folder("started");
  // Last first, since the last names are those of tuned strategies, which take the longest.
  struct modules order = {0};
  struct words folders = {0};
  LIST(struct words) commands = {0};
  for (size_t i = 0; i < modules.count; i++) {
    APPEND(order, modules.items[modules.count - 1 - i]);
    add_word(&folders, new_work_folder("module"));
    APPEND(commands, build_command_for(order.items[i], folders.items[i]));
  }
  const size_t first_failed = run_commands(commands.items, commands.count);
  for (size_t i = 0; i < order.count; i++) {
    show_log(folders.items[i], order.items[i], i == first_failed);
    read_results(order.items[i], folders.items[i], started);
  }
}

const char *compile_without_loading(const struct toolchain *toolchain, const struct module *like) {
  struct module *module = planned_like(like, toolchain);
  compile_on_every_core((struct modules){.items = &module, .count = 1});
  return module->path;
}

struct modules compile_modules(const struct toolchain *toolchain, struct modules like) {
  require_current_program();
  struct modules modules = {0}, missing = {0};
  FOR_EACH (model, like) {
    struct module *module = planned_like(model, toolchain);
    APPEND(modules, module);
    if (!is_built_by_make(module) || !recall_module(module))
      APPEND(missing, module);
  }
  compile_on_every_core(missing);
  FOR_EACH (module, missing) {
    const char *failure = describe_module(module);
    if (failure)
      fail("%s cannot be loaded: %s", module_label(module), failure);
    store_module(module, module->path, "");
    if (is_built_by_make(module))
      note_module(module);
  }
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
