// Reads source files, and notices if one changes meanwhile.
#include "bench/module/build/sources.h"

#include "bench/base/console.h"
#include "bench/base/files.h"

#include <fcntl.h>
#include <limits.h>
#include <search.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

const char *path_from(const char *root, const char *path) {
  return path[0] == '/' ? path : text("%s/%s", root, path);
}

const char *path_within(const char *folder, const char *path) {
  const size_t length = strlen(folder);
  return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}

const char *real_path(const char *path) {
  char real[PATH_MAX];
  return realpath(path, real) ? text("%s", real) : NULL;
}

// Eight bytes at a time, since every command hashes megabytes of headers.
static uint64_t hash_on(uint64_t hash, const uint8_t *bytes, size_t size) {
  for (size_t at = 0; at < size; at += sizeof hash) {
    uint64_t word = 0;
    memcpy(&word, bytes + at, size - at < sizeof word ? size - at : sizeof word);
    hash = rng_next(&(struct rng){hash ^ word});
  }
  return hash;
}

uint64_t hash_of(const void *bytes, size_t size) {
  return hash_on(size + 1, bytes, size);
}

uint64_t hash_of_file(const char *path) {
  const int file = open(path, O_RDONLY | O_CLOEXEC);
  struct stat status;
  if (file < 0 || fstat(file, &status) != 0)
    return 0;
  uint8_t bytes[1 << 16];
  uint64_t hash = (uint64_t)status.st_size + 1;
  ssize_t count = read(file, bytes, sizeof bytes);
  while (count > 0) {
    hash = hash_on(hash, bytes, (size_t)count);
    count = read(file, bytes, sizeof bytes);
  }
  close(file);
  return count < 0 ? 0 : hash;
}

struct snapshot {
  const char *path;
  uint64_t hash;
  struct words lines; // none until they are asked for
};

static int by_path(const void *one, const void *other) {
  return strcmp(((const struct snapshot *)one)->path, ((const struct snapshot *)other)->path);
}

static struct snapshot *snapshot_of(const char *root, const char *path) {
  static void *snapshots;
  const struct snapshot wanted = {.path = path_from(root, path)};
  struct snapshot *const *known = tfind(&wanted, &snapshots, by_path);
  if (known)
    return *known;
  struct snapshot *snapshot =
      NEW(struct snapshot, .path = wanted.path, .hash = hash_of_file(wanted.path));
  tsearch(snapshot, &snapshots, by_path);
  return snapshot;
}

uint64_t first_hash_of(const char *root, const char *path) {
  return snapshot_of(root, path)->hash;
}

static _Noreturn void refuse_changed(const char *path) {
  fail("%s changed while it was being compiled; try again", printable(path));
}

struct words source_lines(const char *root, const char *path) {
  static const char byte_order_mark[] = "\xef\xbb\xbf";
  struct snapshot *snapshot = snapshot_of(root, path);
  if (snapshot->lines.count > 0 || snapshot->hash == 0)
    return snapshot->lines;
  size_t size = 0;
  const char *content = read_file(snapshot->path, &size);
  if (hash_of(content, size) != snapshot->hash)
    refuse_changed(path);
  const size_t skipped = starts_with(content, byte_order_mark) ? strlen(byte_order_mark) : 0;
  snapshot->lines = lines_of(content + skipped);
  return snapshot->lines;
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
    if (hash_of_file(file->path) != file->hash || is_touched_since(marker, file->path))
      refuse_changed(path);
  }
}

const char *name_of_file(const char *path) {
  const char *name = base_name(path);
  if (!ends_with(name, ".c") || name[0] == '.' || strchr(name, ',') ||
      strcmp(name, printable(name)) != 0)
    fail("such a file is named NAME.c, with no comma in NAME, not \"%s\"", printable(name));
  return text("%.*s", (int)(strlen(name) - strlen(".c")), name);
}

bool has_line_starting(const char *root, const char *path, const char *macro) {
  const struct words lines = source_lines(root, path);
  FOR_EACH (line, lines) {
    const char *start = line + strspn(line, " \t");
    if (starts_with(start, macro) && start[strlen(macro)] != '_')
      return true;
  }
  return false;
}

bool is_strategy_file(const char *root, const char *path) {
  return has_line_starting(root, path, "STRATEGY");
}

struct words strategies_in(const char *root, const char *problem) {
  const char *folder = text("%s/impl/%s", root, problem);
  const struct words files = names_in(folder, "*.c");
  struct words names = {0};
  FOR_EACH (file, files)
    if (is_strategy_file(folder, file))
      add_word(&names, text("%.*s", (int)(strlen(file) - strlen(".c")), file));
  return names;
}
