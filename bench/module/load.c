// Loads a module to run it or to ask it about itself.
#include "bench/module/load.h"

#include "bench/base/console.h"
#include "bench/base/system.h"
#include "bench/module/segments.h"

#include <sys/mman.h>
#include <unistd.h>

enum { TEXT_ROOM = 4096, SECONDS_TO_LOAD = 10 };

static const char *cap;
static struct {
  const char *path;
  struct module_entry entry;
  bool *lacks_memory; // the caller's flag
} loaded;

void cap_isa(const char *level_or_null) {
  cap = level_or_null;
}

const char *isa_cap(void) {
  return cap;
}

struct heap_usage module_heap_usage(void) {
  return (struct heap_usage){.allocations = *loaded.entry.allocations,
                             .peak_bytes = *loaded.entry.peak_bytes,
                             .live_bytes = *loaded.entry.live_bytes,
                             .uncounted = loaded.entry.uncounted};
}

uint64_t module_state(void) {
  return loaded.path ? hash_static_data(loaded.path, &loaded.entry) : 0;
}

static void note_why_leaving(void) {
  if (*loaded.entry.lacks_memory)
    *loaded.lacks_memory = true;
}

const struct module_entry *load_module(const struct module *module, char *misuse,
                                       bool *out_of_memory) {
  const char *path = module_file(module);
  enter_function *enter = open_module(path);
  if (!enter) {
    if (misuse)
      snprintf(misuse, HEAP_MISUSE_ROOM, "cannot be loaded: %s", dlerror());
    else
      say("gridbench: %s cannot be loaded: %s", module_label(module), dlerror());
    return NULL;
  }
  move_code_to_new_pages(path);
  loaded.path = path;
  loaded.entry = enter(cap, misuse);
  loaded.lacks_memory = out_of_memory;
  if (out_of_memory)
    atexit(note_why_leaving);
  return &loaded.entry;
}

// What the child hands over. The pointers in `entry` are of no use outside it.
struct description {
  struct module_entry entry;
  char idea[TEXT_ROOM], builds_on[TEXT_ROOM], plain_version[TEXT_ROOM], failure[TEXT_ROOM];
};

static void put(char room[TEXT_ROOM], const char *string) {
  snprintf(room, TEXT_ROOM, "%s", string ? string : "");
}

static const char *taken(const char room[TEXT_ROOM]) {
  return room[0] ? text("%.*s", TEXT_ROOM, room) : NULL;
}

static _Noreturn void describe_and_exit(const char *path, struct description *shared) {
  alarm(SECONDS_TO_LOAD);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  enter_function *enter = open_module(path);
  if (enter)
    shared->entry = enter(NULL, NULL);
  else
    put(shared->failure, dlerror());
  put(shared->idea, shared->entry.idea);
  put(shared->builds_on, shared->entry.builds_on);
  put(shared->plain_version, shared->entry.plain_version);
  _exit(0);
}

const char *describe_module(struct module *module) {
  struct description *shared =
      mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED)
    out_of_memory();
  const pid_t child = start_child();
  if (child == 0)
    describe_and_exit(module->path, shared);
  const int wait_status = await_child(child);
  heed_interrupt();

  module->idea = taken(shared->idea);
  module->builds_on = taken(shared->builds_on);
  module->plain_version = taken(shared->plain_version);
  module->tuned = shared->entry.tuned;
  module->uncounted = shared->entry.uncounted;
  module->unoptimised = !shared->entry.optimised;
  const char *failure = taken(shared->failure);
  if (!failure && (wait_status != 0 || !shared->entry.solve))
    failure = text("it ended the process with %s", describe_end(wait_status));
  munmap(shared, sizeof *shared);
  return failure ? printable(replaced(failure, text("%s: ", module->path), "")) : NULL;
}
