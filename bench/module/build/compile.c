// Compiles a source, and then the sources that go with the headers which it has read, and so on.
#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/module/build/code.h"
#include "bench/module/build/sources.h"

#define INSIDE "bench/module/inside"

static struct words search_folders_in(struct words command, const char *source) {
  const struct words options = WORDS("-I", "-iquote", "-isystem", "-idirafter");
  struct words folders = {0};
  add_word(&folders, folder_of(source));
  for (size_t i = 0; i < command.count; i++)
    FOR_EACH (option, options) {
      if (!starts_with(command.items[i], option))
        continue;
      const char *joined = command.items[i] + strlen(option);
      add_word(&folders, joined[0] || i + 1 == command.count ? joined : command.items[i + 1]);
    }
  return folders;
}

static struct words compile_command(const struct toolchain *toolchain, struct words flags) {
  // With a section for each function, the linker drops what nothing calls. valgrind 3.19 cannot
  // read clang's DWARF 5, and addr2line 2.40 takes gcc's to name other files.
  const struct words always = WORDS("-I.", "-Ibench/include", "-fPIC", "-fvisibility=hidden",
                                    "-ffunction-sections", "-fdata-sections", "-gdwarf-4", "-c");
  struct words command = joined_words(toolchain->command, flags);
  command = joined_words(joined_words(command, toolchain->last_flags), always);
  // gcc's marks for a debugger can lose the line that calls an inlined function. The code is the
  // same without them.
  if (toolchain->is_gcc)
    add_word(&command, "-gno-statement-frontiers");
  return command;
}

// An object that several codes need is made once.
static struct product *object_for(const struct code *code, const char *source, struct words flags) {
  static struct products known;
  const struct words command = joined_words(compile_command(code->toolchain, flags), WORDS(source));
  const char *key = joined_by(command, "\n");
  FOR_EACH (object, known)
    if (strcmp(object->key, key) == 0 && strcmp(object->root, code->root) == 0)
      return object;
  struct product *object =
      NEW(struct product, .stem = base_name(source), .ending = ".o", .toolchain = code->toolchain,
          .root = code->root, .command = command, .key = key, .is_object = true,
          .search_folders = search_folders_in(command, source),
          .failure = text("cannot build %s", code->label));
  APPEND(known, object);
  return object;
}

// The project's own sources get no flags from the file, and so are compiled once for all.
static struct words flags_for(const struct code *code, const char *source) {
  struct words flags = {0};
  if (path_within("inputs", source) || strcmp(folder_of(source), "impl") == 0)
    return flags;
  add_word(&flags, "-Wall");
  // Wherever a version of the file lies, an assert names it in the same way.
  if (code->source[0] == '/')
    add_word(&flags, text("-fmacro-prefix-map=%s/=", folder_of(code->source)));
  return joined_words(flags, code->directives.flags);
}

// Today's, whichever tree the code is from. They define malloc, which the compiler must not assume
// to be the C library's.
static struct product *inside_object(const struct code *code, const char *name,
                                     const char *define) {
  const char *path = text(INSIDE "/%s", name);
  const bool is_todays_tree = strcmp(code->root, source_root()) == 0;
  return object_for(code, is_todays_tree ? path : path_from(source_root(), path),
                    WORDS("-fno-builtin", "-fno-lto", define ? define : "-w"));
}

// A code's sources so far, by their real paths.
struct closure {
  struct code *code;
  struct words taken;
  size_t followed; // how many of its objects have had their headers followed
};

// Returns whether the file exists and is new to the closure.
static bool take(struct closure *closure, const char *path) {
  const char *real = real_path(path_from(closure->code->root, path));
  if (!real || words_contain(closure->taken, real))
    return false;
  add_word(&closure->taken, real);
  return true;
}

static void add_source(struct closure *closure, const char *source) {
  struct code *code = closure->code;
  if (take(closure, source))
    APPEND(code->objects, object_for(code, source, flags_for(code, source)));
}

static void add_folder(struct closure *closure, const char *folder) {
  const struct words names = names_in(path_from(closure->code->root, folder), "*.c");
  FOR_EACH (name, names)
    add_source(closure, text("%s/%s", folder, name));
}

static void follow_headers(struct closure *closure, const struct product *object) {
  FOR_EACH (file, object->files)
    if (ends_with(file, ".c")) // one that is included needs no object of its own
      take(closure, file);
  FOR_EACH (file, object->files) {
    if (path_within("inputs", folder_of(file)))
      add_folder(closure, folder_of(file));
    const char *sibling = text("%.*sc", (int)strlen(file) - 1, file);
    if (ends_with(file, ".h") && first_hash_of(closure->code->root, sibling) != 0)
      add_source(closure, sibling);
  }
}

