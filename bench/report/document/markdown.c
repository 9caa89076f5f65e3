// A document as Markdown, with GitHub's tables.
#include "bench/report/document/writer.h"

static const char *escaped(const char *plain) {
  for (const char *special = "\\[]`*_<>|&#~$@"; *special; special++)
    if (strchr(plain, *special))
      plain = replaced(plain, text("%c", *special), text("\\%c", *special));
  return plain;
}

static const char *as_code(const char *content) {
  const char *fence = "`";
  while (strstr(content, fence))
    fence = text("%s`", fence);
  const char *space = fence[1] ? " " : "";
  return text("%s%s%s%s%s", fence, space, content, space, fence);
}

static const char *enclosed(const struct span *span) {
  switch (span->kind) {
  case CODE: return as_code(span->content);
  case FILE_LINK: return text("[%s](%s)", span->content, as_address(span->target));
  case WEB_LINK: return text("[%s](<%s>)", span->content, span->target);
  default: break;
  }
  const bool stands_out = span->tone == STRONG || span->tone == BAD;
  return stands_out ? text("**%s**", replaced(span->content, "**", "")) : span->content;
}

const char *as_markdown(const char *string) {
  return rendered(string, &(struct lettering){.escape = escaped, .enclose = enclosed});
}

static void put_heading(struct document *document, int level, const char *content,
                        const char *short_title) {
  (void)short_title;
  fprintf(document->stream, "\n%.*s %s\n", level, "######", as_markdown(content));
}

static void put_paragraph(struct document *document, enum tone tone, const char *content) {
  fprintf(document->stream, "\n%s%s\n", tone == DOUBTFUL || tone == BAD ? "> " : "",
          as_markdown(content));
}

static void put_item(struct document *document, const char *content, const char *id) {
  (void)id;
  fprintf(document->stream, "%s- %s\n", document->in_list ? "" : "\n", as_markdown(content));
}

static void put_code(struct document *document, struct words lines) {
  fputc('\n', document->stream);
  FOR_EACH (line, lines)
    fprintf(document->stream, "%s%s\n", line[0] ? "    " : "", line);
}

static void put_row(struct document *document, struct words cells) {
  FOR_EACH (cell, cells)
    fprintf(document->stream, "| %s ", as_markdown(cell));
  fputs("|\n", document->stream);
}

static void put_table(struct document *document, const struct table *table) {
  if (table->caption)
    fprintf(document->stream, "\n%s:\n", as_markdown(table->caption));
  fputc('\n', document->stream);
  put_row(document, table->header);
  for (size_t column = 0; column < table->header.count; column++)
    fputs(is_flush_left(table, column) ? "|---" : "|--:", document->stream);
  fputs("|\n", document->stream);
  FOR_EACH (row, table->rows)
    put_row(document, *row);
}

const struct writer markdown_writer = {.heading = put_heading,
                                       .paragraph = put_paragraph,
                                       .item = put_item,
                                       .code = put_code,
                                       .table = put_table};
