// Sorts the words of a file's "// gridbench:" lines.
#include "bench/module/build/directives.h"

#include "bench/base/console.h"
#include "bench/module/build/sources.h"
#include "bench/module/build/toolchain.h"

static struct words words_in(const char *root, const char *source) {
  static const char key[] = "gridbench:";
  struct words words = {0};
  const struct words lines = source_lines(root, source);
  FOR_EACH (line, lines) {
    const char *comment = line + strspn(line, " \t");
    const char *start = comment + strspn(comment, "/ \t");
    if (starts_with(comment, "//") && starts_with(start, key))
      words = joined_words(words, split_words(start + strlen(key)));
  }
  return without_alignment(words);
}

// The option that the word starts with, if it is one of these; or NULL.
static const char *option_in(const char *word, struct words options) {
  FOR_EACH (option, options)
    if (starts_with(word, option))
      return option;
  return NULL;
}

// The value of such an option is joined to it here, so that each word stands alone.
static struct words with_values_joined(struct words words, struct words options) {
  struct words joined = {0};
  for (size_t i = 0; i < words.count; i++) {
    const char *word = words.items[i];
    if (words_contain(options, word) && i + 1 < words.count) {
      i++;
      word = text("%s%s", word, words.items[i]);
    }
    add_word(&joined, word);
  }
  return joined;
}

static void add_file(struct directives *directives, const char *root, const char *source,
                     const char *word) {
  const char *path = path_from(folder_of(source), word);
  if (!real_path(path_from(root, path)))
    fail("%s: its \"// gridbench:\" line names \"%s\", which is no flag, and no file as seen from "
         "its folder",
         printable(source), printable(word));
  add_word(&directives->paths, path);
  add_word(ends_with(path, ".c") ? &directives->sources : &directives->libraries, path);
}

struct directives directives_in(const char *root, const char *source) {
  const struct words of_paths = WORDS("-I", "-L", "-isystem", "-iquote", "-idirafter", "-include");
  const struct words words =
      with_values_joined(words_in(root, source), joined_words(of_paths, WORDS("-D", "-U", "-l")));
  struct directives directives = {0};
  FOR_EACH (word, words) {
    if (word[0] != '-') {
      add_file(&directives, root, source, word);
      continue;
    }
    const bool is_for_linker = option_in(word, WORDS("-l", "-L", "-Wl,"));
    struct words *list = is_for_linker ? &directives.libraries : &directives.flags;
    const char *option = option_in(word, of_paths);
    if (!option) {
      add_word(list, word);
      continue;
    }
    const char *path = path_from(folder_of(source), word + strlen(option));
    add_word(&directives.paths, path);
    add_word(list, text("%s%s", option, path));
    if (is_for_linker) // so that the library is found again when the module is loaded
      *list = joined_words(*list, WORDS("-Xlinker", "-rpath", "-Xlinker", path_from(root, path)));
  }
  return directives;
}
