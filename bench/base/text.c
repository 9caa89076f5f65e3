// Builds strings and lists of words that are never freed, and formats numbers.
#include "bench/base/text.h"

#include "inputs/reader.h"

#include <locale.h>
#include <math.h>
#include <strings.h>
#include <wchar.h>
#ifdef __APPLE__
#include <xlocale.h>
#define UTF8_LOCALE "UTF-8"
#else
#define UTF8_LOCALE "C.UTF-8"
#endif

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
  return text("'%s'", replaced(word, "'", "'\\''"));
}

struct character first_character(const char *string) {
  enum { LAST_ASCII = 0x7f, LAST_CODE_POINT = 0x10ffff, MOST_BYTES = 4 };
  // Nearly all text is ASCII, and a short-lived process should not pay for loading the locale.
  if ((uint8_t)string[0] <= LAST_ASCII)
    return (struct character){.code = string[0], .length = 1, .width = 1};
  static locale_t utf8;
  if (!utf8)
    utf8 = newlocale(LC_CTYPE_MASK, UTF8_LOCALE, (locale_t)0);
  const locale_t previous = uselocale(utf8);
  wchar_t code = 0;
  const size_t length = mbrtowc(&code, string, strnlen(string, MOST_BYTES), &(mbstate_t){0});
  const int width = wcwidth(code);
  uselocale(previous);
  if (length > MOST_BYTES || code > LAST_CODE_POINT)
    return (struct character){.code = -1, .length = 1, .width = 1};
  return (struct character){
      .code = (int32_t)code, .length = length, .width = width < 0 ? 1 : width};
}

// Not a control character, and not one of the two that XML forbids.
static bool is_printable(int32_t code) {
  const bool is_control = code < ' ' || (code >= 0x7f && code < 0xa0);
  return !is_control && code != 0xfffe && code != 0xffff;
}

const char *printable(const char *string) {
  char *copy = text("%s", string);
  for (char *at = copy; *at;) {
    const struct character character = first_character(at);
    if (!is_printable(character.code))
      memset(at, '?', character.length);
    at += character.length;
  }
  return copy;
}

bool starts_with(const char *string, const char *start) {
  return strncmp(string, start, strlen(start)) == 0;
}

bool ends_with(const char *string, const char *end) {
  return strlen(string) >= strlen(end) && strcmp(string + strlen(string) - strlen(end), end) == 0;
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
  if (value < 9.995)
    return text("%.2f", value);
  return value < 99.95 ? text("%.1f", value) : text("%.0f", value);
}

static const char *const unit_suffixes[][6] = {
    [NANOSECONDS] = {" ns", " µs", " ms", " s", NULL},
    [ITEMS] = {"", " k", " M", " G", " T", NULL},
    [BYTES] = {" B", " kB", " MB", " GB", " TB", NULL},
};

// The power of 1000 that leaves the value at most three digits before the point.
static size_t power_for(double value, enum unit unit) {
  size_t power = 0;
  while (value >= 999.5 && unit_suffixes[unit][power + 1]) {
    value /= 1000;
    power++;
  }
  return power;
}

double unit_size(double value, enum unit unit) {
  return pow(1000, (double)power_for(value, unit));
}

const char *scaled(double value, enum unit unit) {
  const size_t power = power_for(value, unit);
  const bool is_whole = power == 0 && value == floor(value);
  const char *digits =
      is_whole ? text("%.0f", value) : three_digits(value / unit_size(value, unit));
  return text("%s%s", digits, unit_suffixes[unit][power]);
}

bool words_contain(struct words words, const char *word) {
  for (size_t i = 0; i < words.count; i++)
    if (strcmp(words.items[i], word) == 0)
      return true;
  return false;
}

void add_word(struct words *words, const char *word) {
  APPEND(*words, word);
}

struct words joined_words(struct words first, struct words second) {
  struct words joined = {0};
  FOR_EACH (word, first)
    add_word(&joined, word);
  FOR_EACH (word, second)
    add_word(&joined, word);
  return joined;
}

struct words lines_of(const char *string) {
  struct words lines = {0};
  char *rest = text("%s", string);
  while (rest && rest[0]) {
    char *line = strsep(&rest, "\n");
    const size_t length = strlen(line);
    if (length > 0 && line[length - 1] == '\r')
      line[length - 1] = '\0';
    add_word(&lines, line);
  }
  return lines;
}

const char *replaced(const char *string, const char *from, const char *to) {
  struct words parts = {0};
  for (const char *at = strstr(string, from); at; at = strstr(string, from)) {
    add_word(&parts, text("%.*s", (int)(at - string), string));
    string = at + strlen(from);
  }
  if (parts.count == 0)
    return string;
  add_word(&parts, string);
  return joined_by(parts, to);
}

const char *joined_by(struct words words, const char *separator) {
  size_t length = 0;
  FOR_EACH (word, words)
    length += strlen(word) + strlen(separator);
  char *const whole = allocate_forever(length + 1, 1);
  char *end = whole;
  for (size_t i = 0; i < words.count; i++)
    end = stpcpy(stpcpy(end, i > 0 ? separator : ""), words.items[i]);
  return whole;
}

static bool is_taken(struct words taken, const char *name) {
  FOR_EACH (other, taken)
    if (strcasecmp(other, name) == 0)
      return true;
  return false;
}

const char *take_name(struct words *taken, const char *wanted) {
  const char *name = wanted;
  for (size_t n = 2; is_taken(*taken, name); n++)
    name = text("%s-%zu", wanted, n);
  add_word(taken, name);
  return name;
}
