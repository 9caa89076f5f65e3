// Writes and reads notes. A note is a list of strings, each ending with a zero byte: some facts,
// and then a path and a hash for each file.
#include "bench/module/notes.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/machine.h"
#include "bench/module/compile.h"
#include "bench/module/sources.h"
#include "bench/module/store.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

// The facts in a module's note. An empty one is NULL, or false.
enum fact { FILE_NAME, IDEA, BUILDS_ON, PLAIN_VERSION, TUNED, UNCOUNTED, UNOPTIMISED, FACT_COUNT };

struct note {
  struct words facts, files;
  const char *changed; // the first file that is not as it was, or NULL
};

static const char *hash_now(const char *file) {
  const struct snapshot *snapshot = snapshot_of(source_root(), file);
  return snapshot ? text("%016" PRIx64, snapshot->hash) : "none";
}

static bool write_note(const char *path, struct words facts, struct words files) {
  struct words strings = joined_words(facts, (struct words){0});
  FOR_EACH (file, files) {
    add_word(&strings, file);
    add_word(&strings, hash_now(file));
  }
  add_word(&strings, ""); // shows that the note is whole
  size_t size = 0;
  FOR_EACH (string, strings)
    size += strlen(string) + 1;
  char *bytes = allocate_forever(size, 1), *end = bytes;
  FOR_EACH (string, strings)
    end = stpcpy(end, string) + 1;
  return replace_file(path, bytes, size);
}

// Returns false if there is no whole note.
static bool read_note(const char *path, size_t fact_count, struct note *note) {
  size_t size = 0;
  const char *bytes = read_if_present(path, &size);
  struct words strings = {0};
  for (size_t at = 0; bytes && at < size; at += strlen(bytes + at) + 1)
    add_word(&strings, bytes + at);
  if (strings.count <= fact_count + 1 || strings.items[strings.count - 1][0])
    return false;
  *note = (struct note){.facts = {.items = strings.items, .count = fact_count}};
  for (size_t i = fact_count; i + 1 < strings.count && !note->changed; i += 2) {
    const char *file = strings.items[i], *hash = strings.items[i + 1];
    add_word(&note->files, file);
    if (strcmp(hash_now(file), hash) != 0)
      note->changed = file;
  }
  return true;
}

// The name has a hash of all that decides the code, apart from the files that the compiler reads.
static const char *note_name(const struct module *module) {
  const struct words helpers = helpers_beside(source_root(), module->source);
  const struct words words = joined_words(module->toolchain->command, helpers);
  const char *recipe = text("%s %s %s", build_version, build_compiler, hash_now(BUILD_SCRIPT));
  FOR_EACH (word, words)
    recipe = text("%s\n%s", recipe, word);
  return text("%s-%s-%016" PRIx64 ".note", module->problem->name, module->name,
              hash_of(recipe, strlen(recipe)));
}

// If it cannot be written, the module is just compiled again next time.
void note_module(const struct module *module) {
  const char *facts[FACT_COUNT] = {
      [FILE_NAME] = base_name(module->path),
      [IDEA] = module->idea ? module->idea : "",
      [BUILDS_ON] = module->builds_on ? module->builds_on : "",
      [PLAIN_VERSION] = module->plain_version ? module->plain_version : "",
      [TUNED] = module->tuned ? "tuned" : "",
      [UNCOUNTED] = module->uncounted ? "uncounted" : "",
      [UNOPTIMISED] = module->unoptimised ? "unoptimised" : "",
  };
  write_note(text("%s/%s", folder_of(module->path), note_name(module)),
             (struct words){.items = facts, .count = FACT_COUNT}, module->source_paths);
}

static const char *fact_in(const struct note *note, enum fact fact) {
  return note->facts.items[fact][0] ? note->facts.items[fact] : NULL;
}

static bool recall_from(const char *folder, struct module *module) {
  struct note note;
  if (!folder || !read_note(text("%s/%s", folder, note_name(module)), FACT_COUNT, &note) ||
      note.changed || !hold_file(module, text("%s/%s", folder, note.facts.items[FILE_NAME])))
    return false;
  module->idea = fact_in(&note, IDEA);
  module->builds_on = fact_in(&note, BUILDS_ON);
  module->plain_version = fact_in(&note, PLAIN_VERSION);
  module->tuned = fact_in(&note, TUNED) != NULL;
  module->uncounted = fact_in(&note, UNCOUNTED) != NULL;
  module->unoptimised = fact_in(&note, UNOPTIMISED) != NULL;
  take_sources(module, note.files);
  return true;
}

bool recall_module(struct module *module) {
  return recall_from(prebuilt_folder(), module) || recall_from(cache_folder(), module);
}

void remove_prebuilt_except(struct modules kept) {
  struct words kept_names = {0};
  FOR_EACH (module, kept) {
    add_word(&kept_names, base_name(module->path));
    add_word(&kept_names, note_name(module));
  }
  const char *folder = prebuilt_folder();
  const struct words names = joined_words(names_in(folder, "*.so"), names_in(folder, "*.note"));
  FOR_EACH (name, names)
    if (!words_contain(kept_names, name))
      unlink(text("%s/%s", folder, name));
}

static const char *program_note(void) {
  return text("%s/program-sources", prebuilt_folder());
}

void save_program_sources(struct words files) {
  if (!write_note(program_note(), (struct words){0}, files))
    fail("cannot write %s: %s", printable(program_note()), strerror(errno));
}

void require_current_program(void) {
  struct note note;
  const bool is_noted = read_note(program_note(), 0, &note);
  if (is_noted && !note.changed)
    return;
  fail("this build is out of date, since %s; run `%s` in %s",
       is_noted ? text("%s has changed", printable(note.changed)) : "make did not finish it",
       printable(build_make_command), printable(source_root()));
}
