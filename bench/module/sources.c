// Reads source files, and the compiler's lists of them.
#include "bench/module/sources.h"

#include "bench/base/console.h"
#include "bench/base/files.h"

#include <sys/stat.h>
#include <time.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

const char *path_within(const char *folder, const char *path) {
  const size_t length = strlen(folder);
  return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}

// FNV-1a.
uint64_t hash_of(const char *bytes, size_t size) {
  const uint64_t prime = 0x100000001b3U;
  uint64_t hash = 0xcbf29ce484222325U;
  for (size_t i = 0; i < size; i++)
    hash = (hash ^ (uint8_t)bytes[i]) * prime;
  return hash;
}

const struct snapshot *snapshot_of(const char *root, const char *path) {
  static LIST(const struct snapshot *) snapshots;
  const char *whole_path = path[0] == '/' ? path : text("%s/%s", root, path);
  FOR_EACH (known, snapshots)
    if (strcmp(known->path, whole_path) == 0)
      return known;
  size_t size = 0;
  const char *content = read_if_present(whole_path, &size);
  if (!content)
    return NULL;
  const struct snapshot *snapshot = NEW(struct snapshot, .path = whole_path, .text = content,
                                        .hash = hash_of(content, size), .lines = lines_of(content));
  APPEND(snapshots, snapshot);
  return snapshot;
}

bool is_strategy_file(const char *root, const char *path) {
  const struct snapshot *file = snapshot_of(root, path);
  for (size_t i = 0; file && i < file->lines.count; i++) {
    const char *start = file->lines.items[i] + strspn(file->lines.items[i], " \t");
    if (starts_with(start, "STRATEGY") && !starts_with(start, "STRATEGY_"))
      return true;
  }
  return false;
}

struct words strategies_in(const struct toolchain *toolchain, const struct problem *problem) {
  const char *folder = text("%s/impl/%s", toolchain->root, problem->name);
  const struct words files = names_in(folder, "*.c");
  struct words names = {0};
  FOR_EACH (file, files)
    if (is_strategy_file(folder, file))
      add_word(&names, text("%.*s", (int)(strlen(file) - strlen(".c")), file));
  return names;
}

const char *compiled_path(const struct module *module) {
  return module->added ? absolute_path(module->added) : module->source;
}

void take_sources(struct module *module, struct words paths) {
  module->source_paths = paths;
  FOR_EACH (path, paths) {
    const char *beside = module->added ? path_within(folder_of(compiled_path(module)), path) : NULL;
    APPEND(module->sources, NEW(struct source_file, .name = beside ? beside : path,
                                .lines = snapshot_of(module->toolchain->root, path)->lines));
  }
}

// The first line is a make rule, which goes on after a backslash. "\ ", "\#" and "$$" stand for
// those characters in a path.
void add_files_listed_in(const char *list_path, struct words *files) {
  const char *rule = first_line(replaced(read_file(list_path, NULL), "\\\n", " "));
  const char *space_in_path = "\1";
  const struct words words = split_words(replaced(rule, "\\ ", space_in_path));
  for (size_t i = 1; i < words.count; i++) {
    const char *path = replaced(words.items[i], space_in_path, " ");
    path = replaced(replaced(path, "\\#", "#"), "$$", "$");
    if (path_within(".", path))
      path = path_within(".", path);
    if (!words_contain(*files, path))
      add_word(files, path);
  }
}

// It goes by the time of the last change of status, which even `mv` and `cp -p` bring up to date.
// A time in the future comes from a file server's clock, and says nothing.
static bool is_touched_since(const char *marker, const char *path) {
  struct stat start, file;
  if (stat(marker, &start) != 0 || stat(path, &file) != 0)
    return true;
  if (file.st_ctim.tv_sec == start.st_ctim.tv_sec)
    return file.st_ctim.tv_nsec > start.st_ctim.tv_nsec;
  return file.st_ctim.tv_sec > start.st_ctim.tv_sec && file.st_ctim.tv_sec <= time(NULL);
}

void require_unchanged_since(const char *marker, const char *root, struct words files) {
  FOR_EACH (path, files) {
    const struct snapshot *file = snapshot_of(root, path);
    const char *now = file ? read_if_present(file->path, NULL) : NULL;
    if (!now || strcmp(now, file->text) != 0 || is_touched_since(marker, file->path))
      fail("%s changed while it was being compiled; try again", printable(path));
  }
}
