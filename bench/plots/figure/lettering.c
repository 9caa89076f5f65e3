// Measures, wraps and quotes the text of plots.
#include "bench/plots/figure/lettering.h"

// The bytes of the UTF-8 character at `at`.
static size_t character_length(const char *at) {
  size_t length = 1;
  while (((unsigned char)at[length] & 0xc0) == 0x80)
    length++;
  return length;
}

// As in Arial at 14 px. Characters of three bytes or more are taken to be East Asian, and square.
static double character_width(const char *at) {
  if (character_length(at) > 2 || strchr("MW@%", *at))
    return 14;
  if (strchr("mw&#", *at) || (*at >= 'A' && *at <= 'Z'))
    return 11.5;
  return strchr("-ijlftr .,:;()'", *at) ? 4.3 : 7.9;
}

double lettering_width(const char *string) {
  double width = 0;
  for (const char *at = string; *at; at += character_length(at))
    width += character_width(at);
  return width;
}

// The bytes that fit in `room`: at least one character.
static size_t fitting_length(const char *string, double room) {
  size_t length = 0;
  while (string[length] && string[length] != '\n') {
    room -= character_width(string + length);
    if (room < 0 && length > 0)
      break;
    length += character_length(string + length);
  }
  return length;
}

static size_t line_length(const char *string, double room) {
  const size_t fitting = fitting_length(string, room);
  if (!string[fitting] || string[fitting] == '\n')
    return fitting;
  for (size_t length = fitting; length > 0; length--)
    if (string[length] == ' ')
      return length;
  for (size_t length = fitting; length > 1; length--)
    if (strchr("-_", string[length - 1]))
      return length;
  return fitting;
}

struct words wrapped_lines(const char *string, double room) {
  struct words lines = {0};
  while (*string) {
    const size_t length = line_length(string, room);
    add_word(&lines, text("%.*s", (int)length, string));
    string += length + strspn(string + length, " \n");
  }
  return lines;
}

const char *shortened_to(const char *string, double room) {
  if (lettering_width(string) <= room)
    return string;
  return text("%.*s…", (int)fitting_length(string, room - lettering_width("…")), string);
}

// Between single quotes gnuplot takes everything as it is, and a doubled quote for one. Its SVG
// terminal then escapes every "&" but that of "&#x".
static const char *quoted(const char *line) {
  return text("'%s'", replaced(replaced(printable(line), "'", "''"), "&#x", "&#x26;#x"));
}

const char *gnuplot_lines(struct words lines) {
  struct words parts = {0};
  FOR_EACH (line, lines)
    add_word(&parts, quoted(line));
  return parts.count > 0 ? joined_by(parts, " . \"\\n\" . ") : "''";
}
