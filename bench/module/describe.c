// Loading runs a module's constructors, so even asking for its description is left to a child.
#include "bench/module/describe.h"

#include "bench/base/system.h"
#include "bench/module/open.h"
#include "inputs/memory.h"

#include <sys/mman.h>
#include <unistd.h>

enum { TEXT_ROOM = 4096, SECONDS_TO_LOAD = 10 };

struct description {
  char idea[TEXT_ROOM], builds_on[TEXT_ROOM], plain_version[TEXT_ROOM], failure[TEXT_ROOM];
  bool tuned, optimised, is_complete;
};

static void put(char room[TEXT_ROOM], const char *string) {
  snprintf(room, TEXT_ROOM, "%s", string ? string : "");
}

static const char *taken(const char room[TEXT_ROOM]) {
  return room[0] ? text("%.*s", TEXT_ROOM, room) : NULL;
}

static void describe_here(const char *path, struct description *description) {
  alarm(SECONDS_TO_LOAD);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  enter_function *enter = open_module(path);
  if (!enter) {
    const char *error = dlerror(), *named = text("%s: ", path);
    const bool names_the_file = error && strncmp(error, named, strlen(named)) == 0;
    put(description->failure, names_the_file ? error + strlen(named) : error);
    return;
  }
  const struct module_entry entry = enter(NULL, NULL);
  put(description->idea, entry.idea);
  put(description->builds_on, entry.builds_on);
  put(description->plain_version, entry.plain_version);
  description->tuned = entry.tuned;
  description->optimised = entry.optimised;
  description->is_complete = true;
}

const char *describe_module(struct module *module) {
  struct description *shared =
      mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED)
    out_of_memory();
  const pid_t child = start_child();
  if (child == 0) {
    describe_here(module->path, shared);
    _exit(0);
  }
  const int wait_status = await_child(child);
  heed_interrupt();

  module->idea = taken(shared->idea);
  module->builds_on = taken(shared->builds_on);
  module->plain_version = taken(shared->plain_version);
  module->tuned = shared->tuned;
  module->unoptimised = !shared->optimised;
  const char *failure = taken(shared->failure);
  if (!failure && !shared->is_complete)
    failure = text("it ended the process with %s", describe_end(wait_status));
  munmap(shared, sizeof *shared);
  return failure ? printable(failure) : NULL;
}
