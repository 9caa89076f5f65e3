// Finds the program's own files, and reads and writes whole files.
#include "bench/base/files.h"

#include "bench/base/console.h"
#include "bench/base/system.h"
#include "bench/base/text.h"
#include "inputs/memory.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <ftw.h>
#include <iconv.h>
#include <limits.h>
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

static bool is_source_root(const char *folder) {
  return access(text("%s/bench/module/flags", folder), R_OK) == 0;
}

static const char *installed_root(void) {
  return text("%s/share/gridbench", folder_of(folder_of(self)));
}

bool is_installed_copy(void) {
  if (!self[0])
    remember_self("gridbench");
  return is_source_root(installed_root()) &&
         access(text("%s/Makefile", installed_root()), F_OK) != 0;
}

static const char *find_source_root(void) {
  if (is_installed_copy())
    return installed_root();
  for (const char *folder = folder_of(self); folder[0] == '/'; folder = folder_of(folder))
    if (is_source_root(folder))
      return folder;
  fail("%s is in no checkout, and has no ../share/gridbench; `make install` makes a copy that "
       "works anywhere",
       printable(self));
}

const char *source_root(void) {
  static const char *root;
  if (!root)
    root = find_source_root();
  return root;
}

const char *absolute_path(const char *path) {
  char folder[PATH_MAX];
  if (path[0] == '/' || !realpath(folder_of(path), folder))
    return path;
  return text("%s/%s", folder, base_name(path));
}

FILE *open_to_read(const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file)
    fail("%s: cannot read it: %s", printable(path), strerror(errno));
  return file;
}

static char *as_utf8(char *bytes, size_t size, const char *name) {
  const bool has_utf16_mark =
      size >= 2 && (!memcmp(bytes, "\xff\xfe", 2) || !memcmp(bytes, "\xfe\xff", 2));
  size_t room = 2 * size; // two bytes of UTF-16 make at most three
  char *const string = allocate_forever(room + 1, 1);
  char *end = string;
  iconv_t converter = iconv_open("UTF-8", has_utf16_mark ? "UTF-16" : "UTF-8");
  if ((intptr_t)converter == -1)
    fail("%s: cannot read it: the C library cannot convert its encoding", name);
  iconv(converter, &bytes, &size, &end, &room);
  iconv_close(converter);
  if (size > 0 || string + strlen(string) < end)
    fail("%s:%zu: this is not UTF-8 text, nor UTF-16 with a byte order mark; save it as UTF-8",
         name, lines_of(text("%s.", string)).count);
  return starts_with(string, "\ufeff") ? string + strlen("\ufeff") : string;
}

char *read_to_the_end(FILE *file, const char *name, size_t *length) {
  enum { MOST_PIPED_BYTES = 64 << 20 }; // a pipe or a device may never end
  struct stat status = {0};
  fstat(fileno(file), &status);
  const size_t room = S_ISREG(status.st_mode) ? (size_t)status.st_size + 1 : MOST_PIPED_BYTES;
  char *bytes = allocate(room, 1);
  const size_t size = fread(bytes, 1, room, file);
  heed_interrupt();
  if (ferror(file))
    fail("%s: cannot read it: %s", name, strerror(errno));
  if (size == room)
    fail("%s: it has not ended after %s", name, scaled((double)size, BYTES));
  fclose(file);
  *length = size;
  return bytes;
}

char *read_text(FILE *file, const char *name) {
  size_t size = 0;
  char *bytes = read_to_the_end(file, name, &size);
  char *string = as_utf8(bytes, size, name);
  free(bytes);
  return string;
}

char *read_text_file(const char *path) {
  return read_text(open_to_read(path), printable(path));
}

char *read_if_present(const char *path, size_t *size) {
  FILE *file = fopen(path, "rb");
  if (!file)
    return NULL;
  struct stat status = {0};
  fstat(fileno(file), &status);
  rewind(file); // on macOS, /dev/fd/N shares its position with the descriptor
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

static bool replace_with_mode(const char *path, const void *bytes, size_t size, mode_t mode) {
  char *draft = text("%s.XXXXXX", path);
  const int file = mkstemp(draft);
  if (file < 0)
    return false;
  errno = ENOSPC; // a short write sets none
  const bool written = write(file, bytes, size) == (ssize_t)size && fchmod(file, mode) == 0;
  if (close(file) == 0 && written && rename(draft, path) == 0)
    return true;
  const int error = errno;
  unlink(draft);
  errno = error;
  return false;
}

bool try_to_write(const char *path, const void *bytes, size_t size) {
  return replace_with_mode(path, bytes, size, 0644);
}

void write_file(const char *path, const char *content) {
  unlink(path); // some file systems wait for the disk when a file is replaced
  if (!try_to_write(path, content, strlen(content)))
    fail("cannot write %s: %s", printable(path), strerror(errno));
}

bool copy_program(const char *from, const char *to) {
  size_t size = 0;
  const char *bytes = read_if_present(from, &size);
  return bytes && replace_with_mode(to, bytes, size, 0755);
}

bool create_folders(const char *path, mode_t mode) {
  const char *whole = text("%s/", path);
  for (const char *slash = strchr(whole + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
    const char *level = text("%.*s", (int)(slash - whole), whole);
    if (access(level, F_OK) != 0 && mkdir(level, mode) != 0 && errno != EEXIST)
      return false;
  }
  return true;
}

struct words names_in(const char *folder, const char *pattern) {
  struct words names = {0};
  struct dirent **entries = NULL;
  const int count = scandir(folder, &entries, NULL, alphasort);
  for (int i = 0; i < count; i++) {
    if (fnmatch(pattern, entries[i]->d_name, FNM_PERIOD) == 0)
      add_word(&names, text("%s", entries[i]->d_name));
    free(entries[i]);
  }
  free(entries);
  return names;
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
