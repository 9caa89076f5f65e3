// The run's own toolchain, those of --build and --against, and the commands that they compile with.
#include "bench/module/toolchain.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/machine.h"
#include "bench/base/system.h"

#define FLAGS_FILE "bench/module/flags"

struct words split_words(const char *line) {
  struct words words = {0};
  char *rest = text("%s", line);
  while (rest) {
    const char *word = strsep(&rest, " \t\n");
    if (word[0])
      add_word(&words, word);
  }
  return words;
}

struct tree_flags {
  struct words common;   // for every build
  struct words defaults; // unless make was given CFLAGS
};

// Messages call the file `origin`.
static struct tree_flags read_flags(const char *root, const char *origin) {
  const struct words lines = lines_of(read_file(text("%s/" FLAGS_FILE, root), NULL));
  static const char common[] = "COMMON_FLAGS =", defaults[] = "CFLAGS ?=";
  struct tree_flags flags = {0};
  FOR_EACH (line, lines) {
    if (line[0] == '#' || split_words(line).count == 0)
      continue;
    // make and the shell would read more into these characters than is done here.
    const bool is_plain = !strpbrk(line, "$'\"\\#`");
    if (is_plain && starts_with(line, common))
      flags.common = split_words(line + strlen(common));
    else if (is_plain && starts_with(line, defaults) && !flags.defaults.count)
      flags.defaults = split_words(line + strlen(defaults));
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
  struct words recorded = {0};
  FOR_EACH (flag, flags)
    if (!starts_with(flag, "-D_") || !words_contain(common, flag))
      add_word(&recorded, flag);
  // valgrind 3.19 cannot read clang's DWARF 5, and addr2line 2.40 takes gcc's to name other files.
  flags = joined_words(flags, WORDS("-I.", "-fPIC", "-fvisibility=hidden", "-gdwarf-4"));
  return NEW(struct toolchain, .name = "", .description = build_compiler,
             .flags = joined_by(recorded, " "), .root = root,
             .command = joined_words(program, flags));
}

// A tree with the compiler and flags that were given to make.
static struct toolchain *toolchain_as_made(const char *root, const char *origin) {
  const struct tree_flags tree = read_flags(root, origin);
  const struct words given = words_until_null(build_command);
  return toolchain_for(root, build_was_given_cflags ? given : joined_words(given, tree.defaults),
                       tree.common);
}

const struct toolchain *own_toolchain(void) {
  static const struct toolchain *own;
  if (!own)
    own = toolchain_as_made(source_root(), FLAGS_FILE);
  return own;
}

const struct toolchain *compiler_toolchain(const char *command) {
  struct words words = split_words(command);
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

  const struct words common = read_flags(source_root(), FLAGS_FILE).common;
  struct toolchain *toolchain = toolchain_for(source_root(), words, common);
  toolchain->name = command;
  toolchain->description = first_line(version);
  return toolchain;
}

const struct toolchain *revision_toolchain(const char *revision) {
  const char *option = text("--against %s", printable(revision));
  if (is_installed_copy())
    fail("%s: an installed gridbench has its own copy of the strategies, which is no checkout; "
         "run build/gridbench in the checkout that you mean",
         option);
  // The other side may be what make compiled, so an upgrade since then would pass for an edit.
  const struct toolchain *own = own_toolchain();
  const char *version = output_of(in_tree(own, joined_words(own->command, WORDS("--version"))));
  if (!version || strcmp(first_line(version), build_compiler) != 0)
    fail("%s: the compiler is no longer %s; run `%s` in %s", option, build_compiler,
         printable(build_make_command), printable(source_root()));

  require_room_to_build();
  const char *root = new_work_folder("revision");
  const char *output =
      output_of(in_tree(own, script("bench/module/revision.sh", WORDS(revision, root, option))));
  if (!output)
    exit(CANNOT_DO); // the script has said why
  const struct words commits = lines_of(output);
  struct toolchain *toolchain = toolchain_as_made(root, option);
  toolchain->name = revision;
  toolchain->description = commits.items[0];
  toolchain->merge_base = commits.count > 1 ? commits.items[1] : NULL;
  return toolchain;
}

struct words in_tree(const struct toolchain *toolchain, struct words command) {
  return joined_words(WORDS("/bin/sh", "-c", "cd \"$0\" && exec \"$@\"", toolchain->root), command);
}
