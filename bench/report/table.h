// A CSV file in memory, as gridbench wrote it or as a spreadsheet saved it again. Whatever cannot
// be read with certainty ends the program, with a message that names the line and the value.
#pragma once

#include "bench/base/text.h"

struct record {
  const struct table *table;
  size_t line;
  const char **cells;
};

struct table {
  const char *path;
  struct words columns; // in lower case
  struct record *records;
  size_t count;
  char decimal_mark;
};

// The header must have the `needed` columns. A file that does not exist has no records.
const struct table *read_table(const char *folder, const char *name, struct words needed);

// A column that the table lacks is empty in every record. Control characters are read as spaces.
const char *cell_text(const struct record *record, const char *column);
const char *cell_with_spaces(const struct record *record, const char *column);
bool cell_is(const struct record *record, const char *column, const char *value);
// The cell's index among the choices.
size_t cell_choice(const struct record *record, const char *column, struct words choices);
// These two give NAN for an empty cell.
double cell_number(const struct record *record, const char *column);
double cell_whole(const struct record *record, const char *column); // from 0 up
// These two refuse an empty cell.
double cell_positive(const struct record *record, const char *column);
size_t cell_index(const struct record *record, const char *column, size_t least, size_t most);

_Noreturn void refuse_record(const struct record *record, const char *message);
