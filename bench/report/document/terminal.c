// A document as text for a terminal: coloured, wrapped and in columns.
#include "bench/report/document/writer.h"

#include "bench/base/console.h"
#include "inputs/utf8.h"

#include <unistd.h>

enum {
  LINE_WIDTH = 80,
  COLUMN_GAP = 2,
  LONGEST_WORD_IN_CELL = 28, // a longer one is clipped
};

#define ESCAPE "\033"
#define RESET ESCAPE "[0m"
// Stands for a space at which a line must not break.
#define GLUE "\037"

static bool shows_colour(void) {
  const char *no_colour = getenv("NO_COLOR");
  return is_terminal(STDOUT_FILENO) && !(no_colour && no_colour[0]);
}

static const char *coloured(enum tone tone, const char *content) {
  static const int codes[TONE_COUNT] = {
      [STRONG] = 1, [MUTED] = 2, [GOOD] = 32, [DOUBTFUL] = 33, [BAD] = 31};
  if (tone == PLAIN || !shows_colour())
    return content;
  const char *start = text(ESCAPE "[%dm", codes[tone]);
  return text("%s%s" RESET, start, replaced(content, RESET, text(RESET "%s", start)));
}

// The next character, or the next change of colour, which has no width.
static struct utf8_character first_of(const char *string) {
  if (string[0] == ESCAPE[0])
    return (struct utf8_character){.length = strcspn(string, "m") + 1};
  if (string[0] == GLUE[0])
    return (struct utf8_character){.length = 1, .width = 1};
  return utf8_first(string, strnlen(string, UTF8_LONGEST));
}

// In columns: a Hangul syllable takes two.
static int width_of(const char *string) {
  int width = 0;
  for (const char *at = string; *at; at += first_of(at).length)
    width += first_of(at).width;
  return width;
}

// Cuts out the middle, since long names often differ only at one end.
static const char *clipped(const char *word, int width) {
  const int whole = width_of(word);
  if (whole <= width)
    return word;
  const char *kept = "";
  bool is_cut = false;
  int column = 0;
  for (const char *at = word; *at; at += first_of(at).length) {
    const struct utf8_character character = first_of(at);
    const bool is_in_head = column + character.width < width - width / 2;
    if (is_in_head || column >= whole - width / 2 || character.width == 0) {
      kept = text("%s%.*s", kept, (int)character.length, at);
    } else if (!is_cut) {
      kept = text("%s~", kept);
      is_cut = true;
    }
    column += character.width;
  }
  return kept;
}

static const char *unchanged(const char *plain) {
  return plain;
}

static const char *enclosed(const struct span *span) {
  const bool is_short_aside =
      span->kind == ASIDE && width_of(span->content) <= LONGEST_WORD_IN_CELL;
  if (span->kind == CODE || is_short_aside)
    return replaced(span->content, " ", GLUE);
  if (span->kind == WEB_LINK)
    return text("%s: %s", span->content, span->target);
  return coloured(span->tone, span->content);
}

static struct words words_in(const char *content) {
  const struct lettering lettering = {.escape = unchanged, .enclose = enclosed};
  struct words words = {0};
  for (char *rest = text("%s", rendered(content, &lettering)); rest;)
    add_word(&words, strsep(&rest, " "));
  return words;
}

// The colours that are still on at the end of a line.
static const char *colours_after(const char *line) {
  const char *colours = "";
  for (const char *at = strchr(line, ESCAPE[0]); at; at = strchr(at + 1, ESCAPE[0])) {
    const char *change = text("%.*s", (int)first_of(at).length, at);
    colours = strcmp(change, RESET) == 0 ? "" : text("%s%s", colours, change);
  }
  return colours;
}

// Each line has its own colours, so that it can stand beside other text.
static struct words wrapped(struct words words, int width, const char *indent) {
  struct words lines = {0};
  const char *line = NULL;
  FOR_EACH (word, words) {
    if (line && width_of(line) + 1 + width_of(word) > width) {
      const char *colours = colours_after(line);
      add_word(&lines, text("%s%s", line, colours[0] ? RESET : ""));
      line = text("%s%s%s", indent, colours, word);
    } else {
      line = line ? text("%s %s", line, word) : word;
    }
  }
  add_word(&lines, line ? line : "");
  return lines;
}

