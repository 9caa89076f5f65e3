// Runs build.sh for --add, --build, --against and --sanitize, and passes on what the compiler says.
#include "bench/modules/compile.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/machine.h"
#include "bench/base/system.h"
#include "bench/modules/kept.h"
#include "bench/modules/module.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

void write_sources(const char *root, struct words names) {
  for (size_t i = 0; i < names.count; i++) {
    const char *name = names.items[i], *content = kept_source(name);
    mkdir(root, S_IRWXU);
    for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/'))
      mkdir(text("%s/%.*s", root, (int)(slash - name), name), S_IRWXU);
    if (!content || !try_to_write(text("%s/%s", root, name), content, strlen(content)))
      fail_to_build(text("cannot copy %s", printable(name)));
  }
}

// --build compiles a copy, so that an edit made meanwhile reaches none of its modules.
static const char *copy_of_sources(void) {
  static const char *root;
  if (!root) {
    root = work_file("sources");
    write_sources(root, keep_sources());
  }
  return root;
}

struct build compiler_build(const char *command_text) {
  struct build build = {.kind = COMPILER, .name = command_text};
  char *rest = text("%s", command_text);
  for (const char *word; (word = strsep(&rest, " \t\n"));)
    if (word[0])
      add_word(&build.command, word);
  if (build.command.count == 0)
    fail("--build needs a compiler");
  const char *compiler = build.command.items[0];
  const char *ask = "\"$0\" --version 2>&1 || command -v -- \"$0\" >/dev/null";
  const char *version = output_of(WORDS("/bin/sh", "-c", ask, compiler));
  if (!version)
    fail("--build %s: there is no compiler \"%s\"", shell_word(printable(command_text)),
         printable(compiler));
  build.description = first_line(version);
  require_room_to_build();
  build.root = copy_of_sources();
  return build;
}

static struct words compiler_for(const struct contender *contender) {
  const struct build *build = contender->build;
  if (build->kind == OWN_BUILD)
    return words_until_null(build_command);
  if (build->kind == COMPILER)
    return build->command;
  // The revision's Makefile may give one strategy flags of its own. Its warnings are of no use now.
  const char *own = kept_text(text("%s/commands/%s/%s", build->root, contender->strategy->problem,
                                   contender->strategy->name));
  return joined_words(own ? lines_of(own) : build->command, WORDS("-w"));
}

// Both scripts take the root, the source, their own arguments, and then the compiler.
static struct words build_script(const char *path, const struct contender *contender,
                                 struct words arguments) {
  const char *root = contender->build->root ? contender->build->root : source_root();
  const char *source =
      contender->added ? contender->added : text("%s/%s", root, source_name(contender));
  const struct words command = joined_words(script(path, WORDS(root, source)), arguments);
  return joined_words(command, compiler_for(contender));
}

static const char *log_of(const struct contender *contender) {
  return text("%s.log", contender->module);
}

// A line of the compiler's, without the temporary folder in front of a source's name.
static const char *shortened(const char *line, const struct build *build) {
  const size_t length = build->root ? strlen(build->root) : 0;
  return length && strncmp(line, build->root, length) == 0 && line[length] ? line + length + 1
                                                                           : line;
}

// A flag that the compiler ignores gives a warning for every file. So each kind of warning is
// shown once for each build; its kind is the flag that it names, or else its text.
static void show_new_warning(const char *line, const struct build *build) {
  static struct words shown;
  const char *warning = strstr(line, "warning: ");
  if (!warning)
    return;
  const char *flag = strstr(warning, " [-W");
  const char *kind = text("%s %s", build->name, flag ? flag : warning);
  if (words_contain(shown, kind))
    return;
  add_word(&shown, kind);
  say("--build %s: %s", shell_word(printable(build->name)), printable(shortened(line, build)));
}

static void show_log(const struct contender *contender, bool failed) {
  const char *log = read_if_present(log_of(contender), NULL);
  const struct words lines = lines_of(log ? log : "");
  for (size_t i = 0; i < lines.count; i++)
    if (failed || contender->build->kind != COMPILER)
      say("%s", shortened(lines.items[i], contender->build));
    else
      show_new_warning(lines.items[i], contender->build);
}

void compile_modules(struct contender *contenders, size_t count) {
  static size_t serial;
  struct words *commands = allocate_forever(count, sizeof *commands);
  bool any = false;
  for (size_t i = 0; i < count; i++) {
    struct contender *contender = &contenders[i];
    if (contender->module || (contender->build->kind == OWN_BUILD && !contender->added))
      continue;
    contender->module = work_file(text("%zu.so", serial++));
    commands[i] =
        logged(build_script("bench/modules/build.sh", contender, WORDS(contender->module)),
               log_of(contender));
    any = true;
  }
  if (!any)
    return;
  require_room_to_build();
  const size_t failed = run_commands(commands, count);
  for (size_t i = 0; i < count && i <= failed; i++)
    if (commands[i].count)
      show_log(&contenders[i], i == failed);
  if (failed < count)
    fail_to_build(text("cannot build %s", label_of(&contenders[failed])));
}

const char *module_file(const char *module, enum copy copy) {
  static const char *const endings[] = {
      [TIMED_COPY] = "", [BARE_COPY] = ".bare", [WATCHED_COPY] = ".watched"};
  return kept_path(text("%s%s", module, endings[copy]));
}

int solve_sanitized(const struct problem *problem, const struct contender *contender,
                    const void *input) {
  require_room_to_build();
  write_file(work_file("input"), input_text(problem->format, input));
  const struct words build =
      build_script("bench/modules/sanitize.sh", contender, WORDS(work_file(""), problem->name));
  if (run_command(build) != 0)
    fail_to_build(text("cannot build %s with the sanitizers", label_of(contender)));
  setenv("ASAN_OPTIONS", read_file(work_file("asan-options"), NULL), 1);
  const struct words solve = WORDS(work_file("alone"), problem->name, work_file("module"),
                                   module_isa_cap ? module_isa_cap : "", work_file("input"));
  return run_command(solve) == 0 ? ALL_WELL : FINDING;
}
