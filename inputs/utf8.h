// UTF-8, as the C library reads it, whatever the user's locale is.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { UTF8_LONGEST = 4 }; // bytes in one character

struct utf8_character {
  int32_t code;  // the code point, or -1 if the bytes are not UTF-8
  size_t length; // in bytes; 1 if they are not UTF-8
  int width;     // in terminal columns; 1 if unknown
};

// The first character of `count` bytes. `count` must be at least 1.
struct utf8_character utf8_first(const char *bytes, size_t count);
