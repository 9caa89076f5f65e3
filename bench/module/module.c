// What can be done with a module's file: opening, copying and comparing it.
#include "bench/module/module.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/system.h"
#include "bench/module/store.h"

#include <sys/stat.h>

const char *module_label(const struct module *module) {
  const char *toolchain = module->toolchain->name;
  return toolchain[0] ? text("%s (%s)", module->name, printable(toolchain)) : module->name;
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

const struct module *copy_of_module(const struct module *module) {
  struct module *copy = allocate_forever(1, sizeof *copy);
  *copy = *module;
  store_module(copy, module_file(module), "-copy");
  return copy;
}

static const char *stripped(const struct module *module) {
  const char *path = text("%s/module.so", new_work_folder("stripped"));
  if (!save_module(module, path) ||
      run_command(WORDS("/bin/sh", "-c", "exec ${STRIP:-strip} -S -x \"$0\"", path)) != 0)
    fail("cannot strip a copy of %s, to compare its code", module_label(module));
  return path;
}

bool is_same_code(const struct module *module, const struct module *other) {
  return same_bytes(module_file(module), module_file(other)) ||
         same_bytes(stripped(module), stripped(other));
}
