// Keeps the last two versions of a file. Each is a folder with the module in all its placements,
// the file's text, for its counts by line, and a list of facts.
#include "bench/module/versions.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/module/build/sources.h"
#include "bench/module/build/store.h"
#include "bench/module/problems.h"

#include <errno.h>
#include <inttypes.h>
#include <time.h>

// The lines of the facts. The last is followed by the identities of the other strategies.
enum { CHECKSUM_LINE, TIME_LINE, OPTIONS_LINE, FAMILIES_LINE, FIRST_STRATEGY_LINE };

// A kept module must be entered in the same way as today's, so the entry's object is in the key.
const char *history_folder(struct modules strategies) {
  const struct module *module = strategies.items[0];
  const struct code *code = module->code;
  const char *source = real_path(path_from(code->root, code->source));
  const char *key = joined_by(WORDS(source ? source : code->source,
                                    module->problem->file ? "" : module->problem->name,
                                    module->toolchain->compiler, module->toolchain->flags,
                                    base_name(code->entry_object->path)),
                              "\n");
  return text("%s/%016" PRIx64, cache_folder("versions"), hash_of(key, strlen(key)));
}

static const char *folder_for(struct modules strategies, enum age age) {
  return path_from(history_folder(strategies), age == LAST_VERSION ? "last" : "before");
}

// Of the folder's other files, and of the facts that follow it.
static const char *checksum_of(const char *folder, const char *facts) {
  const struct words paths = placement_paths(path_from(folder, "module"));
  uint64_t sum = hash_of(facts, strlen(facts)) + hash_of_file(path_from(folder, "text"));
  FOR_EACH (path, paths)
    sum += hash_of_file(path);
  return text("%016" PRIx64, sum);
}

// The facts, or none if anything in the folder is not as it was written.
static struct words sound_facts_in(const char *folder) {
  const char *content = read_if_present(path_from(folder, "facts"), NULL);
  const char *rest = content ? strchr(content, '\n') : NULL;
  const bool is_sound = rest && strcmp(first_line(content), checksum_of(folder, rest + 1)) == 0;
  return is_sound ? lines_of(content) : (struct words){0};
}

// Returns none if they cannot be loaded.
static struct modules load_strategies(const struct module *today, const char *folder,
                                      struct words facts) {
  const bool is_problem = today->problem->file != NULL;
  struct code *code =
      NEW(struct code, .source = today->code->source, .source_paths = today->code->source_paths);
  const char *own_text = read_file(path_from(folder, "text"), NULL);
  FOR_EACH (source, today->code->sources)
    APPEND(code->sources, NEW(struct source_file, .name = source->name,
                              .lines = lines_of(code->sources.count == 0 ? own_text : "")));
  struct module *kept = allocate_forever(1, sizeof *kept);
  *kept = is_problem ? *loaded(today->problem)->module : *today;
  kept->code = code;
  kept->identity = strtoull(facts.items[FAMILIES_LINE], NULL, 16);

  struct modules strategies = {0};
  if (take_files(kept, placement_paths(path_from(folder, "module"))))
    return strategies;
  if (is_problem)
    strategies = own_modules(load_linked_problem(kept, today->problem->file));
  else
    APPEND(strategies, kept);
  for (size_t i = 0; i < strategies.count; i++)
    strategies.items[i]->identity = strtoull(facts.items[FIRST_STRATEGY_LINE + i], NULL, 16);
  return strategies;
}

const struct version *kept_version(struct modules strategies, enum age age) {
  const char *folder = folder_for(strategies, age);
  if (!real_path(folder))
    return NULL;
  const struct words facts = sound_facts_in(folder);
  const struct modules kept =
      facts.count > 0 ? load_strategies(strategies.items[0], folder, facts) : (struct modules){0};
  if (kept.count > 0)
    return NEW(struct version, .strategies = kept, .timed_at = facts.items[TIME_LINE],
               .options = facts.items[OPTIONS_LINE]);
  say("gridbench: the version that was kept in %s cannot be used, and is dropped",
      printable(folder));
  remove_tree(folder);
  return NULL;
}

static bool write_text(const char *folder, const char *name, const char *content) {
  return try_to_write(path_from(folder, name), content, strlen(content));
}

static const char *facts_of(struct modules strategies, const char *options) {
  const time_t now = time(NULL);
  char when[32];
  strftime(when, sizeof when, "%Y-%m-%d %H:%M:%S", localtime(&now));
  const char *facts = text("%s\n%s\n%" PRIx64 "\n", when, printable(options),
                           loaded(strategies.items[0]->problem)->module->identity);
  FOR_EACH (module, strategies)
    facts = text("%s%" PRIx64 "\n", facts, module->identity);
  return facts;
}

void remember_version(struct modules strategies, const char *options, bool has_changed) {
  const struct module *module = strategies.items[0];
  const char *last = folder_for(strategies, LAST_VERSION);
  if (has_changed && real_path(last)) {
    remove_tree(folder_for(strategies, VERSION_BEFORE));
    rename(last, folder_for(strategies, VERSION_BEFORE));
  }
  const char *facts = facts_of(strategies, options);
  const bool is_kept =
      create_folders(last, S_IRWXU) && save_placements(module, path_from(last, "module")) &&
      write_text(last, "text", joined_by(module->code->sources.items[0]->lines, "\n")) &&
      write_text(last, "facts", text("%s\n%s", checksum_of(last, facts), facts));
  if (!is_kept)
    say("This version is not kept for next time, since %s cannot be written (%s).", printable(last),
        strerror(errno));
}
