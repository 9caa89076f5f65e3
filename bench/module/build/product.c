// Takes products from the store, or runs the compiler and passes on what it says.
#include "bench/module/build/product.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/system.h"
#include "bench/module/build/sources.h"
#include "bench/module/build/store.h"

#include <ctype.h>
#include <inttypes.h>

bool is_own_file(const struct product *object, const char *path) {
  FOR_EACH (folder, object->search_folders)
    if (path_within(folder, path))
      return true;
  return path[0] != '/';
}

static const char *hash_text(const char *string) {
  return text("%016" PRIx64, hash_of(string, strlen(string)));
}

static bool is_part_of_any(const char *name, struct words paths) {
  const size_t length = strlen(name);
  FOR_EACH (path, paths)
    for (const char *at = strstr(path, name); at; at = strstr(at + 1, name))
      if ((at == path || at[-1] == '/') && (at[length] == '/' || !at[length]))
        return true;
  return false;
}

// A new file can hide a header only if each part of its path is a part of that header's path. The
// folder's other headers are listed too, for __has_include.
static void list_candidates(const char *root, const char *folder, struct words files,
                            struct words *listing) {
  enum { MOST_CANDIDATES = 1000 }; // a link can lead round in a circle
  struct words found = {0};
  add_word(&found, folder);
  for (size_t next = 0; next < found.count && next < MOST_CANDIDATES; next++) {
    const struct words names = names_in(path_from(root, found.items[next]), "*");
    FOR_EACH (name, names)
      if (is_part_of_any(name, files) || (next == 0 && ends_with(name, ".h")))
        add_word(&found, text("%s/%s", found.items[next], name));
  }
  *listing = joined_words(*listing, found);
}

// A hash of the files' contents, and of whatever could be read in their place.
static const char *state_of(const struct product *product, struct words files) {
  LIST(uint64_t) hashes = {0};
  struct words folders = joined_words(product->search_folders, (struct words){0});
  FOR_EACH (file, files) {
    APPEND(hashes, first_hash_of(product->root, file));
    if (is_own_file(product, file) && !words_contain(folders, folder_of(file)))
      add_word(&folders, folder_of(file));
  }
  struct words listing = {0};
  FOR_EACH (folder, folders)
    list_candidates(product->root, folder, files, &listing);
  return hash_text(text("%" PRIx64 " %s", hash_of(hashes.items, hashes.count * sizeof(uint64_t)),
                        joined_by(listing, "\n")));
}

// In characters that need no quoting.
static const char *plain_stem(const struct product *product) {
  char *stem = text("%.120s", product->stem);
  for (char *at = stem; *at; at++)
    if (!isalnum((unsigned char)*at) && *at != '-')
      *at = '_';
  return stem;
}

static const char *name_for(const struct product *product, const char *file) {
  return text("%s-%016" PRIx64 "%s", plain_stem(product), hash_of_file(file), product->ending);
}

// A note is named STEM-KEY-STATE.note. It has the product's name, and then the files that were
// read.
static const char *start_of_notes(const struct product *product) {
  const char *key = text("%s\n%s", product->toolchain->compiler, product->key);
  const struct words variables = WORDS("CPATH", "C_INCLUDE_PATH", "LIBRARY_PATH", "SDKROOT");
  FOR_EACH (variable, variables)
    key = text("%s\n%s", key, getenv(variable) ? getenv(variable) : "");
  return text("%s-%s-", plain_stem(product), hash_text(key));
}

static bool recall(struct product *product) {
  const struct words notes = stored_files(start_of_notes(product));
  FOR_EACH (note, notes) {
    const char *content = read_if_present(note, NULL);
    const struct words lines = lines_of(content ? content : "");
    if (lines.count == 0)
      continue;
    const struct words files = {.items = lines.items + 1, .count = lines.count - 1};
    const char *path = text("%s/%s", folder_of(note), lines.items[0]);
    if (!ends_with(note, text("-%s.note", state_of(product, files))) ||
        strcmp(name_for(product, path), lines.items[0]) != 0)
      continue;
    mark_as_used(note);
    mark_as_used(path);
    product->path = path;
    product->files = files;
    return true;
  }
  return false;
}

