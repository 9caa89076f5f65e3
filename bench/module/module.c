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

const char *take_file(struct module *module, const char *path) {
  module->path = path;
  module->descriptor = open(path, O_RDONLY | O_CLOEXEC);
  return module->descriptor < 0 ? strerror(errno) : describe_module(module);
}

// By its name where that still leads to it, since a debugger goes by the name.
const char *module_file(const struct module *module) {
  struct stat named, held;
  const bool is_in_place = stat(module->path, &named) == 0 &&
                           fstat(module->descriptor, &held) == 0 && named.st_dev == held.st_dev &&
                           named.st_ino == held.st_ino;
  return is_in_place ? module->path : text("/dev/fd/%d", module->descriptor);
}

bool save_module(const struct module *module, const char *path) {
  return copy_program(module_file(module), path);
}
