// The run's own toolchain, those of --build and --against, and the commands that they compile with.
#include "bench/module/build/toolchain.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/machine.h"
#include "bench/base/system.h"
#include "bench/module/build/sources.h"

#define FLAGS_FILE "bench/module/flags"

struct words split_words(const char *line) {
  struct words words = {0};
  char *rest = text("%s", line);
  while (rest) {
    const char *word = strsep(&rest, " \t\r\n");
    if (word[0])
      add_word(&words, word);
  }
  return words;
}

struct words without_alignment(struct words flags) {
  struct words kept = {0};
  FOR_EACH (flag, flags)
    if (!starts_with(flag, "-falign-"))
      add_word(&kept, flag);
  return kept;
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
      flags.common = without_alignment(split_words(line + strlen(common)));
    else if (is_plain && starts_with(line, defaults) && !flags.defaults.count)
      flags.defaults = without_alignment(split_words(line + strlen(defaults)));
    else
      fail("%s: cannot take flags from \"%s\"; there is one line \"%s\" and one \"%s\", each with "
           "plain words",
           origin, printable(line), common, defaults);
  }
  return flags;
}

// It is asked every time, since `cc` may have become another compiler. Returns false if there is
// none.
static bool ask_compiler(struct toolchain *toolchain, struct words compiler) {
  const char *ask = "command -v -- \"$0\" >/dev/null && { LC_ALL=C \"$0\" \"$@\" -v 2>&1 || :; }";
  const char *answer =
      output_of(in_folder(source_root(), joined_words(WORDS("/bin/sh", "-c", ask), compiler)));
  if (!answer)
    return false;
  const struct words lines = lines_of(answer);
  const char *named = NULL; // later lines give the versions of other things
  FOR_EACH (line, lines)
    if (!named && strstr(line, " version ") && !starts_with(line, "Configured"))
      named = joined_by(split_words(line), " ");
  toolchain->compiler = named ? named : compiler.items[0];
  toolchain->is_gcc = starts_with(toolchain->compiler, "gcc ");
  toolchain->is_for_macos = strstr(answer, "-apple-") || strstr(answer, "-macos");
  return true;
}

// `compiler` is a program, perhaps behind a launcher such as ccache, and then its flags.
static struct toolchain *toolchain_for(const char *root, struct words compiler,
                                       struct words common) {
  struct toolchain *toolchain = NEW(struct toolchain, .name = "", .root = root);
  FOR_EACH (word, compiler) {
    const bool is_flag = toolchain->last_flags.count > 0 || word[0] == '-';
    add_word(is_flag ? &toolchain->last_flags : &toolchain->command, word);
  }
  toolchain->command = joined_words(toolchain->command, common);
  struct words recorded = {0};
  FOR_EACH (flag, common)
    if (!starts_with(flag, "-D_"))
      add_word(&recorded, flag);
  toolchain->flags = joined_by(joined_words(recorded, toolchain->last_flags), " ");
  return toolchain;
}

// A tree with the compiler and flags that were given to make.
static struct toolchain *toolchain_as_made(const char *root, const char *origin) {
  const struct tree_flags tree = read_flags(root, origin);
  const struct words given = words_until_null(build_command);
  struct toolchain *toolchain = toolchain_for(
      root, build_was_given_cflags ? given : joined_words(given, tree.defaults), tree.common);
  toolchain->command = joined_words(toolchain->command, toolchain->last_flags);
  toolchain->last_flags = (struct words){0};
  if (!ask_compiler(toolchain, given))
    fail("there is no compiler \"%s\", which gridbench was built to use",
         printable(given.items[0]));
  toolchain->description = toolchain->compiler;
  return toolchain;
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
  if (strchr(words.items[0], '/'))
    words.items[0] = absolute_path(words.items[0]);

  const struct words common = read_flags(source_root(), FLAGS_FILE).common;
  struct toolchain *toolchain = toolchain_for(source_root(), words, common);
  if (!ask_compiler(toolchain, words))
    fail("--build %s: there is no compiler \"%s\"", shell_word(printable(command)),
         printable(words.items[0]));
  toolchain->name = command;
  toolchain->description = toolchain->compiler;
  return toolchain;
}

const struct toolchain *revision_toolchain(const char *revision, const char *file) {
  enum { REPOSITORY_LINE, COMMIT_LINE, MERGE_BASE_LINE };
  const char *option = text("--against %s", printable(revision));
  if (!file && is_installed_copy())
    fail("%s: an installed gridbench has its own copy of the strategies, which is no checkout; "
         "run build/gridbench in the checkout that you mean",
         option);
  require_room_to_build();
  const char *unpacked = new_work_folder("revision");
  const struct words unpack = script("bench/module/revision.sh", WORDS(revision, unpacked, option));
  const char *output =
      output_of(in_folder(file ? folder_of(real_path(file)) : source_root(), unpack));
  if (!output)
    exit(CANNOT_DO); // the script has said why
  const struct words lines = lines_of(output);
  const char *repository = lines.items[REPOSITORY_LINE];

  const char *root =
      file ? source_root() : text("%s%s", unpacked, source_root() + strlen(repository));
  if (!read_if_present(text("%s/" FLAGS_FILE, root), NULL))
    fail("%s: it has no " FLAGS_FILE ", and cannot be built; release 2.0.0 is the oldest that can",
         option);
  struct toolchain *toolchain = toolchain_as_made(root, option);
  toolchain->name = revision;
  toolchain->description = lines.items[COMMIT_LINE];
  toolchain->repository = repository;
  toolchain->unpacked = unpacked;
  const char *base = lines.count > MERGE_BASE_LINE ? lines.items[MERGE_BASE_LINE] : NULL;
  toolchain->has_unknown_base = base && strcmp(base, "unknown") == 0;
  toolchain->merge_base = toolchain->has_unknown_base ? NULL : base;
  return toolchain;
}

const struct toolchain *sanitizing_toolchain(const struct toolchain *toolchain) {
  struct toolchain *sanitizing = allocate_forever(1, sizeof *sanitizing);
  *sanitizing = *toolchain;
  sanitizing->last_flags =
      joined_words(toolchain->last_flags,
                   WORDS("-w", "-O0", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"));
  return sanitizing;
}

struct words in_folder(const char *folder, struct words command) {
  return joined_words(WORDS("/bin/sh", "-c", "cd \"$0\" && exec \"$@\"", folder), command);
}
