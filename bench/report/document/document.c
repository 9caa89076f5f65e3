// What all forms of output have in common.
#include "bench/report/document/writer.h"

#include "bench/base/console.h"

struct document *new_document(enum destination destination) {
  static const struct writer *const writers[] = {[TERMINAL] = &terminal_writer,
                                                 [NOTE] = &markdown_writer,
                                                 [SUMMARY] = &markdown_writer,
                                                 [PAGE] = &html_writer};
  struct document *document =
      NEW(struct document, .destination = destination, .writer = writers[destination]);
  document->stream = open_memstream(&document->buffer, &document->size);
  if (!document->stream)
    fail("out of memory");
  return document;
}

struct document *new_page(enum destination destination, struct plots plots, const char *style) {
  struct document *document = new_document(destination);
  document->plots = plots;
  document->style = style;
  return document;
}

enum destination destination_of(const struct document *document) {
  return document->destination;
}

bool is_full(const struct document *document) {
  return document->destination == SUMMARY || document->destination == PAGE;
}

static void end_list(struct document *document) {
  if (document->in_list && document->destination == PAGE)
    fputs("</ul>\n", document->stream);
  document->in_list = false;
}

const char *finished_text(struct document *document) {
  end_list(document);
  if (fclose(document->stream) != 0)
    fail("out of memory");
  const char *content = text("%s", document->buffer);
  free(document->buffer);
  if (document->destination == PAGE)
    return finished_page(document, content);
  // In Markdown everything has a blank line above it, which the first thing does not need.
  return document->destination == TERMINAL ? content : content + strspn(content, "\n");
}

void print_document(struct document *document) {
  fputs(finished_text(document), stdout);
  fflush(stdout);
}

void write_heading(struct document *document, int level, const char *content,
                   const char *short_title) {
  end_list(document);
  document->writer->heading(document, level, content, short_title);
}

void write_paragraph(struct document *document, enum tone tone, const char *content) {
  if (!content || !content[0])
    return;
  end_list(document);
  document->writer->paragraph(document, tone, content);
}

void write_point(struct document *document, enum tone tone, const char *title,
                 const char *content) {
  write_paragraph(document, tone, text("%s %s", in_bold(title), content));
}

void write_item(struct document *document, const char *content, const char *id) {
  document->writer->item(document, content, id);
  document->in_list = true;
}

void write_code(struct document *document, const char *lines) {
  if (!lines || !lines[0])
    return;
  const struct words given = lines_of(lines);
  struct words shown = {0};
  FOR_EACH (line, given)
    add_word(&shown, printable(without_tabs(line)));
  end_list(document);
  document->writer->code(document, shown);
}

void write_gap(struct document *document) {
  if (document->destination == TERMINAL)
    fputc('\n', document->stream);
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
  struct table shown = {
      .id = table->id, .caption = table->caption, .keeps_columns = table->keeps_columns};
  while (shown.rows.count < table->rows.count)
    add_cells(&shown, (struct words){0});
  for (size_t column = 0; column < table->header.count; column++) {
    if (!is_shown(table, column))
      continue;
    if (is_flush_left(table, column))
      shown.flush_left |= 1U << shown.header.count;
    add_word(&shown.header, table->header.items[column]);
    for (size_t r = 0; r < table->rows.count; r++)
      add_word(shown.rows.items[r], cell_in(table->rows.items[r], column));
  }
  end_list(document);
  document->writer->table(document, &shown);
}

void write_html(struct document *document, const char *html) {
  if (document->destination != PAGE)
    return;
  end_list(document);
  fprintf(document->stream, "%s\n", html);
}

bool has_plot(const struct document *document, const struct problem_entry *problem,
              const char *kind, const char *subject) {
  return find_plot(document->plots, problem, kind, subject);
}

void show_plot(struct document *document, const struct problem_entry *problem, const char *kind,
               const char *subject, const char *table_id) {
  const struct plot *plot = find_plot(document->plots, problem, kind, subject);
  if (!plot)
    return;
  const char *picture = text("%s.svg", plot->name);
  const char *links = text("%s%s · %s", table_id ? text("%s · ", linked_to(table_id, "Table")) : "",
                           file_link(picture), file_link(text("plots/%s.csv", plot->name)));
  write_html(document,
             text("<figure>\n%s<figcaption>%s</figcaption></figure>", plot->svg, as_html(links)));
  if (document->destination != SUMMARY)
    return;
  end_list(document);
  fprintf(document->stream, "\n![%s](%s)\n", as_markdown(as_plain(plot->description)),
          as_address(picture));
}
