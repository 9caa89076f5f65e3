// Claims a folder for results, and moves files into it so that none is ever half written.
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

static const char manifest_name[] = ".manifest";
static const char staging_name[] = ".partial";
static const char last_name[] = "run.csv"; // moved in last, since it marks a run as complete
static const char plots_name[] = "plots";

static struct {
  const char *path;
  bool created;
  struct words staged; // the names of the files that wait for the next commit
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

// Returns whether it was new.
static bool make_folder(const char *path) {
  if (mkdir(path, 0777) == 0)
    return true;
  const int error = errno;
  if (error != EEXIST && access(path, F_OK) != 0)
    fail("cannot create %s: %s; choose another folder with --out DIR", printable(path),
         strerror(error));
  return false;
}

// Like `mkdir -p`. Returns whether the last level was new.
static bool make_folders(const char *path) {
  for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
    const bool is_trailing = slash[strspn(slash, "/")] == '\0';
    if (!is_trailing)
      make_folder(text("%.*s", (int)(slash - path), path));
  }
  return make_folder(path);
}

// The names that the manifest lists, if there is one.
static struct words read_manifest(void) {
  const char *path = inside(manifest_name);
  return access(path, R_OK) == 0 ? lines_of(read_file(path, NULL)) : (struct words){0};
}

// Running gnuplot on plots/NAME.gp writes plots/NAME.svg, so that belongs to the run too.
static bool is_ours(struct words manifest, const char *name) {
  if (words_contain(manifest, name))
    return true;
  const char *ending = strrchr(name, '.');
  return ending && strcmp(ending, ".svg") == 0 && strcmp(folder_of(name), plots_name) == 0 &&
         words_contain(manifest, text("%.*s.gp", (int)(ending - name), name));
}

// Adds the names in a subfolder, or with "" in the folder itself, each with `prefix` in front.
static void list_entries(const char *prefix, struct words *names) {
  DIR *listing = opendir(inside(prefix));
  if (!listing)
    cannot("read", inside(prefix));
  for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing))
    if (!words_contain(WORDS(".", "..", ".DS_Store"), entry->d_name))
      add_word(names, text("%s%s", prefix, entry->d_name));
  closedir(listing);
}

// A link to a folder does not count: what lies behind it is not ours to remove.
static bool is_plots_folder(const char *name) {
  struct stat status;
  return strcmp(name, plots_name) == 0 && lstat(inside(name), &status) == 0 &&
         S_ISDIR(status.st_mode);
}

// Everything in the folder and in its plots/, except the manifest and what is being staged.
static struct words list_files(void) {
  struct words entries = {0};
  list_entries("", &entries);
  struct words files = {0};
  for (size_t i = 0; i < entries.count; i++) {
    const char *name = entries.items[i];
    const bool is_staging = strncmp(name, staging_name, strlen(staging_name)) == 0;
    if (is_plots_folder(name))
      list_entries(text("%s/", name), &files);
    else if (!is_staging && strcmp(name, manifest_name) != 0)
      add_word(&files, name);
  }
  return files;
}

static void refuse_other_files(void) {
  const struct words manifest = read_manifest();
  const struct words files = list_files();
  for (size_t i = 0; i < files.count; i++)
    if (!is_ours(manifest, files.items[i]))
      fail("%s holds \"%s\", which is no part of an earlier run; choose a new or empty folder",
           printable(folder.path), printable(files.items[i]));
}

void folder_forget(const char *name) {
  if (folder.path && words_contain(read_manifest(), name))
    unlink(inside(name));
}

static void abandon(void) {
  remove_tree(inside(staging_name));
  if (folder.created)
    rmdir(folder.path); // only if it is still empty
}

static const char *new_timestamped_folder(void) {
  const time_t now = time(NULL);
  char stamp[32];
  strftime(stamp, sizeof stamp, "%Y%m%dT%H%M%SZ", gmtime(&now));
  const char *path = text("results/runs/%s", stamp);
  for (size_t n = 2; !make_folders(path); n++)
    path = text("results/runs/%s-%zu", stamp, n);
  return path;
}

