// Writes CSV files cell by cell.
#include "bench/base/csv.h"

#include "bench/base/text.h"

#include <math.h>

static void start_cell(struct csv *csv) {
  if (csv->in_record)
    putc(',', csv->file);
  csv->in_record = true;
}

void csv_text(struct csv *csv, const char *value) {
  start_cell(csv);
  if (!value || !value[0])
    return;
  // Some spreadsheets split at semicolons too, and some readers trim what is not quoted.
  const bool has_outer_space = value[0] == ' ' || value[strlen(value) - 1] == ' ';
  const char *quote = has_outer_space || strpbrk(value, ",\";") ? "\"" : "";
  const char *guard = strchr(CSV_GUARDED_STARTS, value[0]) ? "'" : "";
  fprintf(csv->file, "%s%s%s%s", quote, guard, replaced(printable(value), "\"", "\"\""), quote);
}

void csv_number(struct csv *csv, double value, int decimals) {
  start_cell(csv);
  if (!isfinite(value))
    return;
  if (decimals == TEN_DIGITS)
    fprintf(csv->file, "%.10g", value);
  else
    fprintf(csv->file, "%.*f", decimals, value);
}

void csv_plain(struct csv *csv, const char *format, ...) {
  start_cell(csv);
  va_list arguments;
  va_start(arguments, format);
  vfprintf(csv->file, format, arguments);
  va_end(arguments);
}

void csv_end_record(struct csv *csv) {
  fputs("\r\n", csv->file);
  csv->in_record = false;
}
