// The run's own toolchain and those of --build, and the commands that they compile with.
#include "bench/module/toolchain.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/machine.h"
#include "bench/base/system.h"
#include "bench/module/flags.h"
#include "bench/module/sources.h"

#include <string.h>

static struct words words_in(const char *line) {
  struct words words = {0};
  char *rest = text("%s", line);
  while (rest) {
    const char *word = strsep(&rest, " \t\n");
    if (word[0])
      add_word(&words, word);
  }
  return words;
}

struct tree_flags parse_flags(struct words lines, const char *origin) {
  static const char common[] = "COMMON_FLAGS =", defaults[] = "CFLAGS ?=";
  struct tree_flags flags = {0};
  FOR_EACH (line, lines) {
    if (line[0] == '#' || words_in(line).count == 0)
      continue;
    // make and the shell would read more into these characters than is done here.
    const bool is_plain = !strpbrk(line, "$'\"\\#`");
    if (is_plain && strncmp(line, common, strlen(common)) == 0)
      flags.common = words_in(line + strlen(common));
    else if (is_plain && strncmp(line, defaults, strlen(defaults)) == 0 && !flags.defaults.count)
      flags.defaults = words_in(line + strlen(defaults));
    else
      fail("%s: cannot take flags from \"%s\"; there is one line \"%s\" and one \"%s\", each with "
           "plain words",
           origin, printable(line), common, defaults);
  }
  return flags;
}

// The common flags go before the command's own flags, which can then override them.
static struct toolchain *toolchain_for(const char *root, struct words compiler,
                                       struct words common) {
  struct words program = {0}, flags = joined_words(common, (struct words){0});
  bool in_flags = false;
  FOR_EACH (word, compiler) {
    in_flags = in_flags || word[0] == '-';
    add_word(in_flags ? &flags : &program, word);
  }
  const char *recorded = "";
  FOR_EACH (flag, flags)
    if (strncmp(flag, "-D_", 3) != 0 || !words_contain(common, flag))
      recorded = text("%s%s%s", recorded, recorded[0] ? " " : "", flag);
  // valgrind 3.19 cannot read clang's DWARF 5, and addr2line 2.40 takes gcc's to name other files.
  flags = joined_words(flags, WORDS("-I.", "-fPIC", "-fvisibility=hidden", "-gdwarf-4"));

  struct toolchain *toolchain = allocate_forever(1, sizeof *toolchain);
  *toolchain = (struct toolchain){.name = "",
                                  .description = build_compiler,
                                  .flags = recorded,
                                  .root = root,
                                  .command = joined_words(program, flags)};
  return toolchain;
}

struct toolchain *toolchain_as_made(const char *root, struct tree_flags flags) {
  const struct words given = words_until_null(build_command);
  return toolchain_for(root, build_was_given_cflags ? given : joined_words(given, flags.defaults),
                       flags.common);
}

static struct tree_flags own_flags(void) {
  return parse_flags(lines_of(read_file(text("%s/" FLAGS_FILE, source_root()), NULL)), FLAGS_FILE);
}

const struct toolchain *own_toolchain(void) {
  static const struct toolchain *own;
  if (!own)
    own = toolchain_as_made(source_root(), own_flags());
  return own;
}

const struct toolchain *compiler_toolchain(const char *command) {
  struct words words = words_in(command);
  if (words.count == 0)
    fail("--build needs a compiler");
  const char *compiler = words.items[0];
  const char *ask = "\"$0\" --version 2>&1 || command -v -- \"$0\" >/dev/null";
  const char *version = output_of(WORDS("/bin/sh", "-c", ask, compiler));
  if (!version)
    fail("--build %s: there is no compiler \"%s\"", shell_word(printable(command)),
         printable(compiler));
  if (strchr(compiler, '/'))
    words.items[0] = absolute_path(compiler);

  struct toolchain *toolchain = toolchain_for(source_root(), words, own_flags().common);
  toolchain->name = command;
  toolchain->description = first_line(version);
  return toolchain;
}

struct words in_tree(const struct toolchain *toolchain, struct words command) {
  return joined_words(WORDS("/bin/sh", "-c", "cd \"$0\" && exec \"$@\"", toolchain->root), command);
}

struct words strategies_in(const struct toolchain *toolchain, const struct problem *problem) {
  const struct words files = c_files_in(toolchain->root, text("impl/%s", problem->name));
  struct words names = {0};
  FOR_EACH (file, files) {
    const char *name = base_name(file);
    if (is_strategy_file(toolchain->root, file))
      add_word(&names, text("%.*s", (int)(strlen(name) - strlen(".c")), name));
  }
  return names;
}
