// Builds a module and programs/alone.c with the sanitizers, and has them solve one input.
#include "bench/module/sanitize.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/system.h"
#include "bench/module/compile.h"
#include "bench/module/flags.h"
#include "bench/module/load.h"

#include <stdlib.h>

static const char *sanitized_module(const struct module *module, struct toolchain *toolchain) {
  struct module *copy = planned_module(toolchain, module->problem, module->name, module->added);
  compile_only((struct modules){.items = &copy, .count = 1});
  return copy->path;
}

// It reads the input with today's code, whichever tree the module is from.
static const char *sanitized_holder(const struct module *module,
                                    const struct toolchain *toolchain) {
  const char *problem = module->problem->name, *path = work_file("sanitized-alone");
  const struct words build = script("bench/module/alone.sh", WORDS(problem, path));
  if (run_command(in_tree(own_toolchain(), joined_words(build, toolchain->command))) != 0)
    fail("cannot build %s with the sanitizers", module_label(module));
  return path;
}

// Debian packages clang's symbolizer apart, so another may have to be named. On macOS the
// sanitizers find atos by themselves.
static void name_a_symbolizer(void) {
  const char *ask =
      "[ \"$(uname)\" != Darwin ] && { command -v llvm-symbolizer || command -v addr2line; }";
  const char *symbolizer = output_of(WORDS("/bin/sh", "-c", ask));
  const char *options = getenv("ASAN_OPTIONS");
  if (symbolizer)
    setenv("ASAN_OPTIONS",
           text("external_symbolizer_path='%s':%s", first_line(symbolizer), options ? options : ""),
           1);
}

int solve_sanitized(const struct module *module, const void *input) {
  struct toolchain toolchain = *module->toolchain;
  toolchain.command =
      joined_words(toolchain.command,
                   WORDS("-w", "-O0", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"));
  const char *module_path = sanitized_module(module, &toolchain);
  const char *holder = sanitized_holder(module, &toolchain);
  write_file(work_file("input"), input_text(module->problem->format, input));
  name_a_symbolizer();
  const struct words solve = WORDS(holder, module->problem->name, module_path,
                                   isa_cap() ? isa_cap() : "", work_file("input"));
  return run_command(solve) == 0 ? ALL_WELL : FINDING;
}