static struct closure *start_closure(struct code *code) {
  struct closure *closure = NEW(struct closure, .code = code);
  code->directives = directives_in(code->root, code->source);
  add_source(closure, code->source);
  if (code->objects.count == 0)
    fail("cannot build %s, since there is no %s", code->label, printable(code->source));
  FOR_EACH (source, code->directives.sources)
    add_source(closure, source);
  if (!code->entry)
    return closure;
  struct product *entry = inside_object(code, code->entry, code->define);
  code->entry_object = entry;
  APPEND(code->objects, entry);
  APPEND(code->objects, inside_object(code, "allocator.c", NULL));
  for (size_t i = 0; i < PLACEMENTS; i++)
    code->paddings[i] =
        inside_object(code, "padding.c", text("-DSKIPPED=\"%zu\"", i * PLACEMENT_BYTES));
  return closure;
}

// An absolute path, in a flag or a link, can lead from a revision's tree back to the checkout.
// Both sides would then have today's code.
static void require_revisions_own(const struct code *code, const char *path) {
  const struct toolchain *toolchain = code->toolchain;
  const char *real = toolchain->repository ? real_path(path_from(code->root, path)) : NULL;
  if (real && path_within(toolchain->repository, real) && !path_within(toolchain->unpacked, real) &&
      !path_within(code->root, real) && !path_within(path_from(source_root(), INSIDE), real))
    fail("%s would be built with today's %s; name it by a relative path", code->label,
         printable(real));
}

static void take_sources(struct code *code) {
  FOR_EACH (path, code->directives.paths)
    require_revisions_own(code, path);
  FOR_EACH (object, code->objects)
    FOR_EACH (path, object->files) {
      if (words_contain(code->source_paths, path))
        continue;
      require_revisions_own(code, path);
      if (!is_own_file(object, path))
        continue;
      const char *beside = path[0] == '/' ? path_within(folder_of(code->source), path) : NULL;
      add_word(&code->source_paths, path);
      APPEND(code->sources, NEW(struct source_file, .name = beside ? beside : path,
                                .lines = source_lines(code->root, path)));
    }
}

void compile_all(struct codes codes) {
  LIST(struct closure *) closures = {0};
  struct products wave = {0};
  FOR_EACH (code, codes) {
    APPEND(closures, start_closure(code));
    for (size_t i = 0; i < PLACEMENTS && code->entry; i++)
      APPEND(wave, code->paddings[i]);
  }
  while (true) {
    FOR_EACH (closure, closures)
      for (size_t i = closure->followed; i < closure->code->objects.count; i++)
        APPEND(wave, closure->code->objects.items[i]);
    if (wave.count == 0)
      break;
    make_products(wave);
    wave = (struct products){0};
    FOR_EACH (closure, closures) {
      const struct products made = closure->code->objects;
      for (size_t i = closure->followed; i < made.count; i++)
        follow_headers(closure, made.items[i]);
      closure->followed = made.count;
    }
  }
  FOR_EACH (code, codes)
    take_sources(code);
}

static bool may_have_line_numbers(const struct product *object) {
  FOR_EACH (file, object->files) {
    if (strcmp(base_name(file), "assert.h") == 0)
      return true;
    const struct words lines =
        is_own_file(object, file) ? source_lines(object->root, file) : (struct words){0};
    FOR_EACH (line, lines)
      if (strstr(line, "__LINE__"))
        return true;
  }
  return false;
}

const struct code *without_line_numbers(const struct code *code) {
  // Code that makes names of its line numbers has to keep them.
  const char *attempt = "\"$@\" -w -U__LINE__ -D__LINE__=1 2>/dev/null || \"$@\" -w";
  struct code *plain = allocate_forever(1, sizeof *plain);
  *plain = *code;
  plain->objects = (struct products){0};
  FOR_EACH (object, code->objects) {
    struct product *twin = object;
    if (may_have_line_numbers(object)) {
      twin = allocate_forever(1, sizeof *twin);
      *twin = *object;
      twin->command = joined_words(WORDS("/bin/sh", "-c", attempt, "sh"), object->command);
      twin->key = joined_by(twin->command, "\n");
      twin->is_asked_for = false;
    }
    APPEND(plain->objects, twin);
  }
  make_products(plain->objects);
  return plain;
}
