// Writes CSV files cell by cell.
#include "bench/output/csv.h"

#include "bench/base/text.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

// Returns whether the value is to be written.
static bool start_cell(struct csv *csv, const char *column) {
  if (csv->in_row)
    putc(',', csv->file);
  if (!csv->has_header)
    fputs(column, csv->file);
  csv->in_row = true;
  return csv->has_header && !csv->blank;
}

void csv_text(struct csv *csv, const char *column, const char *value) {
  if (!start_cell(csv, column) || !value || !value[0])
    return;
  // Some spreadsheets split at semicolons too.
  const char *quote = strpbrk(value, ",\";") ? "\"" : "";
  fputs(quote, csv->file);
  if (strchr("=+-@'", value[0]))
    putc('\'', csv->file);
  for (const char *at = printable(value); *at; at++) {
    if (*at == '"')
      putc('"', csv->file);
    putc(*at, csv->file);
  }
  fputs(quote, csv->file);
}

void csv_number(struct csv *csv, const char *column, double value, int decimals) {
  if (start_cell(csv, column) && isfinite(value))
    fprintf(csv->file, "%.*f", decimals, value);
}

void csv_count(struct csv *csv, const char *column, uint64_t value) {
  if (start_cell(csv, column))
    fprintf(csv->file, "%" PRIu64, value);
}

void csv_end_row(struct csv *csv) {
  fputs("\r\n", csv->file);
  *csv = (struct csv){.file = csv->file, .has_header = true};
}
