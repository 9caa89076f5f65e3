// Stores modules under telling names, and keeps the cache from growing.
#include "bench/module/store.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/machine.h"
#include "bench/base/system.h"
#include "bench/module/sources.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// The cache keeps the files that were stored last: those of several runs under many compilers.
enum { MOST_CACHED_FILES = 400 };

static bool is_prebuilding;

const char *prebuilt_folder(void) {
  if (is_installed_copy())
    return text("%s/../../lib/gridbench", source_root());
  return text("%s/modules",
              build_folder[0] == '/' ? build_folder : text("%s/%s", source_root(), build_folder));
}

void store_beside_program(void) {
  is_prebuilding = true;
}

const char *cache_folder(void) {
  const char *cache = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
  if (is_prebuilding)
    return NULL;
  if (cache && cache[0] == '/')
    return text("%s/gridbench/modules", cache);
  return home && home[0] == '/' ? text("%s/.cache/gridbench/modules", home) : NULL;
}

struct dated_file {
  const char *path;
  time_t date;
};

static int newest_first(const void *a, const void *b) {
  const struct dated_file *x = a, *y = b;
  return (x->date < y->date) - (x->date > y->date);
}

static void remove_oldest(const char *folder) {
  const struct words names = names_in(folder, "*");
  if (names.count <= MOST_CACHED_FILES)
    return;
  struct dated_file *files = allocate_forever(names.count, sizeof *files);
  for (size_t i = 0; i < names.count; i++) {
    struct stat status = {0};
    files[i].path = text("%s/%s", folder, names.items[i]);
    stat(files[i].path, &status);
    files[i].date = status.st_mtime;
  }
  qsort(files, names.count, sizeof *files, newest_first);
  for (size_t i = MOST_CACHED_FILES; i < names.count; i++)
    unlink(files[i].path);
}

// "PROBLEM-NAME-TOOLCHAIN-HASH", in characters that need no quoting.
static const char *file_name(const struct module *module, const char *suffix, uint64_t hash) {
  const char *toolchain = module->toolchain->name;
  char *name = text("%s-%.60s%s%.60s%s-%016" PRIx64, module->problem->name, module->name,
                    toolchain[0] ? "-" : "", toolchain, suffix, hash);
  for (char *at = name; *at; at++)
    if (!isalnum((unsigned char)*at) && *at != '-')
      *at = '_';
  return name;
}

bool hold_file(struct module *module, const char *path) {
  module->path = path;
  module->descriptor = open(path, O_RDONLY | O_CLOEXEC);
  return module->descriptor >= 0;
}

// A file that is there already is left in place, since a profiler may be watching it.
static bool store_in(const char *folder, struct module *module, const char *file,
                     const char *name) {
  const char *path = text("%s/%s.so", folder, name);
  create_folders(folder);
  if (same_bytes(file, path))
    utimensat(AT_FDCWD, path, NULL, 0);
  else if (!copy_program(file, path))
    return false;
  // The first test fails where the folder is mounted noexec.
  return access(path, X_OK) == 0 && hold_file(module, path);
}

void store_module(struct module *module, const char *file, const char *suffix) {
  size_t size = 0;
  const char *bytes = read_file(file, &size);
  const char *name = file_name(module, suffix, hash_of(bytes, size));
  const char *folder = is_prebuilding ? prebuilt_folder() : cache_folder();
  if (folder && store_in(folder, module, file, name)) {
    remove_oldest(folder);
    return;
  }
  if (!is_prebuilding) {
    require_room_to_build();
    folder = work_file("modules");
  }
  if (is_prebuilding || !store_in(folder, module, file, name))
    fail("cannot write to %s: %s", printable(folder), strerror(errno));
}
