#include "bench/output/folder.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static const char manifest_name[] = ".manifest", staging_name[] = ".partial", seal[] = "run.csv";

static struct {
  const char *path;
  bool created;
  const char *staged; // names, a line each
} folder;

static const char *inside(const char *name) {
  return text("%s/%s", folder.path, name);
}

static const char *staged(const char *name) {
  return text("%s/%s/%s", folder.path, staging_name, name);
}

static _Noreturn void cannot(const char *verb, const char *path) {
  fail("cannot %s %s: %s", verb, printable(path), strerror(errno));
}

// Returns whether the last level was new.
static bool make_folders(const char *path) {
  for (const char *slash = path; (slash = strchr(slash + 1, '/'));)
    if (slash[strspn(slash, "/")])
      mkdir(text("%.*s", (int)(slash - path), path), 0777);
  if (mkdir(path, 0777) == 0)
    return true;
  if (errno != EEXIST)
    cannot("create", path);
  return false;
}

static bool is_listed(const char *name) {
  FILE *manifest = fopen(inside(manifest_name), "r");
  bool listed = false;
  for (char line[512]; manifest && !listed && fgets(line, sizeof line, manifest);) {
    line[strcspn(line, "\r\n")] = '\0';
    listed = strcmp(line, name) == 0;
  }
  if (manifest)
    fclose(manifest);
  return listed;
}

// Calls `visit` for everything in the folder but its bookkeeping.
static void each_file(void (*visit)(const char *name)) {
  DIR *listing = opendir(folder.path);
  if (!listing)
    cannot("read", folder.path);
  for (const struct dirent *entry; (entry = readdir(listing));) {
    const char *name = entry->d_name;
    if (!words_contain(WORDS(".", "..", ".DS_Store", manifest_name), name) &&
        strncmp(name, staging_name, strlen(staging_name)) != 0)
      visit(name);
  }
  closedir(listing);
}

static void refuse_unless_listed(const char *name) {
  if (!is_listed(name))
    fail("%s holds \"%s\", which is no part of an earlier run; choose a new or empty folder",
         printable(folder.path), printable(name));
}

void folder_forget(const char *name) {
  if (folder.path && is_listed(name))
    unlink(inside(name));
}

static void abandon(void) {
  remove_tree(inside(staging_name));
  if (folder.created)
    rmdir(folder.path); // only if it is still empty
}

static const char *new_timestamped_folder(void) {
  char stamp[32];
  strftime(stamp, sizeof stamp, "%Y%m%dT%H%M%SZ", gmtime(&(time_t){time(NULL)}));
  const char *path = text("results/runs/%s", stamp);
  for (size_t n = 2; !make_folders(path); n++)
    path = text("results/runs/%s-%zu", stamp, n);
  return path;
}

void folder_claim(const char *path) {
  // A path that starts with '-' would read as an option in the commands that are shown.
  folder.path = !path ? new_timestamped_folder() : path[0] == '-' ? text("./%s", path) : path;
  folder.created = !path || make_folders(folder.path);
  folder.staged = "";
  const int lock = open(folder.path, O_RDONLY | O_DIRECTORY | O_CLOEXEC); // held until exit
  if (lock < 0)
    cannot("write to", folder.path);
  if (flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    fail("another run is writing to %s", printable(folder.path));
  each_file(refuse_unless_listed);
  on_leaving(abandon);
  remove_tree(inside(staging_name));
  if (mkdir(inside(staging_name), 0777) != 0)
    cannot("write to", folder.path);
}

const char *folder_path(void) {
  return folder.path;
}

FILE *folder_create(const char *name) {
  FILE *file = fopen(staged(name), "w");
  if (!file)
    cannot("write to", folder.path);
  folder.staged = text("%s%s\n", folder.staged, name);
  return file;
}

void folder_close(FILE *file) {
  if (fflush(file) != 0 || ferror(file) || fsync(fileno(file)) != 0 || fclose(file) != 0)
    cannot("write to", folder.path);
}

const char *folder_put(const char *name, const char *content) {
  FILE *file = folder_create(name);
  fputs(content, file);
  folder_close(file);
  return inside(name);
}

static void move_in(const char *name) {
  if (rename(staged(name), inside(name)) != 0) {
    say("gridbench: cannot write %s: %s", printable(inside(name)), strerror(errno));
    _exit(CANNOT_DO);
  }
}

void folder_commit(enum placing placing) {
  char *names = text("%s", folder.staged);
  const bool keeps = placing == BESIDE_THE_OLD && access(inside(manifest_name), R_OK) == 0;
  folder_put(manifest_name,
             text("%s%s", names, keeps ? read_file(inside(manifest_name), NULL) : ""));
  // A child in its own session does the moving, so that not even `kill -9` stops it half-way.
  heed_interrupt();
  fflush(NULL);
  const pid_t mover = fork();
  if (mover < 0)
    cannot("write to", folder.path);
  if (mover == 0) {
    setsid();
    if (!keeps) {
      folder_forget(seal);
      each_file(folder_forget);
    }
    move_in(manifest_name);
    for (const char *name; (name = strsep(&names, "\n")) && name[0];)
      if (strcmp(name, seal) != 0)
        move_in(name);
    if (!keeps && is_listed(seal))
      move_in(seal);
    rmdir(inside(staging_name));
    _exit(ALL_WELL);
  }
  if (await_child(mover) != 0)
    exit(CANNOT_DO);
}

void folder_mark_latest(void) {
  const char *link = inside(".partial-latest");
  if (symlink(text("runs/%s", base_name(folder.path)), link) != 0 ||
      rename(link, "results/latest") != 0)
    fail("the run is in %s, but results/latest cannot point at it: %s", folder.path,
         strerror(errno));
}
