// Marks text up, and turns it into HTML, Markdown or plain text.
#include "bench/report/markup.h"

#include "bench/base/text.h"

#include <string.h>

#define OPEN "\001"
#define CLOSE "\002"

const char *in_bold(const char *content) {
  return text(OPEN "b" CLOSE "%s" OPEN "/b" CLOSE, content);
}

const char *in_small(const char *content) {
  return content[0] ? text(" " OPEN "small" CLOSE "%s" OPEN "/small" CLOSE, content) : "";
}

const char *linked_to(const char *id, const char *content) {
  const size_t longest_unbroken = 24;
  return text(OPEN "a%s href=#%s" CLOSE "%s" OPEN "/a" CLOSE,
              strlen(content) > longest_unbroken ? " class=long" : "", id, content);
}

const char *replaced(const char *string, const char *from, const char *to) {
  size_t count = 0;
  for (const char *at = strstr(string, from); at; at = strstr(at + strlen(from), from))
    count++;
  if (count == 0)
    return string;
  char *const copy = allocate_forever(strlen(string) + count * strlen(to) + 1, 1);
  char *end = copy;
  for (const char *at = strstr(string, from); at; at = strstr(string, from)) {
    end = stpncpy(end, string, (size_t)(at - string));
    end = stpcpy(end, to);
    string = at + strlen(from);
  }
  stpcpy(end, string);
  return copy;
}

const char *as_plain(const char *marked) {
  char *const plain = allocate_forever(strlen(marked) + 1, 1);
  size_t length = 0;
  bool in_tag = false;
  for (const char *at = marked; *at; at++) {
    if (*at == OPEN[0] || *at == CLOSE[0])
      in_tag = *at == OPEN[0];
    else if (!in_tag)
      plain[length++] = *at;
  }
  return plain;
}

const char *as_html(const char *marked) {
  static const char *const swaps[][2] = {{"&", "&amp;"},   {"<", "&lt;"}, {">", "&gt;"},
                                         {"\"", "&quot;"}, {OPEN, "<"},   {CLOSE, ">"}};
  for (size_t i = 0; i < sizeof swaps / sizeof *swaps; i++)
    marked = replaced(marked, swaps[i][0], swaps[i][1]);
  return marked;
}

const char *as_markdown(const char *marked) {
  for (const char *special = "\\[]`*_<>|&#~$@"; *special; special++)
    if (strchr(marked, *special))
      marked = replaced(marked, text("%c", *special), text("\\%c", *special));
  marked = replaced(marked, OPEN "b" CLOSE, "**");
  return as_plain(replaced(marked, OPEN "/b" CLOSE, "**"));
}
