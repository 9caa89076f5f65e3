// Splits a text into words, reads them as numbers, and describes the first mistake.
#include "inputs/reader.h"

#include "inputs/memory.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

// A longer word is cut short. A control character is shown as "<U+001B>".
enum { LONGEST_WORD = 24, LAST_ASCII = 0x7f };

struct word {
  char text[LONGEST_WORD + sizeof "<U+001B>..."]; // empty at the end of the file
  size_t line;
  bool is_number;
  bool has_non_ascii; // which may look like a digit, or like nothing
  int64_t value;
};

struct reader {
  const char *rest;
  const char *name;
  struct complaint *complaint;
  size_t line;
  struct word word; // the one that comes next
  bool failed;
};

// The bytes in the white space character at `at`, or 0. Text that was copied from a page or a
// document has no-break, wide and zero-width spaces.
static size_t blank_length(const char *at) {
  static const char *const wide_blanks[] = {
      "\u00a0", "\u2000", "\u2001", "\u2002", "\u2003", "\u2004", "\u2005", "\u2006", "\u2007",
      "\u2008", "\u2009", "\u200a", "\u200b", "\u202f", "\u3000", "\ufeff", NULL};
  if ((uint8_t)*at <= LAST_ASCII)
    return *at == ' ' || (*at >= '\t' && *at <= '\r');
  for (const char *const *blank = wide_blanks; *blank; blank++)
    if (strncmp(at, *blank, strlen(*blank)) == 0)
      return strlen(*blank);
  return 0;
}

static void skip_blanks(struct reader *reader) {
  while (blank_length(reader->rest) > 0) {
    if (reader->rest[0] == '\n' || (reader->rest[0] == '\r' && reader->rest[1] != '\n'))
      reader->line++;
    reader->rest += blank_length(reader->rest);
  }
}

// Returns false if the character is no digit, or the value would overflow.
static bool append_digit(int64_t *value, uint8_t character) {
  const int32_t digit = character - '0';
  if (digit < 0 || digit > 9 || *value > (INT64_MAX - digit) / 10)
    return false;
  *value = *value * 10 + digit;
  return true;
}

// Writes the byte as a message would show it, and returns the length of that.
static size_t spell(uint8_t byte, char *text) {
  if (byte < ' ' || byte == LAST_ASCII)
    return (size_t)snprintf(text, sizeof "<U+001B>", "<U+%04X>", (unsigned)byte);
  *text = (char)byte;
  return 1;
}

// Reads the next word into reader->word.
static void advance(struct reader *reader) {
  skip_blanks(reader);
  struct word *word = &reader->word;
  // The end of the file is reported at the line of the last word.
  *word = (struct word){.line = *reader->rest ? reader->line : word->line};
  const bool negative = *reader->rest == '-';
  size_t length = 0;
  if (negative) {
    length += spell('-', word->text);
    reader->rest++;
  }
  const size_t sign_length = length;
  bool digits_only = true;
  for (; *reader->rest && blank_length(reader->rest) == 0; reader->rest++) {
    const uint8_t byte = (uint8_t)*reader->rest;
    if (length >= LONGEST_WORD) {
      memcpy(word->text + length, "...", sizeof "...");
      return;
    }
    if (byte > LAST_ASCII)
      word->has_non_ascii = true;
    if (!append_digit(&word->value, byte))
      digits_only = false;
    length += spell(byte, word->text + length);
  }
  word->is_number = digits_only && length > sign_length;
  if (negative)
    word->value = -word->value;
}

static void complain(struct reader *reader, const struct word *found, const char *expected) {
  char *text = reader->complaint->text;
  const size_t room = sizeof reader->complaint->text;
  if (found->text[0])
    snprintf(text, room, "%s:%zu: found \"%s\"%s, expected %s", reader->name, found->line,
             found->text, found->has_non_ascii ? " (not all ASCII)" : "", expected);
  else
    snprintf(text, room, "%s:%zu: found the end of the file, expected %s", reader->name,
             found->line, expected);
  reader->failed = true;
}

int64_t read_number(struct reader *reader, int64_t least, int64_t most, const char *what, ...) {
  if (reader->failed)
    return least;
  const int64_t value = reader->word.value;
  if (reader->word.is_number && value >= least && value <= most) {
    advance(reader);
    return value;
  }
  char name[128];
  va_list arguments;
  va_start(arguments, what);
  vsnprintf(name, sizeof name, what, arguments);
  va_end(arguments);
  char expected[256];
  if (least == most)
    snprintf(expected, sizeof expected, "%" PRId64 " for %s", least, name);
  else
    snprintf(expected, sizeof expected, "%" PRId64 " to %" PRId64 " for %s", least, most, name);
  complain(reader, &reader->word, expected);
  return least;
}

int64_t read_within(struct reader *reader, const struct limit *limit, const char *what) {
  const struct word word = reader->word;
  const struct limit range = completed_limit(*limit);
  const int64_t value = read_number(reader, range.least, range.most, "%s", what);
  if (limit->odd && value % 2 == 0) {
    char expected[256];
    snprintf(expected, sizeof expected, "an odd number for %s", what);
    complain(reader, &word, expected);
  }
  return value;
}

bool reader_failed(const struct reader *reader) {
  return reader->failed;
}

static struct reader open_reader(const char *text, const char *name, struct complaint *complaint) {
  struct reader reader = {
      .rest = text, .name = name, .complaint = complaint, .line = 1, .word.line = 1};
  advance(&reader);
  return reader;
}

static bool has_leftovers(const struct reader *reader) {
  return !reader->failed && reader->word.text[0];
}

void *parse_input(const struct format *format, const char *text, const char *name,
                  struct complaint *complaint) {
  struct reader reader = open_reader(text, name, complaint);
  void *input = format->read(&reader);
  if (has_leftovers(&reader)) {
    const struct word leftover = reader.word;
    free(format->read(&reader));
    complain(&reader, &leftover,
             reader.failed ? "the end of the file: the input is complete before it"
                           : "the end of the file: what is left over looks like a second input");
  }
  if (!reader.failed)
    return input;
  free(input);
  return NULL;
}

bool parse_answer(const char *text, const char *name, int64_t *answer,
                  struct complaint *complaint) {
  struct reader reader = open_reader(text, name, complaint);
  *answer = reader.word.value;
  if (!reader.word.is_number) {
    complain(&reader, &reader.word, "a whole number for the answer");
    return false;
  }
  advance(&reader);
  if (has_leftovers(&reader))
    complain(&reader, &reader.word, "the end of the file after the answer");
  return !reader.failed;
}

char *written_input(const struct format *format, const void *input) {
  char *text = NULL;
  size_t size = 0;
  FILE *file = open_memstream(&text, &size);
  if (file)
    format->write(input, file);
  if (!file || ferror(file) || fclose(file) != 0 || !text)
    out_of_memory();
  return text;
}
