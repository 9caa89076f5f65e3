// A CSV file in memory, as gridbench wrote it or as a spreadsheet saved it again. Whatever cannot
// be read with certainty ends the program, with a message that names the file, line and value.
#pragma once

#include "bench/base/text.h"

struct csv_record {
  const struct csv_table *table;
  size_t line;
  double order;       // for a caller that sorts the records
  struct words cells; // one for each column; a control character is read as a space
};

struct csv_table {
  const char *path;
  struct words columns;
  LIST(struct csv_record *) records; // without the header and blank lines
  char decimal_mark;
  bool ends_with_line_end;
};

// A file that does not exist has no columns and no records.
struct csv_table *read_csv(const char *path);

// A column that the table lacks is "" in every record.
const char *cell_text(const struct csv_record *record, const char *column);
// These two give NAN for an empty cell.
double cell_number(const struct csv_record *record, const char *column);
double cell_whole(const struct csv_record *record, const char *column);

_Noreturn void refuse_record(const struct csv_record *record, const char *message);
// `expected` is such as "a positive number".
_Noreturn void refuse_cell(const struct csv_record *record, const char *column,
                           const char *expected);
