// The commands that link a code's objects.
#include "bench/module/build/code.h"

static const char advice[] =
    "\nA file x.c is linked only where \"x.h\" is included and lies beside it. Name any other "
    "source, and any library, in a line such as\n  // gridbench: helper.c -lz";

static struct words link_command(const struct code *code, struct words flags) {
  const struct toolchain *toolchain = code->toolchain;
  struct words command = joined_words(toolchain->command, code->directives.flags);
  command = joined_words(joined_words(command, toolchain->last_flags), flags);
  add_word(&command, toolchain->is_for_macos ? "-Wl,-dead_strip" : "-Wl,--gc-sections");
  return command;
}

// An object is named after its bytes, so the names say all. A library may have changed unseen.
static struct product *link_of(const struct code *code, const char *stem, const char *ending,
                               struct words flags) {
  struct words command = link_command(code, flags);
  const char *key = joined_by(command, "\n");
  FOR_EACH (object, code->objects) {
    add_word(&command, object->path);
    key = text("%s\n%s", key, base_name(object->path));
  }
  const struct words libraries = code->directives.libraries;
  return NEW(struct product, .stem = stem, .ending = ending, .toolchain = code->toolchain,
             .root = code->root, .key = libraries.count > 0 ? NULL : key,
             .command = joined_words(joined_words(command, libraries), WORDS("-lm", "-ldl")),
             .failure = text("cannot link %s.%s", code->label, advice));
}

static bool has_sanitizers(const struct code *code) {
  return strstr(joined_by(link_command(code, (struct words){0}), " "), " -fsanitize=");
}

// Its bytes must not depend on its name.
static struct words shared_object_flags(const struct code *code) {
  const bool is_for_macos = code->toolchain->is_for_macos;
  return joined_words(WORDS("-shared", "-fPIC"),
                      WORDS(is_for_macos ? "-Wl,-install_name,module" : "-Wl,--build-id=none"));
}

struct product *module_link(const struct code *code, const char *stem, size_t placement) {
  struct words flags = shared_object_flags(code);
  // A missing function is an error now, and not when it is loaded. A sanitizer's are the program's.
  if (!code->toolchain->is_for_macos && !has_sanitizers(code))
    add_word(&flags, "-Wl,-z,defs");
  struct code placed = *code;
  placed.objects = (struct products){0};
  APPEND(placed.objects, code->paddings[placement]);
  FOR_EACH (object, code->objects)
    APPEND(placed.objects, object);
  return link_of(&placed, stem, ".so", flags);
}

static struct words bare_flags(const struct code *code) {
  struct words flags = shared_object_flags(code);
  add_word(&flags, code->toolchain->is_for_macos ? "-Wl,-S,-x" : "-s");
  return flags;
}

struct product *bare_link(const struct code *code) {
  return link_of(code, "bare", "", bare_flags(code));
}

struct product *partial_link(const struct code *code, struct words functions) {
  const bool is_for_macos = code->toolchain->is_for_macos;
  struct words flags = bare_flags(code);
  if (is_for_macos)
    add_word(&flags, "-Wl,-undefined,dynamic_lookup");
  FOR_EACH (function, functions)
    add_word(&flags, text("-Wl,-u,%s%s", is_for_macos ? "_" : "", function));
  struct code without_entry = *code;
  without_entry.objects = (struct products){0};
  FOR_EACH (object, code->objects)
    if (object != code->entry_object)
      APPEND(without_entry.objects, object);
  return link_of(&without_entry, "bare", "", flags);
}

struct product *program_link(const struct code *code, const char *stem) {
  // valgrind 3.19 gives up on a program with clang's debugging data.
  return link_of(code, stem, "", has_sanitizers(code) ? (struct words){0} : WORDS("-Wl,-S"));
}
