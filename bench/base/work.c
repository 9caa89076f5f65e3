// The temporary folder in which things are built and run, and what can be wrong with it.
#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/system.h"
#include "inputs/memory.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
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

// Writes a file of that size, and asks whether it could be run.
static const char *obstacle_to_program_of(size_t bytes) {
  const char *obstacle = create_work();
  if (obstacle)
    return obstacle;
  const char *probe = work_file("probe");
  void *zeros = allocate(bytes, 1);
  if (!try_to_write(probe, zeros, bytes))
    obstacle = cannot("be written to", strerror(errno));
  else if (chmod(probe, S_IRWXU) != 0 || access(probe, X_OK) != 0)
    obstacle = cannot("hold programs", "it is mounted noexec");
  free(zeros);
  unlink(probe);
  return obstacle;
}

const char *obstacle_to_building(void) {
  enum { SMALL_PROGRAM = 16 << 10 };
  return obstacle_to_program_of(SMALL_PROGRAM);
}

const char *likely_obstacle(void) {
  // A tool that ran out of room has removed its files since, so a little room proves nothing.
  enum { ROOM_FOR_ANY_TOOL = 8 << 20 };
  return obstacle_to_program_of(ROOM_FOR_ANY_TOOL);
}

void require_room_to_build(void) {
  const char *obstacle = obstacle_to_building();
  if (obstacle)
    fail("%s", obstacle);
}

void fail_to_build(const char *message) {
  const char *obstacle = likely_obstacle();
  if (obstacle)
    fail("%s, since %s", message, obstacle);
  fail("%s", message);
}
