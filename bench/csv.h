// RFC 4180. A row is written cell by cell, and nothing is in any locale but C's.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

struct csv {
  FILE *file;
  bool in_row;
};

// Text that a spreadsheet would take for a formula gets an apostrophe in front, and so does text
// that starts with one, so that a reader can always take it off again. NULL is an empty cell.
void csv_text(struct csv *csv, const char *value);
void csv_integer(struct csv *csv, int64_t value);
// NAN is an empty cell.
void csv_number(struct csv *csv, double value, int decimals);
void csv_skip(struct csv *csv, size_t cells);
void csv_end_row(struct csv *csv);
