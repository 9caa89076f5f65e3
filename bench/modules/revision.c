// Unpacks a revision, and works out what differs between it and today's sources.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for RTLD_NEXT
#include "bench/modules/revision.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/machine.h"
#include "bench/base/system.h"
#include "bench/modules/compile.h"
#include "bench/modules/kept.h"

#include <dlfcn.h>
#include <string.h>

static const char common_flags[] = "bench/modules/flags";

static const char *text_at(const struct build *revision, const char *name) {
  return kept_text(text("%s/%s", revision->root, name));
}

struct build revision_build(const char *revision) {
  require_room_to_build();
  const char *folder = work_file("revision");
  const struct words unpack =
      script("bench/modules/revision.sh", WORDS(source_root(), revision, folder));
  if (run_command(joined_words(unpack, words_until_null(build_variables))) != 0)
    fail_to_build("nothing was measured");

  struct build build = {.kind = REVISION, .name = revision, .root = folder};
  build.description = first_line(read_file(text("%s/commit", folder), NULL));
  const char *command = text_at(&build, "command");
  build.command = command ? lines_of(command) : words_until_null(build_command);
  // A revision that has no Makefile is built as today's code is.
  if (!command)
    write_sources(folder, WORDS(common_flags));
  return build;
}

struct words strategies_at(const struct build *revision, const struct problem *problem) {
  const struct words all = lines_of(read_file(text("%s/strategies", revision->root), NULL));
  struct words names = {0};
  for (size_t i = 0; i < all.count; i++)
    if (strcmp(folder_of(all.items[i]), problem->name) == 0)
      add_word(&names, base_name(all.items[i]));
  return names;
}

static bool differs(const struct build *revision, const char *name) {
  const char *now = kept_source(name), *then = text_at(revision, name);
  return now && then ? strcmp(now, then) != 0 : now != then;
}

static bool is_built_differently(const struct build *revision) {
  return (text_at(revision, "Makefile") && differs(revision, "Makefile")) ||
         differs(revision, common_flags);
}

// Those that were edited, added or removed in impl/ and inputs/.
static struct words changed_files(const struct build *revision) {
  static const struct build *compared;
  static struct words changed;
  if (compared == revision)
    return changed;
  compared = revision;
  changed = (struct words){0};
  struct words all = joined_words(keep_sources(), sources_under(revision->root, "impl"));
  all = joined_words(all, sources_under(revision->root, "inputs"));
  for (size_t i = 0; i < all.count; i++) {
    const char *name = all.items[i];
    const bool is_source = strncmp(name, "impl/", 5) == 0 || strncmp(name, "inputs/", 7) == 0;
    if (is_source && differs(revision, name) && !words_contain(changed, name))
      add_word(&changed, name);
  }
  return changed;
}

bool has_same_sources(const struct contender *now, const struct contender *then) {
  const struct build *revision = then->build;
  if (!now->module || now->added || is_built_differently(revision))
    return false;
  // The compiler's own list of what it read.
  const char *read = kept_text(text("%s.sources", now->module));
  if (!read)
    return false;
  const struct words changed = changed_files(revision);
  for (size_t i = 0; i < changed.count; i++) {
    const char *name = changed.items[i];
    // A header may be included by a relative path, so only the last part of its name is sure. A
    // file that has been removed is in no list, but may have been a helper.
    if (strstr(read, text("/%s", base_name(name))) || !kept_source(name))
      return false;
  }
  return true;
}

// Whether the module calls code of the project that is linked into the program, as inputs/*.c is.
static bool calls_the_program(const char *module) {
  const char *imports = kept_text(text("%s.imports", module));
  if (!imports)
    return true;
  const struct words lines = lines_of(imports);
  for (size_t i = 0; i < lines.count; i++) {
    // nm puts a letter in front on some systems, and the library's version behind.
    const char *space = strrchr(lines.items[i], ' ');
    char *name = text("%s", space ? space + 1 : lines.items[i]);
    name[strcspn(name, "@")] = '\0';
#ifdef __APPLE__
    name += name[0] == '_';
#endif
    const bool is_harmless = words_contain(WORDS("out_of_memory", "heap_misuse"), name);
    const bool is_the_systems =
        name[0] == '_' || dlsym(RTLD_NEXT, name) || !dlsym(RTLD_DEFAULT, name);
    if (!is_harmless && !is_the_systems)
      return true;
  }
  return false;
}

const char *files_not_compared(const struct contender *then) {
  enum { MOST_NAMED = 3 };
  const struct build *revision = then->build;
  const bool uses_program = calls_the_program(then->module);
  struct words names = {0};
  // The program's libraries, such as another allocator, serve both sides.
  const char *link_flags = text_at(revision, "link-flags");
  if (link_flags && strcmp(first_line(link_flags), build_link_flags) != 0)
    add_word(&names, "Makefile (LDFLAGS or LDLIBS)");
  else if (uses_program && is_built_differently(revision))
    add_word(&names, differs(revision, common_flags) ? common_flags : "Makefile");

  const struct words changed = uses_program ? changed_files(revision) : (struct words){0};
  for (size_t i = 0; i < changed.count; i++)
    if (strcmp(changed.items[i], source_name(then)) != 0)
      add_word(&names, changed.items[i]);

  const char *list = NULL;
  for (size_t i = 0; i < names.count && i < MOST_NAMED; i++)
    list = listed(list, printable(names.items[i]));
  return names.count > MOST_NAMED ? text("%s and %zu more", list, names.count - MOST_NAMED) : list;
}
