// Finds, adds and removes stored files.
#include "bench/module/build/store.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/machine.h"
#include "bench/base/system.h"
#include "bench/module/build/sources.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

// Enough for several runs under many compilers.
enum { MOST_CACHED_FILES = 3000 };

static bool is_prebuilding;
static struct words used;

void store_beside_program(void) {
  is_prebuilding = true;
}

static const char *prebuilt_folder(void) {
  if (is_installed_copy())
    return text("%s/../../lib/gridbench", source_root());
  return text("%s/modules", path_from(source_root(), build_folder));
}

const char *cache_folder(const char *name) {
  const char *cache = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
  if (cache && cache[0] == '/')
    return text("%s/gridbench/%s", cache, name);
  return home && home[0] == '/' ? text("%s/.cache/gridbench/%s", home, name) : work_file(name);
}

static struct words paths_in(const char *folder) {
  struct words paths = names_in(folder, "*");
  for (size_t i = 0; i < paths.count; i++)
    paths.items[i] = text("%s/%s", folder, paths.items[i]);
  return paths;
}

// The folders are listed once, since a command looks up a hundred files.
struct words stored_files(const char *start) {
  static struct words all;
  if (all.count == 0)
    all = joined_words(paths_in(prebuilt_folder()),
                       is_prebuilding ? (struct words){0} : paths_in(cache_folder("modules")));
  struct words found = {0};
  FOR_EACH (path, all)
    if (starts_with(base_name(path), start))
      add_word(&found, path);
  return found;
}

void mark_as_used(const char *path) {
  add_word(&used, path);
  if (!path_within(prebuilt_folder(), path))
    utimensat(AT_FDCWD, path, NULL, 0);
}

// A file that is there already is left in place, since a profiler may be watching it.
static const char *store_in(const char *folder, const char *file, const char *name) {
  const char *path = text("%s/%s", folder, name);
  create_folders(folder, is_prebuilding ? 0777 : S_IRWXU);
  if (hash_of_file(path) != hash_of_file(file) && !copy_program(file, path))
    return NULL;
  mark_as_used(path);
  return access(path, X_OK) == 0 ? path : NULL; // it fails where the folder is mounted noexec
}

const char *store_file(const char *file, const char *name) {
  const char *folder = is_prebuilding ? prebuilt_folder() : cache_folder("modules");
  const char *path = store_in(folder, file, name);
  if (!path && !is_prebuilding)
    path = store_in(work_file("modules"), file, name);
  if (!path)
    fail_to_build(text("cannot write to %s: %s", printable(folder), strerror(errno)));
  return path;
}

void trim_cache(void) {
  const char *removal =
      "cd \"$0\" 2>/dev/null && ls -t | sed \"1,$1d\" | tr '\\n' '\\0' | xargs -0 rm -f --";
  if (stored_files("").count + used.count > MOST_CACHED_FILES)
    output_of(
        WORDS("/bin/sh", "-c", removal, cache_folder("modules"), text("%d", MOST_CACHED_FILES)));
}

void remove_unused_files(void) {
  const struct words paths = paths_in(prebuilt_folder());
  FOR_EACH (path, paths)
    if (!words_contain(used, path))
      unlink(path);
}