// The lock is held until the program ends.
static void lock_folder(void) {
  const int lock = open(folder.path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (lock < 0)
    cannot("write to", folder.path);
  if (flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    fail("another run is writing to %s", printable(folder.path));
}

static void prepare_staging(void) {
  if (mkdir(inside(staging_name), 0777) != 0 && errno != EEXIST)
    cannot("write to", folder.path);
}

void folder_claim(const char *path) {
  if (path) {
    // A path that starts with '-' would read as an option in the commands that are shown.
    folder.path = path[0] == '-' ? text("./%s", path) : path;
    folder.created = make_folders(folder.path);
  } else {
    folder.path = new_timestamped_folder();
    folder.created = true;
  }
  lock_folder();
  refuse_other_files();
  on_leaving(abandon);
  remove_tree(inside(staging_name));
  prepare_staging(); // now, so that a folder that cannot be written is refused before the work
}

const char *folder_path(void) {
  return folder.path;
}

static FILE *create_staged(const char *name) {
  prepare_staging();
  FILE *file = fopen(staged(name), "w");
  if (!file)
    cannot("write to", folder.path);
  return file;
}

FILE *folder_create(const char *name) {
  if (!words_contain(folder.staged, name))
    add_word(&folder.staged, name);
  return create_staged(name);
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

static void stage_manifest(struct words kept) {
  FILE *file = create_staged(manifest_name);
  for (size_t i = 0; i < folder.staged.count; i++)
    fprintf(file, "%s\n", folder.staged.items[i]);
  for (size_t i = 0; i < kept.count; i++)
    if (!words_contain(folder.staged, kept.items[i]))
      fprintf(file, "%s\n", kept.items[i]);
  folder_close(file);
}

static void remove_old_run(struct words manifest, struct words files) {
  folder_forget(last_name);
  for (size_t i = 0; i < files.count; i++)
    if (is_ours(manifest, files.items[i]))
      unlink(inside(files.items[i]));
  if (is_plots_folder(plots_name)) {
    unlink(inside(text("%s/.DS_Store", plots_name)));
    rmdir(inside(plots_name)); // only if it is now empty
  }
}

static void move_in(const char *name) {
  if (rename(staged(name), inside(name)) != 0) {
    say("gridbench: cannot write %s: %s", printable(inside(name)), strerror(errno));
    _exit(CANNOT_DO);
  }
}

static void move_all_in(void) {
  move_in(manifest_name);
  for (size_t i = 0; i < folder.staged.count; i++)
    if (strcmp(folder.staged.items[i], last_name) != 0)
      move_in(folder.staged.items[i]);
  if (words_contain(folder.staged, last_name))
    move_in(last_name);
  rmdir(inside(staging_name));
}

void folder_commit(enum placing placing) {
  const struct words manifest = read_manifest();
  const struct words files = list_files();
  stage_manifest(placing == BESIDE_THE_OLD ? manifest : (struct words){0});
  // A child in its own session does the moving, so that not even `kill -9` stops it half-way.
  heed_interrupt();
  fflush(NULL);
  const pid_t mover = fork();
  if (mover < 0)
    cannot("write to", folder.path);
  if (mover == 0) {
    setsid();
    if (placing == IN_PLACE_OF_THE_OLD)
      remove_old_run(manifest, files);
    move_all_in();
    _exit(ALL_WELL);
  }
  if (await_child(mover) != 0)
    exit(CANNOT_DO);
  folder.staged = (struct words){0};
}

void folder_mark_latest(void) {
  const char *link = inside(".partial-latest");
  if (symlink(text("runs/%s", base_name(folder.path)), link) != 0 ||
      rename(link, "results/latest") != 0)
    fail("the run is in %s, but results/latest cannot point at it: %s", folder.path,
         strerror(errno));
}
