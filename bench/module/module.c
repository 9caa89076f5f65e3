// Holds a module's file open, and gives it out.
#include "bench/module/module.h"

#include "bench/base/files.h"
#include "bench/module/load.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>

const char *module_label(const struct module *module) {
  const char *toolchain = module->toolchain->name;
  return toolchain[0] ? text("%s (%s)", module->name, printable(toolchain)) : module->name;
}

// A run under many compilers holds more files than the usual soft limit.
static int hold_open(const char *path) {
  struct rlimit limit;
  const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
  if (getrlimit(RLIMIT_NOFILE, &limit) == 0 && 2 * (rlim_t)descriptor > limit.rlim_cur) {
    limit.rlim_cur = 2 * limit.rlim_cur < limit.rlim_max ? 2 * limit.rlim_cur : limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
  }
  return descriptor;
}

const char *take_files(struct module *module, struct words paths) {
  for (size_t i = 0; i < PLACEMENTS; i++) {
    const int descriptor = hold_open(paths.items[i]);
    if (descriptor < 0)
      return strerror(errno);
    module->files[i] = (struct module_file){.path = paths.items[i], .descriptor = descriptor};
  }
  return describe_module(module);
}

// By its name where that still leads to it, since a debugger goes by the name.
const char *module_file(const struct module *module, size_t placement) {
  const struct module_file file = module->files[placement];
  struct stat named, held;
  const bool is_in_place = stat(file.path, &named) == 0 && fstat(file.descriptor, &held) == 0 &&
                           named.st_dev == held.st_dev && named.st_ino == held.st_ino;
  return is_in_place ? file.path : text("/dev/fd/%d", file.descriptor);
}

bool save_module(const struct module *module, const char *path) {
  return copy_program(module_file(module, 0), path);
}

struct words placement_paths(const char *path) {
  struct words paths = {0};
  for (size_t i = 0; i < PLACEMENTS; i++)
    add_word(&paths, text("%s.%zu", path, i));
  return paths;
}

bool save_placements(const struct module *module, const char *path) {
  const struct words paths = placement_paths(path);
  for (size_t i = 0; i < paths.count; i++)
    if (!copy_program(module_file(module, i), paths.items[i]))
      return false;
  return true;
}
