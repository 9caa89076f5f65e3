#include "bench/base/files.h"

#include "bench/base/console.h"
#include "bench/base/text.h"

#include <errno.h>
#include <ftw.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char self[PATH_MAX];
static const char *typed;

void remember_self(const char *argv0) {
  typed = argv0;
  if (realpath("/proc/self/exe", self) || (strchr(argv0, '/') && realpath(argv0, self)))
    return;
  const char *path = getenv("PATH");
  for (char *rest = text("%s", path ? path : ""), *folder; (folder = strsep(&rest, ":"));)
    if (realpath(text("%s/%s", folder, argv0), self))
      return;
}

const char *self_path(void) {
  return self;
}

const char *self_as_typed(void) {
  return typed;
}

const char *source_root(void) {
  // Installed; in build/; in a folder of build/.
  static const char *const places[] = {"../share/gridbench", "..", "../.."};
  static char root[PATH_MAX];
  for (size_t i = 0; i < sizeof places / sizeof *places; i++)
    if (realpath(text("%s/%s", folder_of(self), places[i]), root) &&
        access(text("%s/scripts/report.sh", root), R_OK) == 0)
      return root;
  fail("cannot find %s/%s; `make install` puts it there", folder_of(self), places[0]);
}

FILE *open_to_read(const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file)
    fail("%s: cannot read it: %s", printable(path), strerror(errno));
  return file;
}

char *read_file(const char *path, size_t *size) {
  FILE *file = open_to_read(path);
  struct stat status = {0};
  fstat(fileno(file), &status);
  char *content = allocate_forever((size_t)status.st_size + 1, 1);
  const size_t count = fread(content, 1, (size_t)status.st_size, file);
  if (ferror(file))
    fail("%s: cannot read it: %s", printable(path), strerror(errno));
  fclose(file);
  if (size)
    *size = count;
  return content;
}

void write_file(const char *path, const char *content) {
  unlink(path); // truncating it would make some file systems wait for the disk
  FILE *file = fopen(path, "w");
  if (!file || fputs(content, file) == EOF || fclose(file) != 0)
    fail("cannot write %s: %s", printable(path), strerror(errno));
}

bool same_bytes(const char *path, const char *other_path) {
  if (access(path, R_OK) != 0 || access(other_path, R_OK) != 0)
    return false;
  size_t size, other_size;
  const char *bytes = read_file(path, &size), *other_bytes = read_file(other_path, &other_size);
  return size == other_size && memcmp(bytes, other_bytes, size) == 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
  (void)status, (void)kind, (void)place;
  remove(path);
  return 0;
}

void remove_tree(const char *path) {
  nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}
