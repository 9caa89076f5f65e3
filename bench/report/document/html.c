// A document as one page of HTML, which has no script and needs no network.
#include "bench/report/document/writer.h"

static const char *const tone_classes[TONE_COUNT] = {[STRONG] = "lead",
                                                     [MUTED] = "muted",
                                                     [GOOD] = "good",
                                                     [DOUBTFUL] = "alert",
                                                     [BAD] = "alert alarm"};

static const char *escaped(const char *plain) {
  static const char *const swaps[][2] = {
      {"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}};
  for (size_t i = 0; i < sizeof swaps / sizeof *swaps; i++)
    plain = replaced(plain, swaps[i][0], swaps[i][1]);
  return plain;
}

static const char *attribute(const char *name, const char *value) {
  return value ? text(" %s=\"%s\"", name, escaped(as_plain(value))) : "";
}

static const char *enclosed(const struct span *span) {
  if (span->kind == ASIDE)
    return text("<small>%s</small>", span->content);
  if (span->kind == CODE)
    return text("<code>%s</code>", escaped(span->content));
  if (span->tone == STRONG || span->tone == BAD)
    return text("<b%s>%s</b>", span->tone == BAD ? " class=bad" : "", span->content);
  return span->tone == MUTED ? text("<span class=faint>%s</span>", span->content) : span->content;
}

static const char *linked(const struct span *span) {
  if (span->kind != PAGE_LINK)
    return enclosed(span);
  return text("<a%s>%s</a>", attribute("href", text("#%s", span->target)), span->content);
}

const char *as_html(const char *string) {
  return rendered(string, &(struct lettering){.escape = escaped, .enclose = linked});
}

// A table is often pasted elsewhere, where its links would lead to the author's disk.
static const char *table_part(const char *tag, const char *attributes, const char *content) {
  const struct lettering unlinked = {.escape = escaped, .enclose = enclosed};
  return text("<%s%s>%s</%s>", tag, attributes, rendered(content, &unlinked), tag);
}

static const char *element(const char *tag, const char *attributes, const char *content) {
  return text("<%s%s>%s</%s>", tag, attributes, as_html(content), tag);
}

// Returns the attribute that the contents link to.
static const char *listed_in_contents(struct document *document, const char *short_title,
                                      bool is_main) {
  if (!short_title)
    return "";
  const char *id = text("s%zu", document->contents.count + 1);
  add_word(&document->contents, element(is_main ? "b" : "i", "", linked_to(id, short_title)));
  return attribute("id", id);
}

void write_html(struct document *document, const char *html) {
  if (document->destination == PAGE)
    add_word(&document->lines, html);
}

void put_html_heading(struct document *document, int level, const char *content,
                      const char *short_title) {
  if (level == 1)
    document->title = content;
  else
    write_html(document, element(text("h%d", level),
                                 listed_in_contents(document, short_title, level == 2), content));
}

const char *html_paragraph(enum tone tone, const char *content) {
  return element("p", attribute("class", tone_classes[tone]), content);
}

static const char *alignment(const struct table *table, size_t column) {
  return column > 0 && is_flush_left(table, column) ? " class=left" : "";
}

void put_html_table(struct words *lines, const struct table *table) {
  const char *row = "<thead>\n<tr>";
  for (size_t column = 0; column < table->header.count; column++)
    row =
        text("%s%s", row, table_part("th", alignment(table, column), table->header.items[column]));
  add_word(lines, text("<table%s>%s%s<tbody>", table->keeps_columns ? " class=short" : "",
                       table->caption ? table_part("caption", "", table->caption) : "", row));
  FOR_EACH (cells, table->rows) {
    row = text("<tr>%s", table_part("th", "", cells->items[0]));
    // Each cell carries its column's name, for screens that are too narrow for columns.
    for (size_t column = 1; column < cells->count; column++) {
      const char *attributes = text("%s%s", alignment(table, column),
                                    attribute("data-name", table->header.items[column]));
      row = text("%s%s", row, table_part("td", attributes, cells->items[column]));
    }
    add_word(lines, row);
  }
  add_word(lines, "</table>");
}

void open_block(struct document *document, const char *class, const char *id) {
  write_html(document, text("<div%s%s>", attribute("class", class), attribute("id", id)));
}

void close_block(struct document *document) {
  write_html(document, "</div>");
}

void open_fold(struct document *document, const char *title, const char *class,
               const char *short_title) {
  if (document->destination != PAGE) {
    write_heading(document, 4, title, NULL);
    return;
  }
  write_html(document,
             text("<details%s>%s<div%s>", attribute("class", class), element("summary", "", title),
                  listed_in_contents(document, short_title, false)));
}

void close_fold(struct document *document) {
  write_html(document, "</div></details>");
}

const char *finished_page(const struct document *document, const char *body) {
  const char *title = as_html(document->title);
  return text("<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n"
              "<title>%s · gridbench</title>\n"
              "<meta name=viewport content=\"width=device-width, initial-scale=1\">\n"
              "<style>\n%s</style>\n<main id=top>\n<h1>%s</h1>\n"
              "<nav aria-label=Contents>\n%s\n</nav>\n%s"
              "<a class=to-top href=#top aria-label=\"Back to the top\">↑ Top</a>\n"
              "</main>\n</html>\n",
              title, document->style, title, joined_by(document->contents, "\n"), body);
}
