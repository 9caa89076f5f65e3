// Splits a file into words, reads them as numbers, and describes the first mistake.
#include "inputs/reader.h"

#include "inputs/decoder.h"
#include "inputs/memory.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

// A longer word is cut short. A character that is not ASCII is shown as "<U+10FFFF>" at most.
enum { LONGEST_WORD = 24, LONGEST_ESCAPE = 12 };

struct word {
  char text[LONGEST_WORD + LONGEST_ESCAPE +
            sizeof "..."]; // printable ASCII, and empty at the end of the file
  size_t line;
  bool is_number;
  int64_t value;
};

struct reader {
  struct decoder decoder;
  const char *name;
  struct complaint *complaint;
  size_t line;
  int32_t previous;
  struct word word; // the one that comes next
  bool failed;
};

static int32_t next_character(struct reader *reader) {
  const int32_t character = decoder_next(&reader->decoder);
  if (character == '\r' || (character == '\n' && reader->previous != '\r'))
    reader->line++;
  reader->previous = character;
  return character;
}

// Returns false if the character is no digit, or the value would overflow.
static bool append_digit(int64_t *value, int32_t character) {
  const int32_t digit = character - '0';
  if (digit < 0 || digit > 9 || *value > (INT64_MAX - digit) / 10)
    return false;
  *value = *value * 10 + digit;
  return true;
}

// Writes the character as a message would show it, and returns the length of that.
static size_t spell(int32_t character, char *text) {
  if (character <= ' ' || character > '~')
    return (size_t)snprintf(text, LONGEST_ESCAPE, "<U+%04" PRIX32 ">", (uint32_t)character);
  *text = (char)character;
  return 1;
}

// Reads the next word into reader->word.
static void advance(struct reader *reader) {
  int32_t character = next_character(reader);
  while (is_blank(character))
    character = next_character(reader);

  struct word *word = &reader->word;
  // The end of the file is reported at the line of the last word.
  *word = (struct word){.line = character == EOF ? word->line : reader->line};
  const bool negative = character == '-';
  size_t length = 0;
  if (negative) {
    length += spell(character, word->text);
    character = next_character(reader);
  }
  const size_t sign_length = length;
  bool digits_only = true;
  while (character != EOF && !is_blank(character)) {
    if (length >= LONGEST_WORD) {
      memcpy(word->text + length, "...", sizeof "...");
      return;
    }
    if (!append_digit(&word->value, character))
      digits_only = false;
    length += spell(character, word->text + length);
    character = next_character(reader);
  }
  word->is_number = digits_only && length > sign_length;
  if (negative)
    word->value = -word->value;
}

static void complain(struct reader *reader, const struct word *found, const char *expected) {
  char *text = reader->complaint->text;
  const size_t room = sizeof reader->complaint->text;
  if (ferror(reader->decoder.file))
    snprintf(text, room, "%s: cannot read it: %s", reader->name, strerror(errno));
  else if (found->text[0])
    snprintf(text, room, "%s:%zu: found \"%s\", expected %s", reader->name, found->line,
             found->text, expected);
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
  const int64_t value = read_number(reader, limit->least, limit->most, "%s", what);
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

static struct reader open_reader(FILE *file, const char *name, struct complaint *complaint) {
  struct reader reader = {.decoder = decoder_open(file),
                          .name = name,
                          .complaint = complaint,
                          .line = 1,
                          .word.line = 1};
  advance(&reader);
  return reader;
}

static bool has_leftovers(const struct reader *reader) {
  return !reader->failed && (reader->word.text[0] || ferror(reader->decoder.file));
}

void *read_input(const struct format *format, FILE *file, const char *name,
                 struct complaint *complaint) {
  struct reader reader = open_reader(file, name, complaint);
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

bool read_answer(FILE *file, const char *name, int64_t *answer, struct complaint *complaint) {
  struct reader reader = open_reader(file, name, complaint);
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

void *parse_input(const struct format *format, const char *text, const char *name,
                  struct complaint *complaint) {
  char *copy = strdup(text);
  // Some systems refuse to open a buffer of no bytes, so an empty text is read with its final zero.
  const size_t size = text[0] ? strlen(text) : 1;
  FILE *file = copy ? fmemopen(copy, size, "r") : NULL;
  if (!file)
    out_of_memory();
  void *input = read_input(format, file, name, complaint);
  fclose(file);
  free(copy);
  return input;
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
