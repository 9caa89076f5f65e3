// Fills each line with as much as fits.
#include "bench/base/wrap.h"

// Stands for a space at which a line must not break.
#define GLUE "\037"

const char *unbroken(const char *words) {
  return replaced(words, " ", GLUE);
}

double terminal_width(const char *line) {
  int width = 0;
  while (*line) {
    const struct character character = *line == '\033'
                                           ? (struct character){.length = strcspn(line, "m") + 1}
                                           : first_character(line);
    width += character.width;
    line += character.length;
  }
  return width;
}

static bool ends_word(const char *at) {
  return *at == ' ' || *at == '\n' || *at == '\0';
}

static bool follows_dash(const char *at) {
  return at[-1] == '-' || at[-1] == '_';
}

static bool starts_character(const char *at) {
  return ((unsigned char)*at & 0xc0) != 0x80;
}

static const char *line_from(const char *string, size_t length) {
  return replaced(text("%.*s", (int)length, string), GLUE, " ");
}

// The most bytes that fit, and that end where a line may break; or 0.
static size_t fitting_length(const char *string, struct wrapping wrapping,
                             bool (*may_break)(const char *at)) {
  const size_t whole = strcspn(string, "\n");
  size_t fitting = 0;
  for (size_t length = 1; length <= whole; length++) {
    if (!may_break(string + length))
      continue;
    if (wrapping.width_of(line_from(string, length)) > wrapping.room)
      break;
    fitting = length;
  }
  return fitting;
}

static size_t line_length(const char *string, struct wrapping wrapping) {
  size_t length = fitting_length(string, wrapping, ends_word);
  if (length == 0 && wrapping.splits_words)
    length = fitting_length(string, wrapping, follows_dash);
  if (length == 0 && wrapping.splits_words)
    length = fitting_length(string, wrapping, starts_character);
  return length > 0 ? length : strcspn(string, " \n");
}

struct words wrapped_lines(const char *string, struct wrapping wrapping) {
  struct words lines = {0};
  const char *indent = "";
  while (*string) {
    const size_t length = line_length(string, wrapping);
    add_word(&lines, text("%s%s", indent, line_from(string, length)));
    string += length + strspn(string + length, " \n");
    if (lines.count == 1 && wrapping.indent) {
      indent = wrapping.indent;
      wrapping.room -= wrapping.width_of(indent);
    }
  }
  return lines;
}
