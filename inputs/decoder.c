#include "inputs/decoder.h"

enum { REPLACEMENT = 0xfffd };

static int next_byte(struct decoder *decoder) {
  return decoder->ahead_count ? decoder->ahead[--decoder->ahead_count]
                              : getc_unlocked(decoder->file);
}

struct decoder decoder_open(FILE *file) {
  const int first = getc(file);
  const int second = getc(file);
  struct decoder decoder = {file, BYTES, {second, first}, 2};
  // Without a byte order mark, UTF-16 shows by the zero half of its first character.
  if ((first == 0xff && second == 0xfe) || (first > 0 && second == 0))
    decoder.encoding = UTF16_LITTLE;
  if ((first == 0xfe && second == 0xff) || (first == 0 && second > 0))
    decoder.encoding = UTF16_BIG;
  return decoder;
}

static int32_t finish_utf8(struct decoder *decoder, int lead) {
  const int followers = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
  int32_t character = lead & (0x3f >> followers);
  for (int i = 0; i < followers; i++) {
    const int byte = next_byte(decoder);
    if ((byte & 0xc0) != 0x80) {
      decoder->ahead[decoder->ahead_count++] = byte;
      return lead;
    }
    character = character << 6 | (byte & 0x3f);
  }
  return character < 0x80 ? REPLACEMENT : character;
}

int32_t decoder_next(struct decoder *decoder) {
  const int first = next_byte(decoder);
  if (first == EOF)
    return EOF;
  if (decoder->encoding == BYTES)
    return first < 0xc2 || first > 0xf4 ? first : finish_utf8(decoder, first);
  const int second = next_byte(decoder);
  if (second == EOF)
    return REPLACEMENT;
  return decoder->encoding == UTF16_LITTLE ? second << 8 | first : first << 8 | second;
}

bool is_blank(int32_t character) {
  if (character < 0x80)
    return character == ' ' || (character >= '\t' && character <= '\r');
  return character == 0xa0 || (character >= 0x2000 && character <= 0x200b) || character == 0x202f ||
         character == 0x3000 || character == 0xfeff;
}
