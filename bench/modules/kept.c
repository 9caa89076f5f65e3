// Holds modules open and sources in memory, from the start of a run to its end.
#include "bench/modules/kept.h"

#include "bench/base/files.h"
#include "bench/base/system.h"

#include <dirent.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <string.h>
#include <unistd.h>

struct entry {
  const struct entry *next;
  const char *path, *value;
};
static const struct entry *open_files, *texts;

static const struct entry *find_entry(const struct entry *list, const char *path) {
  while (list && strcmp(list->path, path) != 0)
    list = list->next;
  return list;
}

static const struct entry *with_entry(const struct entry *list, const char *path,
                                      const char *value) {
  struct entry *entry = allocate_forever(1, sizeof *entry);
  *entry = (struct entry){.next = list, .path = path, .value = value};
  return entry;
}

// `make` replaces a file and never overwrites it, so an open one keeps its content. Only Linux can
// load a module by its descriptor; elsewhere it is copied.
static void keep_file(const char *path) {
  if (find_entry(open_files, path))
    return;
  const int file = open(path, O_RDONLY | O_CLOEXEC);
  const char *kept = text("/proc/self/fd/%d", file);
  if (access(kept, R_OK) != 0) {
    static size_t serial;
    close(file);
    kept = obstacle_to_building() ? NULL : work_file(text("kept-%zu", serial++));
    if (!kept || !copy_program(path, kept))
      return;
  }
  open_files = with_entry(open_files, path, kept);
}

const char *keep_prebuilt(const char *name) {
  // Named after the program, so that a copy of an older one takes none of today's.
  const char *path = text("%s.modules/%s", self_path(), name);
  if (!find_entry(open_files, path) && access(path, R_OK) != 0)
    path = text("%s/../lib/%s/%s", folder_of(self_path()), base_name(self_path()), name);
  if (!find_entry(open_files, path) && access(path, R_OK) != 0)
    return NULL;
  keep_file(path);
  return path;
}

const char *keep_prebuilt_module(const char *problem, const char *strategy) {
  const char *name = text("%s/%s.so", problem, strategy);
  // A module without a watched copy was left by an older release.
  if (!keep_prebuilt(text("%s.watched", name)) || !keep_prebuilt(text("%s.bare", name)))
    return NULL;
  const char *module = keep_prebuilt(name);
  if (module) {
    kept_text(text("%s.sources", module));
    kept_text(text("%s.imports", module));
  }
  return module;
}

const char *kept_path(const char *path) {
  const struct entry *entry = find_entry(open_files, path);
  return entry ? entry->value : path;
}

const char *kept_text(const char *path) {
  if (!find_entry(texts, path))
    texts = with_entry(texts, path, read_if_present(path, NULL));
  return find_entry(texts, path)->value;
}

const char *kept_source(const char *name) {
  const char *root = source_root_if_any();
  return root ? kept_text(text("%s/%s", root, name)) : NULL;
}

struct words keep_sources(void) {
  static struct words names;
  const char *root = source_root_if_any();
  if (names.count || !root)
    return names;
  const struct words found =
      joined_words(joined_words(sources_under(root, "impl"), sources_under(root, "inputs")),
                   WORDS("Makefile", "bench/modules/flags"));
  for (size_t i = 0; i < found.count; i++)
    if (kept_source(found.items[i]))
      add_word(&names, found.items[i]);
  return names;
}

void keep_added_sources(const char *path) {
  kept_text(path);
  DIR *folder = opendir(folder_of(path));
  if (!folder)
    return;
  for (const struct dirent *entry; (entry = readdir(folder));)
    if (fnmatch("*.[ch]", entry->d_name, 0) == 0)
      kept_text(text("%s/%s", folder_of(path), entry->d_name));
  closedir(folder);
}
