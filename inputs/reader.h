// Reads whole numbers from a text in UTF-8, and explains the first thing that is wrong with it.
// After a failure nothing more is read, so a format needs no check after each number.
#pragma once

#include "inputs/format.h"

// An error message, of the form "NAME:LINE: found ..., expected ...".
struct complaint {
  char text[4096];
};

// One whole input, or NULL with a complaint.
void *parse_input(const struct format *format, const char *text, const char *name,
                  struct complaint *complaint);

// A text that holds one number and nothing else.
bool parse_answer(const char *text, const char *name, int64_t *answer, struct complaint *complaint);

// For a format's `read`. `what` names the number in a complaint. Gives `least` after a failure.
__attribute__((format(printf, 4, 5))) int64_t read_number(struct reader *reader, int64_t least,
                                                          int64_t most, const char *what, ...);
int64_t read_within(struct reader *reader, const struct limit *limit, const char *what);
bool reader_failed(const struct reader *reader);

// The input as the judge would give it. The caller frees it.
char *written_input(const struct format *format, const void *input);
