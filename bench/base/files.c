// Finds the program's own files, and reads and writes whole files.
#include "bench/base/files.h"

#include "bench/base/console.h"
#include "bench/base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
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

const char *source_root_if_any(void) {
  // From an installed program, from one in build/, and from one in a folder of build/.
  static const char *const ways[] = {"../share/gridbench", "..", "../.."};
  static const char *found;
  char root[PATH_MAX];
  for (size_t i = 0; !found && i < sizeof ways / sizeof *ways; i++)
    if (realpath(text("%s/%s", folder_of(self), ways[i]), root) &&
        access(text("%s/bench/modules/build.sh", root), R_OK) == 0)
      found = text("%s", root);
  return found;
}

const char *source_root(void) {
  const char *root = source_root_if_any();
  if (!root)
    fail("cannot find %s/../share/gridbench; `make install` puts it there", folder_of(self));
  return root;
}

FILE *open_to_read(const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file)
    fail("%s: cannot read it: %s", printable(path), strerror(errno));
  return file;
}

char *read_if_present(const char *path, size_t *size) {
  FILE *file = fopen(path, "rb");
  if (!file)
    return NULL;
  struct stat status = {0};
  fstat(fileno(file), &status);
  char *content = allocate_forever((size_t)status.st_size + 1, 1);
  const size_t count = fread(content, 1, (size_t)status.st_size, file);
  const bool failed = ferror(file);
  const int error = errno;
  fclose(file);
  errno = error;
  if (size)
    *size = count;
  return failed ? NULL : content;
}

char *read_file(const char *path, size_t *size) {
  char *content = read_if_present(path, size);
  if (!content)
    fail("%s: cannot read it: %s", printable(path), strerror(errno));
  return content;
}

bool try_to_write(const char *path, const void *bytes, size_t size) {
  unlink(path); // truncating it would make some file systems wait for the disk
  FILE *file = fopen(path, "wb");
  if (!file)
    return false;
  const bool written = fwrite(bytes, 1, size, file) == size;
  return fclose(file) == 0 && written;
}

void write_file(const char *path, const char *content) {
  if (!try_to_write(path, content, strlen(content)))
    fail("cannot write %s: %s", printable(path), strerror(errno));
}

bool copy_program(const char *from, const char *to) {
  size_t size = 0;
  const char *bytes = read_if_present(from, &size);
  return bytes && try_to_write(to, bytes, size) && chmod(to, S_IRWXU) == 0;
}

static int is_source(const struct dirent *entry) {
  const char *name = entry->d_name;
  return name[0] != '.' && strcmp(name, "tests") != 0 && fnmatch("*.md", name, 0) != 0;
}

struct words sources_under(const char *root, const char *folder) {
  struct words files = {0}, folders = {0};
  add_word(&folders, folder);
  for (size_t next = 0; next < folders.count; next++) {
    struct dirent **entries = NULL;
    const char *parent = folders.items[next];
    const int count = scandir(text("%s/%s", root, parent), &entries, is_source, alphasort);
    for (int i = 0; i < count; i++) {
      const char *name = text("%s/%s", parent, entries[i]->d_name);
      struct stat status = {0};
      stat(text("%s/%s", root, name), &status);
      if (S_ISDIR(status.st_mode))
        add_word(&folders, name);
      else if (S_ISREG(status.st_mode))
        add_word(&files, name);
      free(entries[i]);
    }
    free(entries);
  }
  return files;
}

bool same_bytes(const char *path, const char *other_path) {
  size_t size = 0, other_size = 0;
  const char *bytes = read_if_present(path, &size);
  const char *other_bytes = read_if_present(other_path, &other_size);
  return bytes && other_bytes && size == other_size && memcmp(bytes, other_bytes, size) == 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
  (void)status;
  (void)kind;
  (void)walk;
  remove(path);
  return 0;
}

void remove_tree(const char *path) {
  nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}
