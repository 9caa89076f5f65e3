#include "bench/modules/compile.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/machine.h"
#include "bench/base/system.h"
#include "impl/isa.h"

#include <string.h>
#include <unistd.h>

const char *prebuilt(const char *name) {
  // Named after the program, so that a copy of an older one takes none of today's.
  const char *beside = text("%s.modules/%s", self_path(), name);
  const char *installed =
      text("%s/../lib/%s/%s", folder_of(self_path()), base_name(self_path()), name);
  return access(beside, R_OK) == 0 ? beside : access(installed, R_OK) == 0 ? installed : NULL;
}

static struct words own_command(void) {
  struct words command = {0};
  for (const char *const *word = build_command; *word; word++)
    add_word(&command, *word);
  return command;
}

struct build compiler_build(const char *command_text) {
  struct build build = {COMPILER, .name = command_text};
  for (char *rest = text("%s", command_text), *word; (word = strsep(&rest, " \t\n"));)
    if (word[0])
      add_word(&build.command, word);
  if (build.command.count == 0)
    fail("--build needs a compiler");
  const char *version = work_file("version");
  const char *ask = "\"$1\" --version >\"$2\" 2>&1 || command -v -- \"$1\" >/dev/null";
  if (run_command(WORDS("/bin/sh", "-c", ask, "sh", build.command.items[0], version)) != 0)
    fail("--build %s: there is no compiler \"%s\"", shell_word(printable(command_text)),
         printable(build.command.items[0]));
  build.description = first_line(read_file(version, NULL));
  return build;
}

struct build revision_build(const char *revision) {
  const char *folder = work_file("revision");
  if (run_command(script("bench/modules/revision.sh", WORDS(source_root(), revision, folder))) != 0)
    fail("nothing was measured");
  return (struct build){REVISION, revision, first_line(read_file(text("%s/commit", folder), NULL)),
                        folder, own_command()};
}

static struct words with_compiler(struct words arguments, const struct build *build) {
  if (build->kind == OWN_BUILD)
    return joined_words(arguments, own_command());
  return joined_words(joined_words(arguments, build->command), WORDS("-w"));
}

void compile_modules(struct contender *contenders, size_t count) {
  static size_t serial;
  struct words *commands = allocate_forever(count, sizeof *commands);
  for (size_t i = 0; i < count; i++) {
    struct contender *contender = &contenders[i];
    if (contender->module || (contender->build->kind == OWN_BUILD && !contender->added))
      continue;
    contender->module = work_file(text("%zu.so", serial++));
    const struct words files =
        WORDS(root_of(contender->build), source_of(contender), contender->module);
    commands[i] = script("bench/modules/build.sh", with_compiler(files, contender->build));
  }
  const size_t failed = run_commands(commands, count);
  if (failed < count)
    fail("cannot build %s", label_of(&contenders[failed]));
}

const char *bare_copy(const char *module) {
  return text("%s.bare", module);
}

int solve_sanitized(const struct problem *problem, const struct contender *contender,
                    const void *input) {
  write_file(work_file("input"), input_text(problem->format, input));
  const struct words arguments = WORDS(root_of(contender->build), source_of(contender),
                                       work_file(""), problem->name, isa_names[isa_in_use]);
  return run_command(
      script("bench/modules/sanitize.sh", with_compiler(arguments, contender->build)));
}
