// Writes and reads the fields of a struct as a table of columns directs.
#include "bench/run/files/columns.h"

#include "bench/base/console.h"

#include <inttypes.h>
#include <math.h>

static void write_integer(struct csv *csv, const struct column *column, int64_t value) {
  if (value == 0 && column->zero_is_empty)
    csv_text(csv, NULL);
  else
    csv_plain(csv, "%" PRId64, value);
}

void write_field(struct csv *csv, const struct column *column, const void *fields) {
  const void *field = (const char *)fields + column->offset;
  switch (column->type) {
  case TEXT_FIELD: csv_text(csv, *(const char *const *)field); break;
  case FIGURE_FIELD: csv_number(csv, *(const double *)field, column->decimals); break;
  case COUNT_FIELD: write_integer(csv, column, (int64_t) * (const size_t *)field); break;
  case INTEGER_FIELD: write_integer(csv, column, *(const int64_t *)field); break;
  case FLAG_FIELD: write_integer(csv, column, *(const bool *)field); break;
  case CHOICE_FIELD: csv_text(csv, column->choices[*(const unsigned *)field]); break;
  }
}

struct records start_records(struct folder *folder, const struct csv_format *format,
                             const char *run_id) {
  struct csv csv = {.file = stage_stream(folder, format->file_name)};
  for (size_t i = 0; i < format->count; i++)
    csv_text(&csv, format->columns[i].name);
  if (run_id)
    csv_text(&csv, RUN_ID);
  csv_end_record(&csv);
  return (struct records){.csv = csv, .format = format, .run_id = run_id};
}

void write_record(struct records *records, const void *fields) {
  for (size_t i = 0; i < records->format->count; i++)
    write_field(&records->csv, &records->format->columns[i], fields);
  if (records->run_id)
    csv_text(&records->csv, records->run_id);
  csv_end_record(&records->csv);
}

void require_column(const struct csv_table *table, const char *name) {
  if (!words_contain(table->columns, name))
    fail("%s:1: the header has no column \"%s\"", printable(table->path), name);
}

void require_with(const struct csv_record *record, const char *first, struct words others) {
  FOR_EACH (other, others)
    if (cell_text(record, first)[0] && !cell_text(record, other)[0] &&
        words_contain(record->table->columns, other))
      refuse_cell(record, other, text("a number, since %s has one", first));
}

static int by_order(const void *first, const void *second) {
  const struct csv_record *a = *(const struct csv_record *const *)first;
  const struct csv_record *b = *(const struct csv_record *const *)second;
  if (a->order != b->order)
    return a->order < b->order ? -1 : 1;
  return (a->line > b->line) - (a->line < b->line);
}

struct csv_table *read_records(const char *folder, const struct csv_format *format) {
  struct csv_table *table = read_csv(text("%s/%s", folder, format->file_name));
  for (size_t i = 0; i < format->count && table->columns.count > 0; i++)
    if (format->columns[i].required)
      require_column(table, format->columns[i].name);
  if (format->ordered_by)
    FOR_EACH (record, table->records)
      record->order = fmax(0, cell_whole(record, format->ordered_by)); // 0 for an empty cell
  SORT(table->records, by_order);
  return table;
}

static double read_figure(const struct csv_record *record, const char *in,
                          const struct column *column) {
  const double least = 1e-30; // safe to divide by
  const bool is_whole = column->decimals == 0 && !column->fractional;
  const double value = is_whole ? cell_whole(record, in) : cell_number(record, in);
  if (column->positive && value < least)
    refuse_cell(record, in, "a positive number");
  return value;
}

static int64_t read_integer(const struct csv_record *record, const char *in,
                            const struct column *column, int64_t least, int64_t most) {
  const double value = read_figure(record, in, column);
  if (isnan(value))
    return 0;
  if (value < (double)least || value > (double)most)
    refuse_cell(record, in, text("a whole number from %" PRId64 " to %" PRId64, least, most));
  return (int64_t)value;
}

static unsigned read_choice(const struct csv_record *record, const char *in,
                            const struct column *column) {
  const char *cell = cell_text(record, in);
  for (unsigned i = 0; i < column->choice_count; i++)
    if (strcmp(cell, column->choices[i] ? column->choices[i] : "") == 0)
      return i;
  if (!words_contain(record->table->columns, in))
    return 0;
  struct words valid = {0};
  for (size_t i = 0; i < column->choice_count; i++)
    if (column->choices[i] && !words_contain(valid, column->choices[i]))
      add_word(&valid, column->choices[i]);
  refuse_cell(record, in, text("one of: %s", joined_by(valid, ", ")));
}

void read_field(const struct csv_record *record, const char *in, const struct column *column,
                void *fields) {
  const int64_t most = INT64_C(1) << 62;
  void *field = (char *)fields + column->offset;
  const char *cell = cell_text(record, in);
  if (column->required && !cell[0])
    refuse_record(record, text("the column %s is empty", in));
  switch (column->type) {
  case TEXT_FIELD: *(const char **)field = cell[0] ? cell : NULL; break;
  case FIGURE_FIELD: *(double *)field = read_figure(record, in, column); break;
  case COUNT_FIELD: *(size_t *)field = (size_t)read_integer(record, in, column, 0, most); break;
  case INTEGER_FIELD: *(int64_t *)field = read_integer(record, in, column, -most, most); break;
  case FLAG_FIELD: *(bool *)field = read_integer(record, in, column, 0, 1); break;
  case CHOICE_FIELD: *(unsigned *)field = read_choice(record, in, column); break;
  }
}

void read_record(const struct csv_record *record, const struct csv_format *format, void *fields) {
  for (size_t i = 0; i < format->count; i++)
    read_field(record, format->columns[i].name, &format->columns[i], fields);
}
