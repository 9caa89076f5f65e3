// Stores modules under telling names, with notes of what they were compiled from.
#include "bench/module/store.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/machine.h"
#include "bench/base/system.h"
#include "bench/module/load.h"
#include "bench/module/sources.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

// The cache keeps the files that were stored last: those of several runs under many compilers.
enum { MOST_CACHED_FILES = 400 };

static bool is_prebuilding;

void store_beside_program(void) {
  is_prebuilding = true;
}

const char *prebuilt_folder(void) {
  if (is_installed_copy())
    return text("%s/../../lib/gridbench", source_root());
  return text("%s/modules",
              build_folder[0] == '/' ? build_folder : text("%s/%s", source_root(), build_folder));
}

const char *cache_folder(const char *name) {
  const char *cache = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
  if (cache && cache[0] == '/')
    return text("%s/gridbench/%s", cache, name);
  return home && home[0] == '/' ? text("%s/.cache/gridbench/%s", home, name) : work_file(name);
}

static void remove_oldest(const char *folder) {
  const char *removal = "cd \"$0\" && ls -t | sed \"1,$1d\" | tr '\\n' '\\0' | xargs -0 rm -f --";
  if (names_in(folder, "*").count > MOST_CACHED_FILES)
    output_of(WORDS("/bin/sh", "-c", removal, folder, text("%d", MOST_CACHED_FILES)));
}

// "PROBLEM-NAME" or "PROBLEM-NAME-TOOLCHAIN", in characters that need no quoting.
static const char *stem_of(const struct module *module) {
  const char *toolchain = module->toolchain->name;
  char *stem = text("%s-%.60s%s%.60s", module->problem->name, module->name, toolchain[0] ? "-" : "",
                    toolchain);
  for (char *at = stem; *at; at++)
    if (!isalnum((unsigned char)*at) && *at != '-')
      *at = '_';
  return stem;
}

static bool hold_file(struct module *module, const char *path) {
  module->path = path;
  module->descriptor = open(path, O_RDONLY | O_CLOEXEC);
  return module->descriptor >= 0;
}

bool take_file(struct module *module, const char *path) {
  return hold_file(module, path) && describe_module(module) == NULL;
}

// A file that is there already is left in place, since a profiler may be watching it.
static bool store_in(const char *folder, struct module *module, const char *file,
                     const char *name) {
  const char *path = text("%s/%s", folder, name);
  create_folders(folder, S_IRWXU);
  if (same_bytes(file, path))
    utimensat(AT_FDCWD, path, NULL, 0);
  else if (!copy_program(file, path))
    return false;
  remove_oldest(folder);
  // The first test fails where the folder is mounted noexec.
  return access(path, X_OK) == 0 && hold_file(module, path);
}

void store_module(struct module *module, const char *file, const char *suffix) {
  size_t size = 0;
  const char *bytes = read_file(file, &size);
  const char *name = text("%s%s-%016" PRIx64 ".so", stem_of(module), suffix, hash_of(bytes, size));
  if (!is_prebuilding && store_in(cache_folder("modules"), module, file, name))
    return;
  require_room_to_build();
  const char *folder = is_prebuilding ? prebuilt_folder() : work_file("modules");
  if (!store_in(folder, module, file, name))
    fail("cannot write to %s: %s", printable(folder), strerror(errno));
}

// A note is a heading, and then a line "HASH PATH" for each file.
static const char *line_for(const char *path) {
  const struct snapshot *file = snapshot_of(source_root(), path);
  return text("%016" PRIx64 " %s", file ? file->hash : 0, path);
}

static bool write_note(const char *path, const char *heading, struct words files) {
  const char *note = heading;
  FOR_EACH (file, files)
    note = text("%s\n%s", note, line_for(file));
  return try_to_write(path, note, strlen(note));
}

struct note {
  struct words files;  // none if there is no note with the heading
  const char *changed; // one of them that is not as it was, or NULL
};

static struct note read_note(const char *path, const char *heading) {
  const char *content = read_if_present(path, NULL);
  struct note note = {0};
  if (!content || strcmp(first_line(content), heading) != 0)
    return note;
  const struct words lines = lines_of(content);
  for (size_t i = 1; i < lines.count && !note.changed; i++) {
    const char *line = lines.items[i], *space = strchr(line, ' '), *file = space ? space + 1 : line;
    add_word(&note.files, file);
    if (strcmp(line, line_for(file)) != 0)
      note.changed = file;
  }
  return note;
}

// All that decides the code, apart from the files that the compiler read. A new neighbour might
// define a function that the module has from the C library.
static const char *heading_for(const struct module *module) {
  const char *folder = text("%s/%s", source_root(), folder_of(module->source));
  const struct words recipe = joined_words(module->toolchain->command, names_in(folder, "*.c"));
  return text("%s %s %s %s %s", build_version, build_compiler, line_for(BUILD_SCRIPT),
              module->source, joined_by(recipe, "\t"));
}

// If it cannot be written, the module is just compiled again next time.
void note_module(const struct module *module) {
  write_note(text("%s.note", module->path), heading_for(module), module->source_paths);
}

static bool recall_from(const char *folder, struct module *module) {
  const char *heading = heading_for(module);
  const struct words names = names_in(folder, text("%s-*.so", stem_of(module)));
  FOR_EACH (name, names) {
    const char *path = text("%s/%s", folder, name);
    const struct note note = read_note(text("%s.note", path), heading);
    if (note.files.count > 0 && !note.changed && take_file(module, path)) {
      take_sources(module, note.files);
      return true;
    }
  }
  return false;
}

bool recall_module(struct module *module) {
  return recall_from(prebuilt_folder(), module) ||
         (!is_prebuilding && recall_from(cache_folder("modules"), module));
}

static const char *program_note(void) {
  return text("%s/program-sources", prebuilt_folder());
}

void note_program(struct words files) {
  if (!write_note(program_note(), build_version, files))
    fail("cannot write %s: %s", printable(program_note()), strerror(errno));
}

void require_current_program(void) {
  const struct note note = read_note(program_note(), build_version);
  if (note.files.count == 0 || note.changed)
    fail("this build is out of date, since %s; run `%s` in %s",
         note.changed ? text("%s has changed", printable(note.changed)) : "make did not finish it",
         printable(build_make_command), printable(source_root()));
}
