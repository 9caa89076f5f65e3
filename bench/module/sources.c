// Reads source files, and the compiler's lists of them.
#include "bench/module/sources.h"

#include "bench/base/console.h"
#include "bench/base/files.h"

#include <regex.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

static LIST(struct snapshot *) snapshots;

static const char *path_from(const char *root, const char *path) {
  return path[0] == '/' ? path : text("%s/%s", root, path);
}

// FNV-1a.
uint64_t hash_of(const void *bytes, size_t size) {
  const uint64_t prime = 0x100000001b3U;
  uint64_t hash = 0xcbf29ce484222325U;
  for (size_t i = 0; i < size; i++)
    hash = (hash ^ ((const uint8_t *)bytes)[i]) * prime;
  return hash;
}

struct snapshot *snapshot_of(const char *root, const char *path) {
  const char *whole_path = path_from(root, path);
  FOR_EACH (known, snapshots)
    if (strcmp(known->path, whole_path) == 0)
      return known;
  size_t size = 0;
  const char *content = read_if_present(whole_path, &size);
  if (!content)
    return NULL;
  struct snapshot *snapshot = allocate_forever(1, sizeof *snapshot);
  *snapshot =
      (struct snapshot){.path = whole_path, .text = content, .hash = hash_of(content, size)};
  APPEND(snapshots, snapshot);
  return snapshot;
}

struct words lines_in(struct snapshot *file) {
  if (file->lines.count == 0)
    file->lines = lines_of(file->text);
  return file->lines;
}

void forget_snapshots(void) {
  snapshots.count = 0;
}

struct words c_files_in(const char *root, const char *folder) {
  const struct words names = names_in(path_from(root, folder), "*.c");
  struct words paths = {0};
  FOR_EACH (name, names)
    add_word(&paths, text("%s/%s", folder, name));
  return paths;
}

bool is_strategy_file(const char *root, const char *path) {
  static const char word[] = "STRATEGY";
  struct snapshot *file = snapshot_of(root, path);
  if (!file)
    return false;
  const struct words lines = lines_in(file);
  FOR_EACH (line, lines) {
    const char *start = line + strspn(line, " \t");
    if (strncmp(start, word, strlen(word)) == 0 && start[strlen(word)] != '_')
      return true;
  }
  return false;
}

static bool has_main(const struct snapshot *file) {
  regex_t pattern;
  if (regcomp(&pattern, "(^|[ *])main *\\(", REG_EXTENDED | REG_NEWLINE | REG_NOSUB) != 0)
    return false;
  const bool found = regexec(&pattern, file->text, 0, NULL, 0) == 0;
  regfree(&pattern);
  return found;
}

struct words helpers_beside(const char *root, const char *source) {
  const struct words neighbours = c_files_in(root, folder_of(source));
  struct words helpers = {0};
  FOR_EACH (path, neighbours) {
    if (strcmp(base_name(path), "problem.c") == 0 || is_strategy_file(root, path))
      continue;
    const struct snapshot *file = snapshot_of(root, path);
    if (file && !has_main(file))
      add_word(&helpers, path);
  }
  return helpers;
}

// Moves past one word of a make rule, and returns it. The compiler writes "\ ", "\#" and "$$" for
// those characters, and ends a line that goes on with a backslash.
static const char *take_word(char **rest) {
  char *from = *rest;
  while (*from == ' ' || (from[0] == '\\' && from[1] == '\n'))
    from += *from == ' ' ? 1 : 2;
  char *const word = from;
  size_t length = 0;
  while (*from && *from != ' ' && *from != '\n') {
    const bool is_escape = (from[0] == '\\' && (from[1] == ' ' || from[1] == '#')) ||
                           (from[0] == '$' && from[1] == '$');
    from += is_escape;
    word[length] = *from;
    length++;
    from++;
  }
  *rest = from;
  return text("%.*s", (int)length, word);
}

void add_files_listed_in(const char *list_path, struct words *files) {
  char *rest = read_file(list_path, NULL);
  take_word(&rest); // the rule's target
  for (const char *file = take_word(&rest); file[0]; file = take_word(&rest)) {
    const char *path = strncmp(file, "./", 2) == 0 ? file + 2 : file;
    if (!words_contain(*files, path))
      add_word(files, path);
  }
}

static bool is_later(struct timespec a, struct timespec b) {
  return a.tv_sec != b.tv_sec ? a.tv_sec > b.tv_sec : a.tv_nsec > b.tv_nsec;
}

// It goes by the time of the last change of status, which even `mv` and `cp -p` bring up to date.
// A time in the future comes from a file server's clock, and says nothing.
void require_unchanged_since(const char *marker, const char *root, struct words files) {
  struct stat start = {0};
  stat(marker, &start);
  FOR_EACH (file, files) {
    struct stat status;
    if (!snapshot_of(root, file) || stat(path_from(root, file), &status) != 0 ||
        (is_later(status.st_ctim, start.st_ctim) && status.st_ctim.tv_sec <= time(NULL)))
      fail("%s changed while it was being compiled; try again", printable(file));
  }
}
