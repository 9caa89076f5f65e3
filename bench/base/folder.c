// Locks a folder of results, and moves files into it so that none is ever half written.
#include "bench/base/folder.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define PLOTS "plots"
static const char manifest_name[] = ".manifest";
static const char staging_name[] = ".partial";
static const char last_name[] = "run.csv"; // moved in last, since it marks a run as complete

struct folder {
  const char *path;
  bool was_created, has_staging;
  struct words staged;
  LIST(FILE *) streams;
};

// Those that this process has locked.
static LIST(struct folder *) held;
static bool will_clean_up;

static const char *inside(const struct folder *folder, const char *name) {
  return text("%s/%s", folder->path, name);
}

static const char *in_staging(const struct folder *folder, const char *name) {
  return text("%s/%s/%s", folder->path, staging_name, name);
}

static _Noreturn void cannot(const char *verb, const char *path) {
  fail("cannot %s %s: %s", verb, printable(path), strerror(errno));
}

// A link to a folder does not count: what lies behind it is not ours to change.
static bool is_real_folder(const char *path) {
  struct stat status;
  return lstat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

const char *folder_path(const struct folder *folder) {
  return folder->path;
}

struct words listed_files(const char *path) {
  const char *manifest = read_if_present(text("%s/%s", path, manifest_name), NULL);
  return lines_of(manifest ? manifest : "");
}

bool is_part_of_report(const char *name) {
  const char *ending = strrchr(name, '.');
  return starts_with(name, PLOTS "/") || words_contain(WORDS("index.html", "summary.md"), name) ||
         (ending && words_contain(WORDS(".svg", ".png", ".pdf"), ending));
}

// Running gnuplot on plots/NAME.gp writes plots/NAME.svg, so that belongs to the run too.
static bool is_ours(struct words manifest, const char *name) {
  if (words_contain(manifest, name))
    return true;
  const char *ending = strrchr(name, '.');
  return ending && strcmp(ending, ".svg") == 0 && starts_with(name, PLOTS "/") &&
         words_contain(manifest, text("%.*s.gp", (int)(ending - name), name));
}

// Everything in the folder and in its plots/, except the manifest and what is being staged.
static struct words list_files(const struct folder *folder) {
  const bool has_plots = is_real_folder(inside(folder, PLOTS));
  struct words names = joined_words(names_in(folder->path, "*"), names_in(folder->path, ".*"));
  const char *plots = inside(folder, PLOTS);
  const struct words in_plots = joined_words(names_in(plots, "*"), names_in(plots, ".*"));
  if (has_plots)
    FOR_EACH (name, in_plots)
      add_word(&names, text(PLOTS "/%s", name));

  struct words files = {0};
  FOR_EACH (name, names)
    if (!words_contain(WORDS(".", "..", ".DS_Store"), base_name(name)) &&
        !words_contain(WORDS(manifest_name, has_plots ? PLOTS : ""), name) &&
        !starts_with(name, staging_name))
      add_word(&files, name);
  return files;
}

static void make_folders(const char *path) {
  if (!create_folders(path, 0777))
    fail("cannot create %s: %s; choose another folder with --out DIR", printable(path),
         strerror(errno));
}

static const char *new_timestamped_folder(void) {
  const time_t now = time(NULL);
  char stamp[32];
  strftime(stamp, sizeof stamp, "%Y%m%dT%H%M%SZ", gmtime(&now));
  // One that was there before is the user's, and so is the choice of what git sees in it.
  if (mkdir("results", 0777) == 0)
    write_file("results/.gitignore",
               "# gridbench made this folder, and git ignores all of it.\n*\n");
  make_folders("results/runs");
  const char *path = text("results/runs/%s", stamp);
  for (size_t n = 2; mkdir(path, 0777) != 0 && errno == EEXIST; n++)
    path = text("results/runs/%s-%zu", stamp, n);
  return path;
}

static void abandon_all(void) {
  FOR_EACH (folder, held) {
    if (folder->has_staging)
      remove_tree(inside(folder, staging_name));
    folder->has_staging = false;
    if (folder->was_created)
      rmdir(folder->path); // only if it is still empty
  }
  will_clean_up = false;
}

static struct folder *lock_folder(const char *path) {
  const int lock = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (lock < 0)
    cannot("open the folder", path);
  if (flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    fail("another run or report is writing to %s; try again when it has ended", printable(path));
  // A path that starts with '-' would read as an option in a command.
  struct folder *folder = NEW(struct folder, .path = path[0] == '-' ? text("./%s", path) : path);
  APPEND(held, folder);
  return folder;
}

static void prepare_staging(struct folder *folder) {
  if (folder->has_staging)
    return;
  defer_interrupts();
  if (!will_clean_up)
    on_leaving(abandon_all);
  will_clean_up = true;
  remove_tree(inside(folder, staging_name)); // a process that was killed may have left one
  folder->has_staging = true;
  if (mkdir(inside(folder, staging_name), 0777) != 0 || mkdir(in_staging(folder, PLOTS), 0777) != 0)
    cannot("write to", folder->path);
}

struct folder *claim_folder(const char *path) {
  const bool is_new = !path || access(path, F_OK) != 0;
  if (!path)
    path = new_timestamped_folder();
  make_folders(path);
  struct folder *folder = lock_folder(path);
  folder->was_created = is_new;
  const struct words manifest = listed_files(folder->path);
  const struct words files = list_files(folder);
  FOR_EACH (name, files)
    if (!is_ours(manifest, name))
      fail("%s holds \"%s\", which is no part of an earlier run; choose a new or empty folder",
           printable(folder->path), printable(name));
  prepare_staging(folder); // now, so that one that cannot be written is refused before the work
  return folder;
}

struct folder *open_folder(const char *path) {
  if (access(path, F_OK) != 0 && errno == ENOENT)
    fail("there is no folder %s; `make bench` or `gridbench run` makes a run", printable(path));
  return lock_folder(path);
}

const char *stage_path(struct folder *folder, const char *name) {
  prepare_staging(folder);
  if (!words_contain(folder->staged, name))
    add_word(&folder->staged, name);
  return in_staging(folder, name);
}

static FILE *create(const struct folder *folder, const char *path) {
  FILE *file = fopen(path, "w");
  if (!file)
    cannot("write to", folder->path);
  return file;
}

static void finish(const struct folder *folder, FILE *file) {
  if (fflush(file) != 0 || ferror(file) || fsync(fileno(file)) != 0 || fclose(file) != 0)
    cannot("write to", folder->path);
}

FILE *stage_stream(struct folder *folder, const char *name) {
  FILE *file = create(folder, stage_path(folder, name));
  APPEND(folder->streams, file);
  return file;
}

void stage_text(struct folder *folder, const char *name, const char *content) {
  FILE *file = create(folder, stage_path(folder, name));
  fputs(content, file);
  finish(folder, file);
}

struct words staged_files(struct folder *folder) {
  FOR_EACH (stream, folder->streams)
    if (fflush(stream) != 0)
      cannot("write to", folder->path);
  struct words names = {0};
  FOR_EACH (name, folder->staged)
    if (access(in_staging(folder, name), F_OK) == 0)
      add_word(&names, name);
  return names;
}

// Finds what would stop the move half-way, while nothing has been changed.
static void require_room_for(const struct folder *folder, const char *name) {
  if (is_real_folder(inside(folder, name)))
    fail("cannot write %s, since a folder has that name", printable(inside(folder, name)));
  if (!starts_with(name, PLOTS "/"))
    return;
  const char *plots = inside(folder, PLOTS);
  if (mkdir(plots, 0777) != 0 && !is_real_folder(plots))
    fail("cannot write to %s, which is a file or a link where a folder belongs", printable(plots));
  if (access(plots, W_OK) != 0)
    cannot("write to", plots);
}

static bool is_replaced(const struct folder *folder, const char *name, enum placing placing) {
  return placing == IN_PLACE_OF_THE_RUN || words_contain(folder->staged, name) ||
         (placing == IN_PLACE_OF_THE_REPORT && is_part_of_report(name));
}

static void move_in(const struct folder *folder, const char *name) {
  if (rename(in_staging(folder, name), inside(folder, name)) != 0) {
    say("gridbench: cannot write %s: %s", printable(inside(folder, name)), strerror(errno));
    _exit(CANNOT_DO);
  }
}

static void exchange(const struct folder *folder, struct words old, struct words staged) {
  if (words_contain(old, last_name))
    unlink(inside(folder, last_name));
  FOR_EACH (name, old)
    unlink(inside(folder, name));
  move_in(folder, manifest_name);
  FOR_EACH (name, staged)
    if (strcmp(name, last_name) != 0)
      move_in(folder, name);
  if (words_contain(staged, last_name))
    move_in(folder, last_name);
  rmdir(inside(folder, PLOTS)); // only if it is empty
  remove_tree(inside(folder, staging_name));
}

void publish(struct folder *folder, enum placing placing) {
  const struct words staged = staged_files(folder);
  FOR_EACH (stream, folder->streams)
    finish(folder, stream);
  folder->streams.count = 0;
  FOR_EACH (name, staged)
    require_room_for(folder, name);

  const struct words manifest = listed_files(folder->path);
  prepare_staging(folder);
  FILE *next_manifest = create(folder, in_staging(folder, manifest_name));
  FOR_EACH (name, staged)
    fprintf(next_manifest, "%s\n", name);
  FOR_EACH (name, manifest)
    if (!is_replaced(folder, name, placing))
      fprintf(next_manifest, "%s\n", name);
  finish(folder, next_manifest);

  // Only what is really in the folder is removed, whatever paths the manifest may have.
  const struct words files = list_files(folder);
  struct words old = {0};
  FOR_EACH (name, files)
    if (is_ours(manifest, name) && is_replaced(folder, name, placing))
      add_word(&old, name);

  // A child in its own session does the moving, so that not even `kill -9` stops it half-way.
  heed_interrupt();
  fflush(NULL);
  const pid_t mover = fork();
  if (mover < 0)
    cannot("write to", folder->path);
  if (mover == 0) {
    setsid();
    exchange(folder, old, staged);
    _exit(ALL_WELL);
  }
  if (await_child(mover) != 0)
    exit(CANNOT_DO);
  folder->staged = (struct words){0};
  folder->has_staging = false;
}

void unpublish(struct folder *folder, const char *name) {
  if (!words_contain(listed_files(folder->path), name))
    return;
  stage_path(folder, name);
  publish(folder, BESIDE_THE_RUN);
}

void mark_latest(const struct folder *folder) {
  const char *link = inside(folder, ".partial-latest");
  if (symlink(text("runs/%s", base_name(folder->path)), link) != 0 ||
      rename(link, "results/latest") != 0)
    fail("the run is in %s, but results/latest cannot point at it: %s", folder->path,
         strerror(errno));
}
