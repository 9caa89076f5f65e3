// Turns a file's bytes into characters.
#include "inputs/decoder.h"

#include <string.h>

enum {
  LAST_ASCII = 0x7f,
  NO_BREAK_SPACE = 0xa0,
  EN_QUAD = 0x2000, // the first of a range of spaces, which ends with the next
  ZERO_WIDTH_SPACE = 0x200b,
  NARROW_NO_BREAK_SPACE = 0x202f,
  IDEOGRAPHIC_SPACE = 0x3000,
  BYTE_ORDER_MARK = 0xfeff,
  REPLACEMENT = 0xfffd,
};

// Reads until `count` bytes are ahead, or the file ends.
static void look_ahead(struct decoder *decoder, size_t count) {
  while (decoder->ahead_count < count) {
    const int byte = getc_unlocked(decoder->file);
    if (byte == EOF)
      return;
    decoder->ahead[decoder->ahead_count++] = (char)byte;
  }
}

static void consume(struct decoder *decoder, size_t count) {
  decoder->ahead_count -= count;
  if (decoder->ahead_count > 0)
    memmove(decoder->ahead, decoder->ahead + count, decoder->ahead_count);
}

struct decoder decoder_open(FILE *file) {
  struct decoder decoder = {.file = file, .encoding = BYTES};
  look_ahead(&decoder, 2);
  if (decoder.ahead_count < 2)
    return decoder;
  const uint8_t first = (uint8_t)decoder.ahead[0];
  const uint8_t second = (uint8_t)decoder.ahead[1];
  // Without a byte order mark, UTF-16 shows by the zero half of its first character.
  if ((first == 0xff && second == 0xfe) || (first > 0 && second == 0))
    decoder.encoding = UTF16_LITTLE;
  if ((first == 0xfe && second == 0xff) || (first == 0 && second > 0))
    decoder.encoding = UTF16_BIG;
  return decoder;
}

static int32_t next_utf8(struct decoder *decoder) {
  const uint8_t first = (uint8_t)decoder->ahead[0];
  if (first <= LAST_ASCII) {
    consume(decoder, 1);
    return first;
  }
  look_ahead(decoder, UTF8_LONGEST);
  const struct utf8_character character = utf8_first(decoder->ahead, decoder->ahead_count);
  consume(decoder, character.length);
  return character.code < 0 ? first : character.code;
}

static int32_t next_utf16(struct decoder *decoder) {
  look_ahead(decoder, 2);
  if (decoder->ahead_count < 2) {
    decoder->ahead_count = 0;
    return REPLACEMENT;
  }
  const uint8_t first = (uint8_t)decoder->ahead[0];
  const uint8_t second = (uint8_t)decoder->ahead[1];
  consume(decoder, 2);
  return decoder->encoding == UTF16_LITTLE ? second << 8 | first : first << 8 | second;
}

int32_t decoder_next(struct decoder *decoder) {
  look_ahead(decoder, 1);
  if (decoder->ahead_count == 0)
    return EOF;
  return decoder->encoding == BYTES ? next_utf8(decoder) : next_utf16(decoder);
}

bool is_blank(int32_t character) {
  if (character <= LAST_ASCII)
    return character == ' ' || (character >= '\t' && character <= '\r');
  return character == NO_BREAK_SPACE || (character >= EN_QUAD && character <= ZERO_WIDTH_SPACE) ||
         character == NARROW_NO_BREAK_SPACE || character == IDEOGRAPHIC_SPACE ||
         character == BYTE_ORDER_MARK;
}