static void write_note(const struct product *product, const char *draft) {
  const struct words lines = joined_words(WORDS(base_name(product->path)), product->files);
  write_file(draft, joined_by(lines, "\n"));
  store_file(draft, text("%s%s.note", start_of_notes(product), state_of(product, product->files)));
}

// The first line is a make rule, which goes on after a backslash. "\ ", "\#" and "$$" stand for
// those characters in a path.
static struct words files_listed_in(const char *list_path) {
  const char *rule = first_line(replaced(read_file(list_path, NULL), "\\\n", " "));
  const char *space_in_path = "\1";
  const struct words words = split_words(replaced(rule, "\\ ", space_in_path));
  struct words files = {0};
  for (size_t i = 1; i < words.count; i++) {
    const char *path = replaced(words.items[i], space_in_path, " ");
    path = replaced(replaced(path, "\\#", "#"), "$$", "$");
    if (path_within(".", path))
      path = path_within(".", path);
    if (!words_contain(files, path))
      add_word(&files, path);
  }
  return files;
}

// A flag that the compiler ignores gives a warning for every file. So another toolchain's warnings
// are shown once for each kind; a warning's kind is the flag that it names, or else its text.
static void show_new_warning(const char *line, const struct toolchain *toolchain) {
  static struct words shown;
  const char *warning = strstr(line, "warning: ");
  if (!warning)
    return;
  const char *flag = strstr(warning, " [-W");
  const char *kind = text("%s %s", toolchain->name, flag ? flag : warning);
  if (words_contain(shown, kind))
    return;
  add_word(&shown, kind);
  say("%s: %s", printable(toolchain->name), printable(line));
}

static void show_log(const char *folder, const struct toolchain *toolchain, bool failed) {
  const char *log = read_if_present(text("%s/log", folder), NULL);
  const struct words lines = lines_of(log ? log : "");
  FOR_EACH (line, lines) {
    if (failed || !toolchain->name[0])
      say("%s", line);
    else
      show_new_warning(line, toolchain);
  }
}

static struct words command_for(const struct product *product, const char *folder) {
  // A compiler that is killed then leaves nothing behind.
  struct words command = joined_words(WORDS("env", text("TMPDIR=%s", folder)), product->command);
  command = joined_words(command, WORDS("-o", text("%s/product", folder)));
  if (product->is_object)
    command = joined_words(command, WORDS("-MD", "-MT", "object", "-MF", text("%s/list", folder)));
  return logged(in_folder(product->root, command), text("%s/log", folder));
}

static void take_product(struct product *product, const char *folder, const char *started) {
  if (product->is_object)
    product->files = files_listed_in(text("%s/list", folder));
  require_unchanged_since(started, product->root, product->files);
  const char *made = text("%s/product", folder);
  product->path = store_file(made, name_for(product, made));
  if (product->key)
    write_note(product, text("%s/note", folder));
}

static void make_on_every_core(struct products products) {
  require_room_to_build();
  const char *started = new_work_folder("started");
  struct words folders = {0};
  LIST(struct words) commands = {0};
  FOR_EACH (product, products) {
    const char *folder = new_work_folder("product");
    add_word(&folders, folder);
    APPEND(commands, command_for(product, folder));
  }
  const size_t first_failed = run_commands(commands.items, commands.count);
  for (size_t i = 0; i < folders.count; i++) {
    show_log(folders.items[i], products.items[i]->toolchain, i == first_failed);
    if (i == first_failed)
      fail_to_build(products.items[i]->failure);
    take_product(products.items[i], folders.items[i], started);
  }
  trim_cache();
}

void make_products(struct products products) {
  struct products missing = {0};
  FOR_EACH (product, products) {
    if (product->is_asked_for)
      continue;
    product->is_asked_for = true;
    if (!product->key || !recall(product))
      APPEND(missing, product);
  }
  if (missing.count > 0)
    make_on_every_core(missing);
}
