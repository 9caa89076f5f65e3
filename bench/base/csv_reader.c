// Reads CSV with any line ends, and commas, semicolons or tabs.
#include "bench/base/csv_reader.h"

#include "bench/base/console.h"
#include "bench/base/csv.h"
#include "bench/base/files.h"

#include <math.h>
#include <unistd.h>

static const char digits[] = "0123456789";

struct scanner {
  char *at;
  size_t line;
  char separator;
};

void refuse_record(const struct csv_record *record, const char *message) {
  fail("%s:%zu: %s", printable(record->table->path), record->line, printable(message));
}

void refuse_cell(const struct csv_record *record, const char *column, const char *expected) {
  refuse_record(record, text("found \"%s\" in column %s, expected %s", cell_text(record, column),
                             column, expected));
}

// Undoes doubled quotes where they stand, and returns the length of what is left.
static size_t scan_quoted(struct scanner *scanner, const struct csv_record *record) {
  char *const start = scanner->at;
  char *from = start;
  char *to = start;
  while (from[0] != '"' || from[1] == '"') {
    if (!*from)
      refuse_record(record, "a quote is never closed");
    if (*from == '\n')
      scanner->line++;
    if (*from == '"')
      from++;
    *to++ = *from++;
  }
  scanner->at = from + 1;
  return (size_t)(to - start);
}

static const char *as_text(const char *bytes, size_t length) {
  if (length == 0)
    return "";
  char *cell = memcpy(allocate_forever(length + 1, 1), bytes, length);
  for (char *at = cell; *at; at++)
    if ((unsigned char)*at < ' ')
      *at = ' ';
  return cell;
}

static const char *scan_cell(struct scanner *scanner, const struct csv_record *record) {
  const char ends[] = {scanner->separator, '\r', '\n', '\0'};
  const char *cell = NULL;
  if (*scanner->at == '"') {
    scanner->at++;
    const char *start = scanner->at;
    cell = as_text(start, scan_quoted(scanner, record));
    if (strcspn(scanner->at, ends) != 0)
      refuse_record(record, "there is a stray quote");
  } else {
    const size_t length = strcspn(scanner->at, ends);
    cell = as_text(scanner->at, length);
    scanner->at += length;
  }
  const bool is_guarded = cell[0] == '\'' && cell[1] && strchr(CSV_GUARDED_STARTS, cell[1]);
  return is_guarded ? cell + 1 : cell;
}

// Returns NULL for one with nothing in its cells.
static struct csv_record *scan_record(struct scanner *scanner, const struct csv_table *table) {
  struct csv_record *record = NEW(struct csv_record, .table = table, .line = scanner->line);
  bool has_content = false;
  while (true) {
    const char *cell = scan_cell(scanner, record);
    if (cell[strspn(cell, " ")])
      has_content = true;
    add_word(&record->cells, cell);
    if (*scanner->at != scanner->separator)
      break;
    scanner->at++;
  }
  scanner->at += strspn(scanner->at, "\r");
  if (*scanner->at == '\n')
    scanner->at++;
  scanner->line++;
  return has_content ? record : NULL;
}

static void take_header(struct csv_table *table, const struct csv_record *header) {
  FOR_EACH (name, header->cells) {
    if (name[0] && words_contain(table->columns, name))
      refuse_record(header, text("there are two columns \"%s\"", name));
    add_word(&table->columns, name);
  }
}

// Whether a number such as 1.000 or 12,345 could have grouped thousands, and not decimals.
static bool may_be_grouped(const char *number) {
  const size_t lead = strspn(number, digits);
  return lead >= 1 && lead <= 3 && number[0] != '0' && number[lead] && strchr(".,", number[lead]) &&
         strspn(number + lead + 1, digits) == 3 && !number[lead + 4];
}

// Semicolons and tabs come with decimal commas, unless some number plainly has a decimal point.
static char decimal_mark_of(const struct csv_table *table, char separator) {
  if (separator == ',')
    return '.';
  FOR_EACH (record, table->records)
    FOR_EACH (cell, record->cells) {
      const char *rest = cell + strspn(cell, digits);
      if (*rest == '.' && rest[1] && !rest[1 + strspn(rest + 1, digits)] && !may_be_grouped(cell))
        return '.';
    }
  return ',';
}

struct csv_table *read_csv(const char *path) {
  struct csv_table *table = NEW(struct csv_table, .path = path);
  if (access(path, F_OK) != 0)
    return table;
  struct scanner scanner = {.at = read_text_file(path), .line = 1};
  table->ends_with_line_end = ends_with(scanner.at, "\n") || ends_with(scanner.at, "\r");
  const char *separator = strpbrk(scanner.at, ",;\t");
  scanner.separator = *(separator ? separator : ",");

  while (*scanner.at) {
    struct csv_record *record = scan_record(&scanner, table);
    if (!record)
      continue;
    if (table->columns.count == 0)
      take_header(table, record);
    else if (record->cells.count == table->columns.count)
      APPEND(table->records, record);
    else
      refuse_record(record, text("found %zu fields, but the header has %zu", record->cells.count,
                                 table->columns.count));
  }
  if (table->columns.count == 0)
    fail("%s:1: the file is empty", printable(path));
  table->decimal_mark = decimal_mark_of(table, scanner.separator);
  return table;
}

const char *cell_text(const struct csv_record *record, const char *column) {
  const struct words columns = record->table->columns;
  for (size_t i = 0; i < columns.count; i++)
    if (strcmp(columns.items[i], column) == 0)
      return record->cells.items[i];
  return "";
}

double cell_number(const struct csv_record *record, const char *column) {
  const double largest = 1e30; // far beyond any measurement, and safe to multiply
  const char decimal_mark = record->table->decimal_mark;
  const char *number = cell_text(record, column);
  if (!number[0])
    return (double)NAN;
  const bool has_other_mark = strchr(number, decimal_mark == '.' ? ',' : '.');
  number = replaced(number, ",", ".");
  char *end = NULL;
  const double value = strtod(number, &end);
  if (has_other_mark || *end || number[strspn(number, "0123456789.eE+-")] || fabs(value) > largest)
    refuse_cell(record, column,
                text("a plain number, with no thousands separator and \"%c\" before any decimals",
                     decimal_mark));
  return value;
}

double cell_whole(const struct csv_record *record, const char *column) {
  const double value = cell_number(record, column);
  if (may_be_grouped(cell_text(record, column)) || value > floor(value))
    refuse_cell(record, column, "a whole number, with no thousands separator");
  return value;
}
