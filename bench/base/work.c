// The temporary folder in which things are built and run, and what can be wrong with it.
#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/system.h"

#include <errno.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *work;

static const char *parent_folder(void) {
  const char *parent = getenv("TMPDIR");
  return parent && parent[0] ? parent : "/tmp";
}

static const char *cannot(const char *verb, const char *cause) {
  return text("the temporary folder %s cannot %s (%s); set TMPDIR to another folder",
              printable(parent_folder()), verb, cause);
}

static void remove_work(void) {
  remove_tree(work);
}

// Returns why it could not be created, or NULL.
static const char *create_work(void) {
  if (work)
    return NULL;
  defer_interrupts();
  char *pattern = text("%s/gridbench-XXXXXX", parent_folder());
  if (mkdtemp(pattern))
    work = realpath(pattern, allocate_forever(PATH_MAX, 1));
  if (!work)
    return cannot("be written to", strerror(errno));
  on_leaving(remove_work);
  return NULL;
}

const char *work_file(const char *name) {
  const char *obstacle = create_work();
  if (obstacle)
    fail("%s", obstacle);
  return text("%s/%s", work, name);
}

const char *new_work_folder(const char *name) {
  char *folder = text("%s-XXXXXX", work_file(name));
  if (!mkdtemp(folder))
    fail("%s", cannot("be written to", strerror(errno)));
  return folder;
}

const char *obstacle_to_building(void) {
  const char *obstacle = create_work();
  if (obstacle)
    return obstacle;
  const char *trial = work_file("trial");
  if (!try_to_write(trial, "\n", 1))
    obstacle = cannot("be written to", strerror(errno));
  else if (chmod(trial, S_IRWXU) != 0 || access(trial, X_OK) != 0)
    obstacle = cannot("hold programs", "it is mounted noexec");
  unlink(trial);
  return obstacle;
}

void require_room_to_build(void) {
  const char *obstacle = obstacle_to_building();
  if (obstacle)
    fail("%s", obstacle);
}

void fail_to_build(const char *message) {
  const char *obstacle = obstacle_to_building();
  fail("%s", obstacle ? text("%s, since %s", message, obstacle) : message);
}
