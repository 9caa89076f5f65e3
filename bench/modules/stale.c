// Compares the checkout with the record that `make` left (scripts/record.sh). Usually that takes
// one stat() for each source; checksums are taken only if one has been touched since.
#include "bench/modules/stale.h"

#include "bench/base/files.h"
#include "bench/base/machine.h"
#include "bench/base/system.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#define st_mtim st_mtimespec
#endif

// Names the program that has been checked, so that `try` does not time the check with each solve.
static const char checked_variable[] = "GRIDBENCH_CHECKED";

// A line of the record is a checksum, a size and a path.
static const char *path_in(const char *line) {
  int start = 0;
  sscanf(line, "%*s %*s %n", &start);
  return line + start;
}

static bool is_earlier(struct timespec a, struct timespec b) {
  return a.tv_sec != b.tv_sec ? a.tv_sec < b.tv_sec : a.tv_nsec < b.tv_nsec;
}

// It goes by the time of the last status change, which even `mv` and `cp -p` bring up to date.
static bool any_touched_since(const char *root, const char *record, struct timespec made) {
  const int folder = open(root, O_RDONLY);
  bool touched = false;
  char *rest = text("%s", record);
  for (const char *line; !touched && (line = strsep(&rest, "\n")) && line[0];) {
    struct stat status;
    touched = fstatat(folder, path_in(line), &status, 0) != 0 || !is_earlier(status.st_ctim, made);
  }
  close(folder);
  return touched;
}

// The first file that has a line in `record` and not the same line in `other`, or NULL.
static const char *first_file_not_in(const char *record, const char *other) {
  const struct words others = lines_of(other), lines = lines_of(record);
  for (size_t i = 0; i < lines.count; i++) {
    const bool is_folder = strncmp(lines.items[i], "0 0 ", 4) == 0;
    if (!is_folder && !words_contain(others, lines.items[i]))
      return path_in(lines.items[i]);
  }
  return NULL;
}

// The command that repeats this build.
static const char *make_command(const char *root) {
  const char *command = "make";
  const char *build = folder_of(self_path()) + strlen(root) + 1;
  if (strcmp(build, "build") != 0)
    command = text("%s BUILD=%s", command, shell_word(build));
  for (const char *const *given = build_variables; *given; given++) {
    char *value = text("%s", strchr(*given, ' ') + 1);
    const char *name = strsep(&value, "=");
    command = text("%s %s=%s", command, name, shell_word(value));
  }
  return command;
}

static const char *what_changed(const char *root, const char *record_path) {
  struct stat status;
  const char *record = read_if_present(record_path, NULL);
  if (!record || stat(record_path, &status) != 0)
    return "the last make did not finish";
  if (!any_touched_since(root, record, status.st_mtim))
    return NULL;

  // A second earlier, since files are stamped by a coarser clock.
  const struct timespec checked_at = {.tv_sec = time(NULL) - 1};
  const char *now = output_of(script("scripts/sources.sh", WORDS(root)));
  if (!now)
    return "its sources cannot be read";
  const char *file = first_file_not_in(now, record);
  if (file)
    return text("%s has changed", printable(file));
  file = first_file_not_in(record, now);
  if (file)
    return text("%s has been removed", printable(file));
  // Spares the next command the checksums. In a read-only checkout it fails, which does no harm.
  if (strcmp(now, record) == 0 && is_earlier(status.st_mtim, checked_at))
    utimensat(AT_FDCWD, record_path, (struct timespec[]){checked_at, checked_at}, 0);
  return NULL;
}

const char *describe_stale_build(void) {
  const char *checked = getenv(checked_variable);
  if (checked && strcmp(checked, self_path()) == 0)
    return NULL;
  const char *modules = text("%s.modules", self_path()), *root = source_root_if_any();
  if (!root || access(modules, F_OK) != 0 || access(text("%s/Makefile", root), F_OK) != 0)
    return NULL;
  const char *change = what_changed(root, text("%s/made-from", modules));
  if (change)
    return text("this build is out of date, since %s; run `%s` in %s", change,
                printable(make_command(root)), printable(root));
  setenv(checked_variable, self_path(), 1);
  return NULL;
}
