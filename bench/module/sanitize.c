// Builds a module with the sanitizers, and leaves the rest to sanitize.sh.
#include "bench/base/files.h"
#include "bench/base/system.h"
#include "bench/module/load.h"

int solve_sanitized(const struct module *module, const void *input) {
  struct toolchain toolchain = *module->toolchain;
  toolchain.command =
      joined_words(toolchain.command,
                   WORDS("-w", "-O0", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"));
  const char *path = compile_without_loading(&toolchain, module);
  write_file(work_file("input"), input_text(module->problem->format, input));
  const struct words solve =
      script("bench/module/sanitize.sh",
             WORDS(module->problem->name, path, isa_cap() ? isa_cap() : "", work_file("input")));
  // It reads the input with today's code, whichever tree the module is from.
  return run_command(in_tree(own_toolchain(), joined_words(solve, toolchain.command)));
}
