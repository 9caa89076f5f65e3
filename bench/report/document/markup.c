// Marks text up, and has a writer turn the marks into its own.
#include "bench/report/document/markup.h"

#include "bench/report/document/writer.h"

#include <ctype.h>

// A marked part is OPEN, its kind, its target, BODY, its content and CLOSE.
#define OPEN "\001"
#define BODY "\002"
#define CLOSE "\003"

static const char *marked(enum span_kind kind, const char *target, const char *content) {
  if (!content[0])
    return "";
  return text(OPEN "%c%s" BODY "%s" CLOSE, 'a' + kind, printable(target), content);
}

const char *in_tone(enum tone tone, const char *content) {
  return tone == PLAIN ? content : marked(TONED, text("%d", tone), content);
}

const char *in_bold(const char *content) {
  return in_tone(STRONG, content);
}

const char *in_small(const char *content) {
  return content[0] ? text(" %s", marked(ASIDE, "", content)) : "";
}

const char *in_code(const char *content) {
  return marked(CODE, "", printable(content));
}

const char *linked_to(const char *id, const char *content) {
  return marked(PAGE_LINK, id, content);
}

const char *as_address(const char *path) {
  const char *address = "";
  for (const char *at = path; *at; at++) {
    const unsigned char byte = (unsigned char)*at;
    const bool is_safe = isalnum(byte) || strchr("-_.~", byte) || (byte == '/' && at > path);
    address = is_safe ? text("%s%c", address, byte) : text("%s%%%02X", address, byte);
  }
  return address;
}

// Reads the start of a marked part, and returns its length. Users' text may hold an OPEN too, so
// this is 0 unless the functions above could have written it.
static size_t read_opening(const char *at, struct span *span) {
  if (at[0] != OPEN[0] || at[1] < 'a' || at[1] >= 'a' + SPAN_KIND_COUNT)
    return 0;
  const size_t length = strcspn(at + 2, OPEN BODY CLOSE);
  *span = (struct span){.kind = (enum span_kind)(at[1] - 'a'),
                        .target = printable(text("%.*s", (int)length, at + 2)),
                        .content = ""};
  if (span->kind == TONED && at[2] > '0' && at[2] < '0' + TONE_COUNT)
    span->tone = (enum tone)(at[2] - '0');
  return at[2 + length] == BODY[0] ? length + 3 : 0;
}

const char *rendered(const char *string, const struct lettering *lettering) {
  enum { DEEPEST = 8 };
  struct span open[DEEPEST + 1] = {{.kind = TONED, .content = ""}};
  size_t depth = 0;
  while (*string || depth > 0) {
    struct span *inner = &open[depth];
    size_t length = depth < DEEPEST ? read_opening(string, inner + 1) : 0;
    if (length > 0) {
      depth++;
    } else if (depth > 0 && (*string == CLOSE[0] || !*string)) {
      depth--;
      open[depth].content = text("%s%s", open[depth].content, lettering->enclose(inner));
      length = *string ? 1 : 0;
    } else {
      length = 1 + strcspn(string + 1, OPEN CLOSE);
      const char *plain = printable(text("%.*s", (int)length, string));
      if (lettering->escape && inner->kind != CODE)
        plain = lettering->escape(plain);
      inner->content = text("%s%s", inner->content, plain);
    }
    string += length;
  }
  return open[0].content;
}

static const char *content_of(const struct span *span) {
  return span->content;
}

const char *as_plain(const char *string) {
  return rendered(string, &(struct lettering){.enclose = content_of});
}

const char *without_tabs(const char *code) {
  return replaced(code, "\t", "    ");
}
