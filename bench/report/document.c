// The page and summary.md, element by element.
#include "bench/report/document.h"

#include "bench/base/console.h"
#include "bench/base/files.h"

#include <stdlib.h>
#include <string.h>

// Text that grows in memory.
struct buffer {
  FILE *stream;
  char *content;
  size_t size;
};

enum open_element { NOTHING_OPEN, IN_LIST, IN_TABLE };

static struct {
  const char *folder;
  struct buffer html, markdown;
  const char *contents;
  size_t contents_offset, section_count;
  enum open_element open;
  struct words header; // of the open table
} document;

static void open_buffer(struct buffer *buffer) {
  buffer->stream = open_memstream(&buffer->content, &buffer->size);
  if (!buffer->stream)
    fail("out of memory");
}

static const char *close_buffer(struct buffer *buffer) {
  if (fclose(buffer->stream) != 0)
    fail("out of memory");
  const char *content = text("%s", buffer->content);
  free(buffer->content);
  return content;
}

void write_html(const char *html) {
  static const char *const endings[] = {
      [NOTHING_OPEN] = "", [IN_LIST] = "</ul>", [IN_TABLE] = "</table>"};
  fprintf(document.html.stream, "%s%s\n", endings[document.open], html);
  document.open = NOTHING_OPEN;
}

static void write_markdown(const char *line) {
  fprintf(document.markdown.stream, "%s\n", line);
}

static const char *attribute(const char *name, const char *value) {
  return value ? text(" %s=\"%s\"", name, as_html(as_plain(value))) : "";
}

static const char *element(const char *tag, const char *attributes, const char *content) {
  return text("<%s%s>%s</%s>", tag, attributes, as_html(content), tag);
}

void start_document(const char *folder, const char *title) {
  document.folder = folder;
  document.contents = "";
  open_buffer(&document.html);
  open_buffer(&document.markdown);
  write_html("<!doctype html>\n<html lang=en>\n<meta charset=utf-8>");
  write_html(element("title", "", text("%s · gridbench", title)));
  write_html("<meta name=viewport content=\"width=device-width, initial-scale=1\">");
  write_html(text("<style>\n%s</style>\n<main id=top>",
                  read_file(text("%s/scripts/report/page.css", source_root()), NULL)));
  write_heading(1, title, NULL);
}

void finish_document(void) {
  write_html(
      "<a class=to-top href=#top aria-label=\"Back to the top\">↑ Top</a>\n</main>\n</html>");
  const char *html = close_buffer(&document.html);
  write_file(text("%s/index.html", document.folder),
             text("%.*s<nav aria-label=Contents>\n%s</nav>\n%s", (int)document.contents_offset,
                  html, document.contents, html + document.contents_offset));
  write_file(text("%s/summary.md", document.folder), close_buffer(&document.markdown));
}

void write_contents(void) {
  fflush(document.html.stream);
  document.contents_offset = document.html.size;
}

// Returns the attribute that the contents link to.
static const char *listed_in_contents(const char *short_title, bool is_main) {
  if (!short_title)
    return "";
  const char *id = text("s%zu", ++document.section_count);
  document.contents = text("%s%s\n", document.contents,
                           element(is_main ? "b" : "i", "", linked_to(id, short_title)));
  return attribute("id", id);
}

void write_heading(int level, const char *content, const char *short_title) {
  write_html(element(text("h%d", level), listed_in_contents(short_title, level <= 2), content));
  write_markdown(text("\n%.*s %s", level, "#####", as_markdown(content)));
}

void write_paragraph(const char *content, const char *class) {
  if (!content[0])
    return;
  const bool is_alert = class && strstr(class, "alert");
  write_html(element("p", attribute("class", class), content));
  write_markdown(text("\n%s%s", is_alert ? "> " : "", as_markdown(content)));
}

void write_item(const char *content, const char *id) {
  if (document.open != IN_LIST) {
    write_html("<ul>");
    write_markdown("");
    document.open = IN_LIST;
  }
  fprintf(document.html.stream, "%s\n", element("li", attribute("id", id), content));
  write_markdown(text("- %s", as_markdown(content)));
}

void write_code(const char *lines) {
  const struct words each = lines_of(lines);
  const char *html = "";
  write_markdown("");
  for (size_t i = 0; i < each.count; i++) {
    const char *line = printable(each.items[i]);
    html = text("%s\n%s", html, line);
    write_markdown(text("    %s", line));
  }
  write_html(element("pre", "", html));
}

void write_web_link(const char *title, const char *address) {
  const bool is_web = strncmp(address, "https://", strlen("https://")) == 0 ||
                      strncmp(address, "http://", strlen("http://")) == 0;
  if (!is_web || strpbrk(address, " <>")) {
    write_paragraph(text("%s: %s", title, address), "muted");
    return;
  }
  write_html(text("<p class=away>%s</p>", element("a", attribute("href", address), title)));
  write_markdown(text("\n[%s](<%s>)", as_markdown(title), address));
}

void write_figure(const struct figure *figure, const char *table_id) {
  if (!figure)
    return;
  const char *svg = read_file(text("%s/%s.svg", document.folder, figure->name), NULL);
  const char *link = table_id ? text("%s · ", linked_to(table_id, "Table")) : "";
  write_html(text("<figure>\n%s%s</figure>", svg,
                  element("figcaption", "", text("%splots/%s.csv", link, figure->name))));
  write_markdown(text("\n![%s](%s.svg)", as_markdown(figure->description), figure->name));
}

static void write_markdown_row(struct words cells) {
  for (size_t i = 0; i < document.header.count; i++)
    fprintf(document.markdown.stream, "| %s ", i < cells.count ? as_markdown(cells.items[i]) : "");
  write_markdown("|");
}

void start_table(const char *id, const char *caption, struct words header) {
  document.header = joined_words((struct words){0}, header);
  write_html(text("<table%s>%s<thead>", attribute("id", id), element("caption", "", caption)));
  fputs("<tr>", document.html.stream);
  for (size_t i = 0; i < header.count; i++)
    fputs(element("th", "", header.items[i]), document.html.stream);
  write_html("<tbody>");
  document.open = IN_TABLE;

  write_markdown(text("\n%s:\n", as_markdown(caption)));
  write_markdown_row(header);
  for (size_t i = 0; i < header.count; i++)
    fputs(i ? "|--:" : "|---", document.markdown.stream);
  write_markdown("|");
}

// Each cell carries its column's name, for screens that are too narrow for columns.
void write_row(struct words cells) {
  fprintf(document.html.stream, "<tr>%s", element("th", "", cells.items[0]));
  for (size_t i = 1; i < document.header.count; i++)
    fputs(element("td", attribute("data-name", document.header.items[i]),
                  i < cells.count ? cells.items[i] : ""),
          document.html.stream);
  fputs("\n", document.html.stream);
  write_markdown_row(cells);
}

void open_block(const char *class, const char *id) {
  write_html(text("<div%s%s>", attribute("class", class), attribute("id", id)));
}

void close_block(void) {
  write_html("</div>");
}

void open_fold(const char *title, const char *class, const char *short_title) {
  write_html(text("<details%s>%s<div%s>", attribute("class", class), element("summary", "", title),
                  listed_in_contents(short_title, false)));
  write_markdown(text("\n#### %s", as_markdown(title)));
}

void close_fold(void) {
  write_html("</div></details>");
}
