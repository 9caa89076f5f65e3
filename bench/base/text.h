// Strings and small records that live until the program ends, so that nobody has to own them.
#pragma once

#include "bench/base/list.h"
#include "inputs/format.h"

#include <stdarg.h>

__attribute__((format(printf, 1, 2))) char *text(const char *format, ...);
__attribute__((format(printf, 1, 0))) char *text_from(const char *format, va_list arguments);

// The input as the judge would give it.
const char *input_text(const struct format *format, const void *input);
// Quoted if need be, so that a shell takes it as one word.
const char *shell_word(const char *word);
// As the C library reads UTF-8, whatever the user's locale is.
struct character {
  int32_t code;  // the code point, or -1 for a byte that is not UTF-8
  size_t length; // in bytes
  int width;     // in terminal columns; 1 if unknown
};
struct character first_character(const char *string);
// With '?' for every control character and every byte that is not UTF-8.
const char *printable(const char *string);
bool starts_with(const char *string, const char *start);
bool ends_with(const char *string, const char *end);
const char *base_name(const char *path);
const char *folder_of(const char *path);
const char *first_line(const char *lines);
const char *replaced(const char *string, const char *from, const char *to); // everywhere
// Adds an item, with a comma, to a list that starts as NULL.
const char *listed(const char *list, const char *item);

enum unit { NANOSECONDS, ITEMS, BYTES };
const char *three_digits(double value);           // "1.23", "12.3", "123", "1234"
const char *scaled(double value, enum unit unit); // "1.23 ms"
double unit_size(double value, enum unit unit);   // what scaled() divides by: 1e6 for that

struct words {
  LIST_OF(const char *);
};

// A list written out in the code. It is valid only until the end of the enclosing block.
#define WORDS(...)                                                                                 \
  ((struct words){.items = (const char *[]){__VA_ARGS__},                                          \
                  .count = sizeof((const char *[]){__VA_ARGS__}) / sizeof(const char *)})

void add_word(struct words *words, const char *word);
struct words joined_words(struct words first, struct words second); // a new list
struct words lines_of(const char *string);                          // without their LF or CR LF
// The wanted name, with a number after it if `taken` has it, in upper or lower case: some file
// systems do not tell those apart. It is added to `taken`.
const char *take_name(struct words *taken, const char *wanted);
bool words_contain(struct words words, const char *word);
const char *joined_by(struct words words, const char *separator);
