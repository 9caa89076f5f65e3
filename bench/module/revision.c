// The other side of --against: a revision, unpacked without touching the working tree or the index.
#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/machine.h"
#include "bench/base/system.h"
#include "bench/module/toolchain.h"

#include <unistd.h>

// The first line that git prints in the checkout, or NULL if it fails.
static const char *git(struct words arguments) {
  const char *quietly = "exec git -C \"$0\" \"$@\" 2>/dev/null";
  const char *output =
      output_of(joined_words(WORDS("/bin/sh", "-c", quietly, source_root()), arguments));
  return output ? first_line(output) : NULL;
}

// `option` starts each message.
static const char *commit_of(const char *revision, const char *option) {
  if (is_installed_copy())
    fail("%s: an installed gridbench has its own copy of the strategies, which is no checkout; "
         "run build/gridbench in the checkout that you mean",
         option);
  if (!git(WORDS("--version")))
    fail("%s: this needs git", option);
  // Not quietly, since git may know more: that the checkout is another user's, for instance.
  if (!output_of(WORDS("/usr/bin/env", "git", "-C", source_root(), "rev-parse", "--git-dir")))
    fail("%s: %s is not a git checkout", option, printable(source_root()));
  const char *commit = git(
      WORDS("rev-parse", "--verify", "--quiet", "--end-of-options", text("%s^{commit}", revision)));
  if (!commit)
    fail("%s: git knows no such revision (a shallow clone may have to fetch it)", option);
  return commit;
}

// The whole tree, since a strategy may include a file from anywhere in it.
static const char *unpacked(const char *commit, const char *option) {
  require_room_to_build();
  const char *root = new_work_folder("revision"), *archive = text("%s.tar", root);
  if (!git(WORDS("archive", "-o", archive, commit)) ||
      run_command(WORDS("/usr/bin/env", "tar", "-xf", archive, "-C", root)) != 0)
    fail("%s: cannot unpack it in %s", option, printable(root));
  unlink(archive);
  return root;
}

// Release 1.2.0 has the common flags in a file of their own, and the default ones in its Makefile.
static const char *flags_of_1_2_0(const char *root, const char *option) {
  const char *common = read_if_present(text("%s/bench/modules/flags", root), NULL);
  const char *makefile = read_if_present(text("%s/Makefile", root), NULL);
  if (!common || !makefile || !strstr(makefile, "VERSION := 1.2."))
    fail("%s: it has no " FLAGS_FILE ", and cannot be built; release 1.2.0 is the oldest that can",
         option);
  const char *flags = text("COMMON_FLAGS = %s", first_line(common));
  const struct words rules = lines_of(makefile);
  FOR_EACH (line, rules)
    if (strncmp(line, "CFLAGS", strlen("CFLAGS")) == 0 ||
        strncmp(line, "CPPFLAGS", strlen("CPPFLAGS")) == 0)
      flags = text("%s\n%s", flags, line);
  return flags;
}

static void copy_todays(const char *path, const char *root) {
  create_folders(text("%s/%s", root, folder_of(path)), S_IRWXU);
  write_file(text("%s/%s", root, path), read_file(text("%s/%s", source_root(), path), NULL));
}

// NULL if the commit is an ancestor of HEAD, or if git knows of no common history.
static const char *merge_base_with(const char *commit) {
  const char *base = git(WORDS("merge-base", commit, "HEAD"));
  return base && strcmp(base, commit) != 0 ? git(WORDS("rev-parse", "--short", base)) : NULL;
}

// The other side may be what make compiled, so an upgrade since then would pass for an edit.
static void require_same_compiler(const char *option) {
  const struct words ask = joined_words(own_toolchain()->command, WORDS("--version"));
  const char *version = output_of(in_tree(own_toolchain(), ask));
  if (!version || strcmp(first_line(version), build_compiler) != 0)
    fail("%s: the compiler is no longer %s; run `%s` in %s", option, build_compiler,
         printable(build_make_command), printable(source_root()));
}

const struct toolchain *revision_toolchain(const char *revision) {
  const char *option = text("--against %s", printable(revision));
  const char *commit = commit_of(revision, option);
  require_same_compiler(option);
  const char *root = unpacked(commit, option);
  const char *flags = read_if_present(text("%s/" FLAGS_FILE, root), NULL);
  struct toolchain *toolchain =
      toolchain_as_made(root, flags ? flags : flags_of_1_2_0(root, option), option);
  toolchain->name = revision;
  toolchain->description = git(WORDS("rev-parse", "--short", commit));
  toolchain->merge_base = merge_base_with(commit);

  copy_todays(ENTRY_HEADER, root);
  if (access(text("%s/" ENTRY_SOURCE, root), F_OK) != 0) // as in release 1.2.0
    copy_todays(ENTRY_SOURCE, root);
  return toolchain;
}
