#include "bench/csv.h"

#include "bench/text.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

void csv_skip(struct csv *csv, size_t cells) {
  for (; cells > 0; cells--, csv->in_row = true)
    if (csv->in_row)
      putc(',', csv->file);
}

void csv_text(struct csv *csv, const char *value) {
  csv_skip(csv, 1);
  if (!value || !value[0])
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

void csv_integer(struct csv *csv, int64_t value) {
  csv_skip(csv, 1);
  fprintf(csv->file, "%" PRId64, value);
}

void csv_number(struct csv *csv, double value, int decimals) {
  csv_skip(csv, 1);
  if (isfinite(value))
    fprintf(csv->file, "%.*f", decimals, value);
}

void csv_end_row(struct csv *csv) {
  fputs("\r\n", csv->file);
  csv->in_row = false;
}
