// Turns a file into characters, whether it is UTF-8, UTF-16 or a legacy code page.
#pragma once

#include "inputs/utf8.h"

#include <stdbool.h>
#include <stdio.h>

struct decoder {
  FILE *file;
  enum { BYTES, UTF16_LITTLE, UTF16_BIG } encoding;
  char ahead[UTF8_LONGEST]; // bytes that have been read but not yet decoded, in order
  size_t ahead_count;
};

struct decoder decoder_open(FILE *file);

// The next code point, or EOF. A byte that is not UTF-8 stands for itself, as in Latin-1.
int32_t decoder_next(struct decoder *decoder);

// White space in the wide sense: also no-break and zero-width spaces, and the byte order mark.
bool is_blank(int32_t character);
