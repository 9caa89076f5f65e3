#include "bench/base/text.h"

#include "inputs/memory.h"
#include "inputs/reader.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Chained only so that a leak checker can tell these blocks from lost ones.
static union link {
  union link *previous;
  max_align_t alignment;
} * newest;

void *allocate_forever(size_t count, size_t size) {
  union link *link = allocate(sizeof *link + count * size, 1);
  link->previous = newest;
  newest = link;
  return link + 1;
}

char *text_from(const char *format, va_list arguments) {
  va_list again;
  va_copy(again, arguments);
  const size_t size = (size_t)vsnprintf(NULL, 0, format, again) + 1;
  va_end(again);
  char *string = allocate_forever(size, 1);
  vsnprintf(string, size, format, arguments);
  return string;
}

char *text(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *string = text_from(format, arguments);
  va_end(arguments);
  return string;
}

const char *input_text(const struct format *format, const void *input) {
  char *buffer = written_input(format, input);
  const char *string = text("%s", buffer);
  free(buffer);
  return string;
}

const char *shell_word(const char *word) {
  static const char safe[] =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.,/:@";
  if (word[0] && !word[strspn(word, safe)])
    return word;
  char *quoted = allocate_forever(4 * strlen(word) + 1, 1);
  for (char *end = quoted; *word; word++)
    end = stpcpy(end, *word == '\'' ? "'\\''" : (char[]){*word, 0});
  return text("'%s'", quoted);
}

// The length of the printable UTF-8 character at `bytes`, or 0.
static size_t printable_length(const uint8_t *bytes) {
  if (bytes[0] < 0x80)
    return bytes[0] >= ' ' && bytes[0] != 0x7f;
  const size_t length = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
  uint32_t code = bytes[0] & (0xffU >> length);
  for (size_t i = 1; i < length; i++) {
    if ((bytes[i] & 0xc0) != 0x80)
      return 0;
    code = code << 6 | (bytes[i] & 0x3fU);
  }
  static const uint32_t least[] = {[2] = 0xa0, [3] = 0x800, [4] = 0x10000};
  const bool barred = (code >= 0xd800 && code <= 0xdfff) || code == 0xfffe || code == 0xffff;
  return bytes[0] >= 0xc0 && code >= least[length] && code <= 0x10ffff && !barred ? length : 0;
}

const char *printable(const char *string) {
  char *copy = text("%s", string);
  for (char *at = copy; *at;) {
    const size_t length = printable_length((const uint8_t *)at);
    if (length == 0)
      *at = '?';
    at += length;
  }
  return copy;
}

const char *base_name(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

const char *folder_of(const char *path) {
  const int length = (int)(base_name(path) - path);
  return length ? text("%.*s", length - 1, path) : ".";
}

const char *first_line(const char *lines) {
  return text("%.*s", (int)strcspn(lines, "\r\n"), lines);
}

const char *listed(const char *list, const char *item) {
  return list ? text("%s, %s", list, item) : item;
}

const char *three_digits(double value) {
  return text("%.*f", value < 9.995 ? 2 : value < 99.95 ? 1 : 0, value);
}

const char *scaled(double value, enum unit unit) {
  static const char *const names[][5] = {{" ns", " µs", " ms", " s"},
                                         {"", " k", " M", " G", " T"},
                                         {" B", " kB", " MB", " GB", " TB"}};
  size_t power = 0;
  for (; value >= 999.5 && power < 4 && names[unit][power + 1]; power++)
    value /= 1000;
  return text("%s%s", power || value != floor(value) ? three_digits(value) : text("%.0f", value),
              names[unit][power]);
}

bool words_contain(struct words words, const char *word) {
  for (size_t i = 0; i < words.count; i++)
    if (strcmp(words.items[i], word) == 0)
      return true;
  return false;
}

void add_word(struct words *words, const char *word) {
  const char **items = allocate_forever(words->count + 2, sizeof *items);
  for (size_t i = 0; i < words->count; i++)
    items[i] = words->items[i];
  items[words->count++] = word;
  words->items = items;
}

struct words joined_words(struct words first, struct words second) {
  for (size_t i = 0; i < second.count; i++)
    add_word(&first, second.items[i]);
  return first;
}
