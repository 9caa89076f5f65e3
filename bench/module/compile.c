// Runs build.sh, passes on what the compiler says, and reads what the script leaves.
#include "bench/module/compile.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/system.h"
#include "bench/module/describe.h"
#include "bench/module/flags.h"
#include "bench/module/notes.h"
#include "bench/module/sources.h"
#include "bench/module/store.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

struct module *planned_module(const struct toolchain *toolchain, const struct problem *problem,
                              const char *name, const char *added) {
  struct module *module = allocate_forever(1, sizeof *module);
  *module = (struct module){
      .problem = problem,
      .name = name,
      .source = added ? base_name(added) : text("impl/%s/%s.c", problem->name, name),
      .added = added,
      .toolchain = toolchain,
      .descriptor = -1,
  };
  return module;
}

const char *compiled_path(const struct module *module) {
  return module->added ? absolute_path(module->added) : module->source;
}

// What follows "FOLDER/" in the path, or NULL if it does not start so.
static const char *path_within(const char *folder, const char *path) {
  const size_t length = strlen(folder);
  return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}

void take_sources(struct module *module, struct words paths) {
  const char *added_folder = module->added ? folder_of(compiled_path(module)) : NULL;
  module->source_paths = paths;
  FOR_EACH (path, paths) {
    const char *beside = added_folder ? path_within(added_folder, path) : NULL;
    struct source_file *file = allocate_forever(1, sizeof *file);
    file->name = beside ? beside : path;
    file->lines = lines_in(snapshot_of(module->toolchain->root, path));
    APPEND(module->sources, file);
  }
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

static void show_log(const char *folder, const struct toolchain *toolchain, bool failed) {
  const char *log = read_if_present(text("%s/log", folder), NULL);
  const struct words lines = lines_of(log ? log : "");
  FOR_EACH (line, lines) {
    if (failed || !toolchain->name[0])
      say("%s", line);
    else
      show_new_warning(line, toolchain);
  }
}

static _Noreturn void fail_with_log(const char *folder, const struct module *module) {
  show_log(folder, module->toolchain, true);
  fail("cannot build %s", module_label(module));
}

// The entry is the same in all of a toolchain's modules, so it is compiled once. With a section for
// each function, the linker drops the parts that nothing calls.
static const char *compile_entry(const struct module *first) {
  const char *folder = new_work_folder("entry");
  const struct words flags =
      WORDS("-w", "-fno-lto", "-ffunction-sections", "-fdata-sections", "-MMD", "-MT", "object",
            "-c", ENTRY_SOURCE, "-o", text("%s/entry.o", folder));
  const struct toolchain *toolchain = first->toolchain;
  const struct words command = in_tree(toolchain, joined_words(toolchain->command, flags));
  if (run_command(logged(command, text("%s/log", folder))) != 0)
    fail_with_log(folder, first);
  return folder;
}

static struct words build_command_for(const struct module *module, const char *entry_folder,
                                      const char *folder) {
  const struct toolchain *toolchain = module->toolchain;
  const char *source = compiled_path(module), *list = "";
  const struct words helpers = helpers_beside(toolchain->root, source);
  FOR_EACH (helper, helpers)
    list = text("%s%s\n", list, helper);
  write_file(text("%s/helpers", folder), list);
  const struct words build =
      script(BUILD_SCRIPT, WORDS(source, text("%s/entry.o", entry_folder), folder));
  struct words command = joined_words(build, toolchain->command);
  if (toolchain == own_toolchain() && !module->added)
    command = joined_words(command, WORDS("-Wall", "-Wextra"));
  return logged(in_tree(toolchain, command), text("%s/log", folder));
}

static bool reads_files_of(const struct problem *problem, struct words files) {
  FOR_EACH (file, files)
    if (strstr(file, text("inputs/%s/", problem->name)) ||
        strstr(file, text("impl/%s/", problem->name)))
      return true;
  return false;
}

// The headers that an added file includes show which problem it is for.
static const struct problem *problem_of(const struct module *module, struct words headers) {
  const struct problem *named = module->problem, *found = NULL;
  if (named && reads_files_of(named, headers))
    return named;
  size_t count = 0;
  for (const struct problem *const *problem = all_problems; *problem; problem++)
    if (reads_files_of(*problem, headers)) {
      found = *problem;
      count++;
    }
  if (named && found)
    fail("%s is for %s, not for %s", printable(module->added), found->name, named->name);
  if (!named && count != 1)
    fail("name the problem that %s is for", printable(module->added));
  return named ? named : found;
}

// nm may put a letter and an underscore before a name, and the library's version after it.
static bool imports_an_allocator(const char *imports) {
  const struct words allocators =
      WORDS("malloc", "calloc", "realloc", "reallocarray", "aligned_alloc", "posix_memalign",
            "memalign", "valloc", "pvalloc", "strdup", "strndup", "asprintf", "vasprintf",
            "asprintf_chk", "vasprintf_chk", "mmap", "mmap64", "sbrk", "brk",
            "allocate"); // that of inputs/memory.h
  const struct words lines = lines_of(imports);
  FOR_EACH (line, lines) {
    const char *space = strrchr(line, ' '), *symbol = space ? space + 1 : line;
    const char *name = symbol + strspn(symbol, "_");
    if (words_contain(allocators, text("%.*s", (int)strcspn(name, "@"), name)))
      return true;
  }
  return false;
}

// An absolute path, in a flag or a link, can lead from a revision's tree back to the checkout.
// Both sides would then have today's code.
static void require_own_tree(const struct module *module, struct words files) {
  const char *root = module->toolchain->root;
  if (module->added || strcmp(root, source_root()) == 0)
    return;
  FOR_EACH (file, files) {
    char real[PATH_MAX];
    if (realpath(snapshot_of(root, file)->path, real) && !path_within(root, real) &&
        path_within(source_root(), real))
      fail("%s would be built with today's %s; name that file by a path from the top folder",
           module_label(module), printable(real));
  }
}

static void read_results(struct module *module, const char *entry_folder, const char *folder,
                         const char *started) {
  struct words files = {0};
  add_files_listed_in(text("%s/strategy.d", folder), &files);
  if (module->added)
    module->problem =
        problem_of(module, (struct words){.items = files.items + 1, .count = files.count - 1});
  const struct words lists = names_in(folder, "*.d");
  FOR_EACH (list, lists)
    add_files_listed_in(text("%s/%s", folder, list), &files);
  add_files_listed_in(text("%s/entry.d", entry_folder), &files);
  require_unchanged_since(started, module->toolchain->root, files);
  require_own_tree(module, files);
  take_sources(module, files);
  module->uncounted = imports_an_allocator(read_file(text("%s/imports", folder), NULL));
  module->path = text("%s/module.so", folder);
}

void compile_only(struct modules modules) {
  if (modules.count == 0)
    return;
  require_room_to_build();
  const char *started = new_work_folder("started");
  forget_snapshots();
  const char *entry_folder = compile_entry(modules.items[0]);

  // Last first, since tuned strategies are listed last and take the longest.
  struct module **order = allocate_forever(modules.count, sizeof(struct module *));
  const char **folders = allocate_forever(modules.count, sizeof *folders);
  struct words *commands = allocate_forever(modules.count, sizeof *commands);
  for (size_t i = 0; i < modules.count; i++) {
    order[i] = modules.items[modules.count - 1 - i];
    folders[i] = new_work_folder("module");
    commands[i] = build_command_for(order[i], entry_folder, folders[i]);
  }
  const size_t failed = run_commands(commands, modules.count);
  if (failed < modules.count)
    fail_with_log(folders[failed], order[failed]);
  for (size_t i = 0; i < modules.count; i++) {
    show_log(folders[i], order[i]->toolchain, false);
    read_results(order[i], entry_folder, folders[i], started);
  }
}

void compile_and_store(struct modules modules) {
  compile_only(modules);
  FOR_EACH (module, modules) {
    const char *failure = describe_module(module);
    if (failure)
      fail("%s cannot be loaded: %s", module_label(module), failure);
    store_module(module, module->path, "");
  }
}

static bool same_words(struct words words, struct words others) {
  if (words.count != others.count)
    return false;
  for (size_t i = 0; i < words.count; i++)
    if (strcmp(words.items[i], others.items[i]) != 0)
      return false;
  return true;
}

// Builds that are compared must be of one text, although they are compiled one after another.
static void require_same_text(const struct module *module, const struct module *earlier) {
  if (!earlier->toolchain || strcmp(earlier->toolchain->root, module->toolchain->root) != 0)
    return;
  for (size_t i = 0; i < earlier->source_paths.count; i++) {
    const char *path = earlier->source_paths.items[i];
    struct snapshot *now = snapshot_of(module->toolchain->root, path);
    if (!now || !same_words(lines_in(now), earlier->sources.items[i]->lines))
      fail("%s changed while it was being compiled; try again", printable(path));
  }
}

struct modules compile_modules(const struct toolchain *toolchain, struct modules like) {
  struct modules modules = {0};
  FOR_EACH (model, like)
    APPEND(modules, planned_module(toolchain, model->problem, model->name, model->added));
  compile_and_store(modules);
  for (size_t i = 0; i < modules.count; i++)
    require_same_text(modules.items[i], like.items[i]);
  return modules;
}

struct module *compile_file(const char *path, const struct problem *problem) {
  char *name = text("%s", base_name(path)), *ending = strrchr(name, '.');
  if (!ending || ending == name || strcmp(ending, ".c") != 0 || strchr(name, ',') ||
      strcmp(name, printable(name)) != 0)
    fail("a strategy's file is named NAME.c, with no comma in NAME, not \"%s\"", printable(name));
  *ending = '\0';
  require_current_program();
  read_file(path, NULL); // for the message, if it cannot be read
  forget_snapshots();
  if (!is_strategy_file("", absolute_path(path)))
    fail("%s is not a strategy: no line starts with STRATEGY", printable(path));
  struct module *module = planned_module(own_toolchain(), problem, name, path);
  compile_and_store((struct modules){.items = &module, .count = 1});
  return module;
}
