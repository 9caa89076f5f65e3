// Measures, wraps and quotes the text of plots.
#include "bench/plots/figure/lettering.h"

#include "bench/base/wrap.h"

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

struct words lettering_lines(const char *string, double room) {
  return wrapped_lines(
      string, (struct wrapping){.room = room, .width_of = lettering_width, .splits_words = true});
}

const char *shortened_to(const char *string, double room) {
  if (lettering_width(string) <= room)
    return string;
  return text("%s…", lettering_lines(unbroken(string), room - lettering_width("…")).items[0]);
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
