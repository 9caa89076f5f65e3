// What all forms of output have in common.
#include "bench/report/document/writer.h"

#include <stdio.h>

struct document *new_document(enum destination destination) {
  return NEW(struct document, .destination = destination);
}

bool is_full(const struct document *document) {
  return document->destination == SUMMARY || document->destination == PAGE;
}

const char *finished_text(const struct document *document) {
  if (document->lines.count == 0)
    return "";
  const char *content = text("%s\n", joined_by(document->lines, "\n"));
  if (document->destination == PAGE)
    return finished_page(document, content);
  // In Markdown everything has a blank line above it, which the first thing does not need.
  return document->destination == TERMINAL ? content : content + strspn(content, "\n");
}

void print_document(const struct document *document) {
  fputs(finished_text(document), stdout);
  fflush(stdout);
}

void write_heading(struct document *document, int level, const char *content,
                   const char *short_title) {
  write_gap(document);
  if (document->destination == TERMINAL)
    put_terminal_paragraph(&document->lines, PLAIN, in_bold(content));
  else if (document->destination == PAGE)
    put_html_heading(document, level, content, short_title);
  else
    add_word(&document->lines, text("\n%.*s %s", level, "######", as_markdown(content)));
}

void write_paragraph(struct document *document, enum tone tone, const char *content) {
  if (!content || !content[0])
    return;
  const char *quote = tone == DOUBTFUL || tone == BAD ? "> " : "";
  if (document->destination == TERMINAL)
    put_terminal_paragraph(&document->lines, tone, content);
  else if (document->destination == PAGE)
    write_html(document, html_paragraph(tone, content));
  else
    add_word(&document->lines, text("\n%s%s", quote, as_markdown(content)));
}

void write_point(struct document *document, enum tone tone, const char *title,
                 const char *content) {
  write_paragraph(document, tone, text("%s %s", in_bold(title), content));
}

void write_item(struct document *document, const char *content) {
  struct words *lines = &document->lines;
  const bool is_first = document->list_end != lines->count;
  if (document->destination == TERMINAL) {
    put_terminal_paragraph(lines, PLAIN, text("- %s", content));
  } else if (document->destination == PAGE) {
    if (!is_first)
      lines->count--; // the list does not end there after all
    add_word(lines, text("%s<li>%s</li>", is_first ? "<ul>" : "", as_html(content)));
    add_word(lines, "</ul>");
  } else {
    add_word(lines, text("%s- %s", is_first ? "\n" : "", as_markdown(content)));
  }
  document->list_end = lines->count;
}

void write_code(struct document *document, const char *code) {
  if (!code || !code[0])
    return;
  const struct words lines = lines_of(without_tabs(code));
  if (document->destination != TERMINAL)
    add_word(&document->lines, document->destination == PAGE ? "<pre>" : "");
  FOR_EACH (line, lines)
    if (document->destination == PAGE)
      write_html(document, as_html(printable(line)));
    else
      add_word(&document->lines, text("%s%s", line[0] ? "    " : "", printable(line)));
  write_html(document, "</pre>");
}

void write_gap(struct document *document) {
  if (document->destination == TERMINAL)
    add_word(&document->lines, "");
}

struct table *new_table(const char *caption, struct words header) {
  return NEW(struct table, .caption = caption, .header = joined_words((struct words){0}, header));
}

void add_cells(struct table *table, struct words cells) {
  APPEND(table->rows, NEW(struct words, .count = 0));
  FOR_EACH (cell, cells)
    add_cell(table, cell);
}

void add_cell(struct table *table, const char *cell) {
  add_word(table->rows.items[table->rows.count - 1], cell);
}

static const char *cell_in(const struct words *row, size_t column) {
  return column < row->count && row->items[column] ? row->items[column] : "";
}

static bool is_shown(const struct table *table, size_t column) {
  FOR_EACH (row, table->rows)
    if (cell_in(row, column)[0])
      return true;
  return column == 0;
}

void write_table(struct document *document, const struct table *table) {
  if (table->rows.count == 0)
    return;
  struct table shown = {.caption = table->caption, .keeps_columns = table->keeps_columns};
  while (shown.rows.count < table->rows.count)
    add_cells(&shown, (struct words){0});
  for (size_t column = 0; column < table->header.count; column++) {
    if (!is_shown(table, column))
      continue;
    add_word(&shown.header, table->header.items[column]);
    if (column < table->first_of_words)
      shown.first_of_words++;
    for (size_t r = 0; r < table->rows.count; r++)
      add_word(shown.rows.items[r], cell_in(table->rows.items[r], column));
  }
  if (document->destination == TERMINAL)
    put_terminal_table(&document->lines, &shown);
  else if (document->destination == PAGE)
    put_html_table(&document->lines, &shown);
  else
    put_markdown_table(&document->lines, &shown);
}

void show_plot(struct document *document, const struct problem_entry *problem, const char *kind,
               const char *subject) {
  const struct plot *plot = find_plot(document->plots, problem, kind, subject);
  if (!plot)
    return;
  const char *picture = text("%s.svg", plot->name);
  write_html(document, text("<figure>\n%s</figure>", plot->svg));
  if (document->destination == SUMMARY)
    add_word(&document->lines,
             text("\n![%s](%s)", as_markdown(as_plain(plot->description)), as_address(picture)));
}
