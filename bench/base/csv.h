// Writes CSV: RFC 4180, in UTF-8 and the C locale, with each record on one line.
#pragma once

#include <stdbool.h>
#include <stdio.h>

// The first characters of a text that get an apostrophe in front.
#define CSV_GUARDED_STARTS "=+-@'"

// In place of a number of decimals: ten significant digits, without trailing zeros.
enum { TEN_DIGITS = -1 };

struct csv {
  FILE *file;
  bool in_record;
};

// Text that a spreadsheet would take for a formula gets an apostrophe in front, and so does text
// that starts with one, so that a reader can always take it off again. A control character or a
// byte that is not UTF-8 becomes '?'. NULL is an empty cell.
void csv_text(struct csv *csv, const char *value);
// NAN is an empty cell.
void csv_number(struct csv *csv, double value, int decimals);
// For what is known to need neither quotes nor an apostrophe, such as a whole number.
__attribute__((format(printf, 2, 3))) void csv_plain(struct csv *csv, const char *format, ...);
void csv_end_record(struct csv *csv);
