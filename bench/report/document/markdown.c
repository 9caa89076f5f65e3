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
  if (span->kind == CODE)
    return as_code(span->content);
  const bool stands_out = span->tone == STRONG || span->tone == BAD;
  return stands_out ? text("**%s**", replaced(span->content, "**", "")) : span->content;
}

const char *as_markdown(const char *string) {
  return rendered(string, &(struct lettering){.escape = escaped, .enclose = enclosed});
}

static void put_row(struct words *lines, struct words cells) {
  const char *line = "|";
  FOR_EACH (cell, cells)
    line = text("%s %s |", line, as_markdown(cell));
  add_word(lines, line);
}

void put_markdown_table(struct words *lines, const struct table *table) {
  add_word(lines, table->caption ? text("\n%s:\n", as_markdown(table->caption)) : "");
  put_row(lines, table->header);
  const char *rule = "|";
  for (size_t column = 0; column < table->header.count; column++)
    rule = text("%s%s|", rule, is_flush_left(table, column) ? "---" : "--:");
  add_word(lines, rule);
  FOR_EACH (row, table->rows)
    put_row(lines, *row);
}
