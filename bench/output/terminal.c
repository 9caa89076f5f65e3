// Colours, pads, clips and wraps text for standard output.
#include "bench/output/terminal.h"

#include "bench/base/console.h"
#include "inputs/utf8.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *styled(enum style style, const char *string) {
  const char *no_colour = getenv("NO_COLOR");
  const bool colour = is_terminal(STDOUT_FILENO) && !(no_colour && no_colour[0]);
  return colour && style != PLAIN ? text("\033[%dm%s\033[0m", style, string) : string;
}

static struct utf8_character first_of(const char *string) {
  return utf8_first(string, strnlen(string, UTF8_LONGEST));
}

int width_of(const char *string) {
  int width = 0;
  for (const char *at = string; *at; at += first_of(at).length)
    width += first_of(at).width;
  return width;
}

const char *padded(const char *string, int width) {
  const int room = abs(width) - width_of(string);
  if (room <= 0)
    return string;
  return width < 0 ? text("%s%*s", string, room, "") : text("%*s%s", room, "", string);
}

const char *clipped(const char *string, int width) {
  if (width_of(string) <= width)
    return string;
  const char *tail = string;
  while (width_of(tail) > width / 2)
    tail += first_of(tail).length;
  int room = width - width_of(tail) - width_of("~");
  const char *head_end = string;
  while (first_of(head_end).width <= room) {
    room -= first_of(head_end).width;
    head_end += first_of(head_end).length;
  }
  return text("%.*s~%s", (int)(head_end - string), string, tail);
}

void print_wrapped(enum style style, const char *sentence) {
  char *rest = text("%s", sentence);
  const char *line = strsep(&rest, " ");
  while (rest) {
    const char *word = strsep(&rest, " ");
    if (width_of(line) + width_of(word) >= LINE_WIDTH) {
      puts(styled(style, line));
      line = " "; // later lines are indented
    }
    line = text("%s %s", line, word);
  }
  puts(styled(style, line));
}

void print_marks(const struct row *row, const char *when) {
  if (status_of(row) != OK)
    return;
  const char *marks = describe_marks(row->contender, leak_in(row));
  if (!marks)
    return;
  const char *note = when ? text("%s: %s", when, marks) : marks;
  puts(styled(YELLOW, text("       ^ %s", note)));
}
