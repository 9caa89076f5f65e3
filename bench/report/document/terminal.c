// A document as text for a terminal: coloured, wrapped and in columns.
#include "bench/report/document/writer.h"

#include "bench/base/console.h"
#include "bench/base/wrap.h"

#include <unistd.h>

enum {
  LINE_WIDTH = 80,
  COLUMN_GAP = 2,
  NARROWEST_COLUMN = 16, // in less, wrapped words are hard to read
};

#define ESCAPE "\033"
#define RESET ESCAPE "[0m"

static bool shows_colour(void) {
  const char *no_colour = getenv("NO_COLOR");
  return is_terminal(STDOUT_FILENO) && !(no_colour && no_colour[0]);
}

// Each word has its own colours, so that a line can break anywhere and stand beside other text.
static const char *coloured(enum tone tone, const char *content) {
  static const int codes[TONE_COUNT] = {
      [STRONG] = 1, [MUTED] = 2, [GOOD] = 32, [DOUBTFUL] = 33, [BAD] = 31};
  if (tone == PLAIN || !shows_colour())
    return content;
  const char *start = text(ESCAPE "[%dm", codes[tone]);
  content = replaced(content, RESET, text(RESET "%s", start));
  return text("%s%s" RESET, start, replaced(content, " ", text(RESET " %s", start)));
}

static int width_of(const char *line) {
  return (int)terminal_width(line);
}

static const char *enclosed(const struct span *span) {
  const int longest_unbroken = 28;
  if (span->kind == CODE || (span->kind == ASIDE && width_of(span->content) <= longest_unbroken))
    return unbroken(span->content);
  return coloured(span->tone, span->content);
}

static struct words wrapped(const char *content, int width, const char *indent) {
  return wrapped_lines(
      rendered(content, &(struct lettering){.enclose = enclosed}),
      (struct wrapping){.room = width, .width_of = terminal_width, .indent = indent});
}

static void put_line(struct words *lines, const char *line) {
  int length = (int)strlen(line);
  while (length > 0 && line[length - 1] == ' ')
    length--;
  add_word(lines, text("%.*s", length, line));
}

void put_terminal_paragraph(struct words *lines, enum tone tone, const char *content) {
  // An answer has its own words in bold.
  const struct words parts =
      wrapped(tone == STRONG ? content : in_tone(tone, content), LINE_WIDTH, "  ");
  FOR_EACH (line, parts)
    put_line(lines, line);
}

struct column {
  bool is_flush_left;
  int width, least_width;
  struct words cells; // the header's first
};

// The width that the cells take, when they are wrapped at `limit`.
static int width_within(struct words cells, int limit) {
  int widest = 0;
  FOR_EACH (cell, cells) {
    const struct words parts = wrapped(cell, limit, "");
    FOR_EACH (line, parts)
      if (width_of(line) > widest)
        widest = width_of(line);
  }
  return widest;
}

static struct column *column_of(const struct table *table, size_t index) {
  struct column *column = NEW(struct column, .is_flush_left = is_flush_left(table, index));
  add_word(&column->cells, in_tone(MUTED, table->header.items[index]));
  FOR_EACH (row, table->rows)
    add_word(&column->cells, row->items[index]);
  column->width = width_within(column->cells, LINE_WIDTH);
  // A figure, which is flush right, stays with its unit.
  column->least_width =
      width_within(column->cells, column->is_flush_left ? NARROWEST_COLUMN : LINE_WIDTH / 2);
  return column;
}

struct columns {
  LIST_OF(struct column *);
};

// Narrows the widest columns until they all fit, or none can be narrower.
static void narrow(struct columns columns) {
  for (;;) {
    int total = -COLUMN_GAP;
    struct column *widest = NULL;
    FOR_EACH (column, columns) {
      total += COLUMN_GAP + column->width;
      if (column->width > column->least_width && (!widest || column->width > widest->width))
        widest = column;
    }
    if (total <= LINE_WIDTH || !widest)
      return;
    widest->width--;
  }
}

static void put_row(struct words *lines, struct columns columns, size_t row) {
  size_t height = 1;
  for (size_t n = 0; n < height; n++) {
    const char *line = "";
    FOR_EACH (column, columns) {
      const struct words parts = wrapped(column->cells.items[row], column->width, "");
      const char *part = n < parts.count ? parts.items[n] : "";
      const int room = column->width - width_of(part);
      line = column->is_flush_left ? text("%s%s%*s", line, part, room + COLUMN_GAP, "")
                                   : text("%s%*s%s%*s", line, room, "", part, COLUMN_GAP, "");
      if (parts.count > height)
        height = parts.count;
    }
    put_line(lines, line);
  }
}

// Writes the first column, and as many from `next` on as fit beside it. Returns the one after
// those.
static size_t put_columns(struct words *lines, const struct table *table, size_t next) {
  struct columns columns = {0};
  APPEND(columns, column_of(table, 0));
  int least_total = columns.items[0]->least_width;
  for (; next < table->header.count; next++) {
    struct column *column = column_of(table, next);
    least_total += COLUMN_GAP + column->least_width;
    if (least_total > LINE_WIDTH && columns.count > 1)
      break;
    APPEND(columns, column);
  }
  narrow(columns);
  for (size_t row = 0; row <= table->rows.count; row++)
    put_row(lines, columns, row);
  return next;
}

void put_terminal_table(struct words *lines, const struct table *table) {
  if (table->caption)
    put_terminal_paragraph(lines, PLAIN, table->caption);
  size_t next = put_columns(lines, table, 1);
  while (next < table->header.count) {
    add_word(lines, "");
    next = put_columns(lines, table, next);
  }
}
