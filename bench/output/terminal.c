#include "bench/output/terminal.h"

#include "bench/base/console.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *styled(enum style style, const char *string) {
  const char *no_colour = getenv("NO_COLOR");
  const bool colour = is_terminal(STDOUT_FILENO) && !(no_colour && no_colour[0]);
  return colour && style != PLAIN ? text("\033[%dm%s\033[0m", style, string) : string;
}

// Takes the characters from U+3000 on, such as Hangul, for the double-width ones.
int width_of(const char *string) {
  int width = 0;
  for (const uint8_t *byte = (const uint8_t *)string; *byte; byte++)
    width += ((*byte & 0xc0) != 0x80) + (*byte >= 0xe3);
  return width;
}

const char *padded(const char *string, int width) {
  const int room = abs(width) > width_of(string) ? abs(width) - width_of(string) : 0;
  return width < 0 ? text("%s%*s", string, room, "") : text("%*s%s", room, "", string);
}

const char *clipped(const char *string, int width) {
  if (width_of(string) <= width)
    return string;
  const char *tail = string;
  while (width_of(tail) > width / 2 || (*tail & 0xc0) == 0x80)
    tail++;
  char *head = text("%s", string);
  for (size_t end = strlen(head); width_of(head) + width_of(tail) >= width; head[end] = '\0')
    while ((head[--end] & 0xc0) == 0x80)
      continue;
  return text("%s~%s", head, tail);
}

void print_wrapped(enum style style, const char *sentence) {
  char *rest = text("%s", sentence);
  const char *line = strsep(&rest, " ");
  for (const char *word; (word = strsep(&rest, " ")); line = text("%s %s", line, word))
    if (width_of(line) + width_of(word) >= LINE_WIDTH) {
      puts(styled(style, line));
      line = " ";
    }
  puts(styled(style, line));
}

void print_marks(const struct row *row, const char *when) {
  const char *marks = status_of(row) == OK ? describe_marks(row->contender, leak_in(row)) : NULL;
  if (marks)
    puts(styled(YELLOW, text("       ^ %s%s%s", when ? when : "", when ? ": " : "", marks)));
}
