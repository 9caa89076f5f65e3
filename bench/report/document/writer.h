// What the files of this folder share. terminal.c, markdown.c and html.c each write one form.
#pragma once

#include "bench/report/document/document.h"

enum span_kind { TONED, ASIDE, CODE, PAGE_LINK, SPAN_KIND_COUNT };

// A marked part of a line.
struct span {
  enum span_kind kind;
  enum tone tone;      // of TONED
  const char *target;  // of a link
  const char *content; // it has been rendered, except in CODE
};

struct lettering {
  const char *(*escape)(const char *plain); // may be NULL
  const char *(*enclose)(const struct span *span);
};
const char *rendered(const char *string, const struct lettering *lettering);

static inline bool is_flush_left(const struct table *table, size_t column) {
  return column == 0 || (table->first_of_words > 0 && column >= table->first_of_words);
}

// These add to a document's lines. A table has a text for every cell.
void put_terminal_paragraph(struct words *lines, enum tone tone, const char *content);
void put_terminal_table(struct words *lines, const struct table *table);
void put_markdown_table(struct words *lines, const struct table *table);
void put_html_table(struct words *lines, const struct table *table);
void put_html_heading(struct document *document, int level, const char *content,
                      const char *short_title);

const char *as_markdown(const char *string);
const char *html_paragraph(enum tone tone, const char *content);
// The whole page, around the body that the document's lines make.
const char *finished_page(const struct document *document, const char *body);
