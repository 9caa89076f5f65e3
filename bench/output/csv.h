// RFC 4180, in the C locale. Each cell is written with its column's name, and a file's first row
// prints the names in place of the values: so one function gives both the header and the rows.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

struct csv {
  FILE *file;
  bool has_header, in_row;
  bool blank; // the rest of this row's cells are left empty
};

// Text that a spreadsheet would take for a formula gets an apostrophe in front, and so does text
// that starts with one, so that a reader can always take it off again. NULL is an empty cell.
void csv_text(struct csv *csv, const char *column, const char *value);
// NAN is an empty cell.
void csv_number(struct csv *csv, const char *column, double value, int decimals);
void csv_count(struct csv *csv, const char *column, uint64_t value);
void csv_end_row(struct csv *csv);