static void put_line(struct document *document, const char *line) {
  int length = (int)strlen(line);
  while (length > 0 && line[length - 1] == ' ')
    length--;
  fprintf(document->stream, "%.*s\n", length, replaced(line, GLUE, " "));
}

static void put_paragraph(struct document *document, enum tone tone, const char *content) {
  // An answer has its own words in bold.
  const struct words words = words_in(tone == STRONG ? content : in_tone(tone, content));
  const struct words lines = wrapped(words, LINE_WIDTH, "  ");
  FOR_EACH (line, lines)
    put_line(document, line);
}

static void put_heading(struct document *document, int level, const char *content,
                        const char *short_title) {
  (void)level;
  (void)short_title;
  write_gap(document);
  put_paragraph(document, PLAIN, in_bold(content));
}

static void put_item(struct document *document, const char *content, const char *id) {
  (void)id;
  put_paragraph(document, PLAIN, text("- %s", content));
}

static void put_code(struct document *document, struct words lines) {
  FOR_EACH (line, lines)
    put_line(document, text("    %s", line));
}

struct column {
  bool is_flush_left;
  int width, least_width;
  LIST(struct words) cells; // the header's first
};

// Only a cell that is flush left may wrap, since a figure belongs with its unit.
static void add_cell(struct column *column, const char *content) {
  const struct words given = words_in(content);
  struct words words = {0};
  int width = -1;
  FOR_EACH (word, given) {
    const char *shown = clipped(word, LONGEST_WORD_IN_CELL);
    add_word(&words, shown);
    width += 1 + width_of(shown);
    if (width_of(shown) > column->least_width)
      column->least_width = width_of(shown);
  }
  if (width > column->width)
    column->width = width;
  if (!column->is_flush_left)
    column->least_width = column->width < LINE_WIDTH / 2 ? column->width : LINE_WIDTH / 2;
  APPEND(column->cells, words);
}

static struct column *column_of(const struct table *table, size_t index) {
  // Narrower than this, a cell's words are hard to read.
  const int narrowest = 16;
  struct column *column = NEW(struct column, .is_flush_left = is_flush_left(table, index));
  add_cell(column, in_tone(MUTED, table->header.items[index]));
  for (size_t r = 0; r < table->rows.count; r++)
    add_cell(column, table->rows.items[r].items[index]);
  if (column->least_width < narrowest)
    column->least_width = column->width < narrowest ? column->width : narrowest;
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

static void put_row(struct document *document, struct columns columns, size_t row) {
  size_t height = 1;
  for (size_t n = 0; n < height; n++) {
    const char *line = "";
    FOR_EACH (column, columns) {
      const struct words lines = wrapped(column->cells.items[row], column->width, "");
      const char *part = n < lines.count ? lines.items[n] : "";
      const int room = column->width - width_of(part);
      line = column->is_flush_left ? text("%s%s%*s", line, part, room + COLUMN_GAP, "")
                                   : text("%s%*s%s%*s", line, room, "", part, COLUMN_GAP, "");
      if (lines.count > height)
        height = lines.count;
    }
    put_line(document, line);
  }
}

// Writes the first column, and as many from `next` on as fit beside it. Returns the one after
// those.
static size_t put_columns(struct document *document, const struct table *table, size_t next) {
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
    put_row(document, columns, row);
  return next;
}

static void put_table(struct document *document, const struct table *table) {
  if (table->caption)
    put_paragraph(document, PLAIN, table->caption);
  size_t next = put_columns(document, table, 1);
  while (next < table->header.count) {
    write_gap(document);
    next = put_columns(document, table, next);
  }
}

const struct writer terminal_writer = {.heading = put_heading,
                                       .paragraph = put_paragraph,
                                       .item = put_item,
                                       .code = put_code,
                                       .table = put_table};
