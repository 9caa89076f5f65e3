// What the files of this folder share. A writer is one form of output.
#pragma once

#include "bench/report/document/document.h"

#include <stdio.h>

enum span_kind { TONED, ASIDE, CODE, PAGE_LINK, FILE_LINK, WEB_LINK, SPAN_KIND_COUNT };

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

// A writer gets only what is not empty, and tables that have a text for every cell.
struct writer {
  void (*heading)(struct document *document, int level, const char *content,
                  const char *short_title);
  void (*paragraph)(struct document *document, enum tone tone, const char *content);
  void (*item)(struct document *document, const char *content, const char *id);
  void (*code)(struct document *document, struct words lines);
  void (*table)(struct document *document, const struct table *table);
};
extern const struct writer terminal_writer, markdown_writer, html_writer;

struct document {
  enum destination destination;
  const struct writer *writer;
  FILE *stream;
  char *buffer; // of the stream
  size_t size;
  bool in_list;
  struct plots plots;
  const char *style;
  struct words contents; // HTML for each entry
  size_t contents_offset;
};

static inline bool is_flush_left(const struct table *table, size_t column) {
  return column == 0 || (column < 8 * sizeof table->flush_left && table->flush_left >> column & 1);
}

const char *as_markdown(const char *string);
// The end of the page, with its contents put in their place.
const char *finished_page(const struct document *document, const char *html);
