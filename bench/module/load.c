// Loads a module to run it or to ask it about itself.
#include "bench/module/load.h"

#include "bench/base/system.h"
#include "bench/module/segments.h"
#include "inputs/memory.h"

#include <sys/mman.h>
#include <unistd.h>

enum { TEXT_ROOM = 4096, SECONDS_TO_LOAD = 10 };

static const char *cap;
static const char *loaded_path;

void cap_isa(const char *level_or_null) {
  cap = level_or_null;
}

const char *isa_cap(void) {
  return cap;
}

uint64_t module_state(void) {
  return hash_static_data(loaded_path);
}

// A problem's module that is loaded in this process, and its static data as it was at first.
struct maker {
  const struct code *code;
  struct static_data data;
  uint8_t *initial;
};
static LIST(struct maker *) makers;

static const struct module_entry *load_file(const char *path) {
  enter_function *enter = open_module(path);
  if (!enter)
    return NULL;
  move_code_to_new_pages(path);
  loaded_path = path;
  struct module_entry *entry = allocate_forever(1, sizeof *entry);
  *entry = enter(cap);
  return entry;
}

const struct module_entry *load_problem_module(const struct module *module) {
  const struct module_entry *entry = load_file(module->files[0].path);
  if (!entry)
    return NULL;
  struct maker *maker =
      NEW(struct maker, .code = module->code, .data = static_data_of(loaded_path));
  maker->initial = copy_of_static_data(maker->data);
  APPEND(makers, maker);
  return entry;
}

uint64_t state_of_problem(const struct module *module) {
  return hash_static_data(module->files[0].path);
}

// Where static data cannot be seen or has another layout, only the parent's own placement has what
// the families have filled.
const struct module_entry *load_module(const struct module *module, size_t placement) {
  const struct maker *maker = NULL;
  FOR_EACH (each, makers)
    if (each->code == module->code)
      maker = each;
  if (!maker || placement > 0) {
    const struct module_entry *entry = load_file(module_file(module, placement));
    if (!entry || !maker ||
        repeat_changes(maker->data, maker->initial, static_data_of(loaded_path)))
      return entry;
  }
  return load_file(module->files[0].path);
}

// What the child hands over.
struct description {
  bool is_complete, optimised, tuned;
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
  if (!enter) {
    put(shared->failure, dlerror());
    _exit(0);
  }
  const struct module_entry entry = enter(NULL);
  const struct solver solver = entry.problem ? (struct solver){0} : entry.solvers[0];
  put(shared->idea, solver.idea);
  put(shared->builds_on, solver.builds_on);
  put(shared->plain_version, solver.plain_version);
  shared->tuned = solver.tuned;
  shared->optimised = entry.optimised;
  shared->is_complete = true;
  _exit(0);
}

const char *describe_module(struct module *module) {
  struct description *shared =
      mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED)
    out_of_memory();
  const pid_t child = start_child();
  if (child == 0)
    describe_and_exit(module->files[0].path, shared);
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
  return failure ? printable(replaced(failure, text("%s: ", module->files[0].path), "")) : NULL;
}
