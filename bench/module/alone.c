// Builds programs/alone.c, and words its commands.
#include "bench/module/alone.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/options.h"
#include "bench/base/system.h"
#include "bench/module/load.h"
#include "bench/module/problems.h"

static const char *made(struct product *link) {
  make_products((struct products){.items = &link, .count = 1});
  return link->path;
}

static struct code *compiled(struct code *code) {
  compile_all((struct codes){.items = &code, .count = 1});
  return code;
}

const char *alone_program(const struct toolchain *toolchain) {
  const struct code *code =
      compiled(NEW(struct code, .toolchain = toolchain, .root = source_root(),
                   .source = "bench/module/programs/alone.c", .label = "the program alone"));
  return made(program_link(code, "alone"));
}

// Private copies, so that neither make nor another run can change what a command runs.
static struct words command_with(const char *program, const struct module *module,
                                 const char *strategy) {
  const char *folder = new_work_folder("alone");
  const char *copy = text("%s/alone", folder);
  // A file holds both the problem and its strategies.
  const char *problem = module->problem->file ? strategy : text("%s/problem.so", folder);
  if (!copy_program(program, copy) ||
      (problem != strategy && !save_module(loaded(module->problem)->module, problem)))
    fail_to_build(text("cannot copy %s", module->problem->name));
  return joined_words(WORDS(copy, problem, strategy),
                      WORDS(text("%zu", module->solver), isa_cap() ? isa_cap() : ""));
}

struct words alone_command(const struct module *module, const char *copy) {
  static const char *program;
  if (!program)
    program = alone_program(own_toolchain());
  return command_with(program, module, copy);
}

const char *generated_for_alone(const struct problem *problem, const struct family *family,
                                struct shape shape, uint64_t seed) {
  const struct family *listed = problem->format->families;
  const char *name = family_name_in(family->name);
  size_t index = 0;
  while (listed[index].name && strcmp(listed[index].name, name) != 0)
    index++;
  return text("%zu,%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRIu64, index, family->value, shape.size,
              shape.steps, seed);
}

const char *bytes_for_alone(const char *bytes, size_t length) {
  const char *path = text("%s/input", new_work_folder("input"));
  if (!try_to_write(path, bytes, length))
    fail_to_build("cannot write a copy of the input");
  return path;
}

int solve_sanitized(const struct module *module, const char *input) {
  // Debian packages clang's symbolizer apart, so another may have to be named. On macOS the
  // sanitizers find atos by themselves.
  const char *with_symbolizer =
      "if [ $(uname) != Darwin ] && path=$(command -v llvm-symbolizer || command -v addr2line); "
      "then"
      "  export ASAN_OPTIONS=\"external_symbolizer_path='$path':$ASAN_OPTIONS\"; "
      "fi; exec \"$0\" \"$@\"";
  const struct code *plain = module->code;
  const struct toolchain *toolchain = sanitizing_toolchain(module->toolchain);
  const struct code *code =
      compiled(NEW(struct code, .toolchain = toolchain, .root = plain->root,
                   .source = plain->source, .entry = plain->entry, .label = plain->label));
  const struct words solve =
      command_with(alone_program(toolchain), module, made(module_link(code, "sanitized", 0)));
  const struct words command = joined_words(WORDS("/bin/sh", "-c", with_symbolizer), solve);
  return run_command(joined_words(command, WORDS(input))) == 0 ? ALL_WELL : FINDING;
}
