// Reads CSV with a byte order mark or none, any line ends, and commas, semicolons or tabs.
#include "bench/report/table.h"

#include "bench/base/console.h"
#include "bench/base/files.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char digits[] = "0123456789";

struct scanner {
  char *at;
  size_t line;
  char separator;
};

void refuse_record(const struct record *record, const char *message) {
  fail("%s:%zu: %s", printable(record->table->path), record->line, message);
}

static _Noreturn void refuse_cell(const struct record *record, const char *column,
                                  const char *expected) {
  refuse_record(record, text("found \"%s\" in column %s, expected %s", cell_text(record, column),
                             column, expected));
}

static char *trimmed(const char *cell) {
  cell += strspn(cell, " ");
  size_t length = strlen(cell);
  while (length > 0 && cell[length - 1] == ' ')
    length--;
  return text("%.*s", (int)length, cell);
}

static const char *scan_quoted(struct scanner *scanner, const struct record *record) {
  char *const start = scanner->at + 1;
  char *from = start;
  char *to = start; // doubled quotes are undone where they stand
  while (from[0] != '"' || from[1] == '"') {
    if (!*from)
      refuse_record(record, "a quote is never closed");
    if (*from == '\n')
      scanner->line++;
    if (*from == '"')
      from++;
    *to++ = *from++;
  }
  scanner->at = from + 1 + strspn(from + 1, " ");
  *to = '\0';
  return start;
}

static const char *scan_cell(struct scanner *scanner, const struct record *record) {
  const char ends[] = {scanner->separator, '\r', '\n', '\0'};
  const size_t indent = strspn(scanner->at, " ");
  char *cell = NULL;
  if (scanner->at[indent] == '"') {
    scanner->at += indent;
    cell = text("%s", scan_quoted(scanner, record));
    if (strcspn(scanner->at, ends) != 0)
      refuse_record(record, "there is a stray quote");
  } else {
    const size_t length = strcspn(scanner->at, ends);
    cell = text("%.*s", (int)length, scanner->at);
    scanner->at += length;
  }
  for (char *at = cell; *at; at++)
    if (iscntrl((unsigned char)*at))
      *at = ' ';
  if (strcmp(printable(cell), cell) != 0)
    refuse_record(record, "this is not UTF-8 text; save the file as \"CSV UTF-8\"");
  // See csv_text(): this apostrophe kept a spreadsheet from taking the text for a formula.
  const bool is_guarded = cell[0] == '\'' && cell[1] && strchr("=+-@'", cell[1]);
  return is_guarded ? cell + 1 : cell;
}

// Stores up to `room` cells, and returns how many there were; or 0, if all were empty.
static size_t scan_record(struct scanner *scanner, struct record *record, size_t room) {
  size_t count = 0;
  bool is_blank = true;
  record->line = scanner->line;
  record->cells = allocate_forever(room, sizeof *record->cells);
  while (true) {
    const char *cell = scan_cell(scanner, record);
    if (cell[strspn(cell, " ")])
      is_blank = false;
    if (count < room)
      record->cells[count] = cell;
    count++;
    if (*scanner->at != scanner->separator)
      break;
    scanner->at++;
  }
  scanner->at += strspn(scanner->at, "\r");
  if (*scanner->at == '\n')
    scanner->at++;
  scanner->line++;
  return is_blank ? 0 : count;
}

static size_t count_of(const char *characters, const char *string) {
  size_t count = 0;
  for (; *string; string++)
    if (strchr(characters, *string))
      count++;
  return count;
}

static void scan_header(struct scanner *scanner, struct table *table, struct words needed) {
  struct record header = {.table = table, .line = 1};
  size_t count = 0;
  while (count == 0 || strncmp(header.cells[0], "sep=", strlen("sep=")) == 0) {
    if (!*scanner->at)
      refuse_record(&header, "the file is empty");
    const char *line = first_line(scanner->at);
    const char *separator = strpbrk(line, ",;\t");
    scanner->separator = *(separator ? separator : ",");
    count = scan_record(scanner, &header, strlen(line) + 1);
    if (count > strlen(line) + 1)
      refuse_record(&header, "the header takes more than one line");
  }
  for (size_t i = 0; i < count; i++) {
    char *name = trimmed(header.cells[i]);
    for (char *at = name; *at; at++)
      *at = (char)tolower((unsigned char)*at);
    if (name[0] && words_contain(table->columns, name))
      refuse_record(&header, text("there are two columns \"%s\"", name));
    add_word(&table->columns, name);
  }
  for (size_t i = 0; i < needed.count; i++)
    if (!words_contain(table->columns, needed.items[i]))
      refuse_record(&header, text("the header has no column \"%s\"", needed.items[i]));
}

// Whether a number such as 1.000 or 12,345 could have grouped thousands, and not decimals.
static bool may_be_grouped(const char *number) {
  const size_t lead = strspn(number, digits);
  return lead >= 1 && lead <= 3 && number[0] != '0' && number[lead] && strchr(".,", number[lead]) &&
         strspn(number + lead + 1, digits) == 3 && !number[lead + 4];
}

// Semicolons and tabs come with decimal commas, unless some number plainly has a decimal point.
static char decimal_mark_of(const struct table *table, char separator) {
  for (size_t i = 0; i < table->count; i++)
    for (size_t column = 0; column < table->columns.count; column++) {
      const char *cell = table->records[i].cells[column];
      const char *rest = cell + strspn(cell, digits);
      if (*rest == '.' && rest[1] && !rest[1 + strspn(rest + 1, digits)] && !may_be_grouped(cell))
        return '.';
    }
  return separator == ',' ? '.' : ',';
}

const struct table *read_table(const char *folder, const char *name, struct words needed) {
  static const char byte_order_mark[] = "\xef\xbb\xbf";
  struct table *table = allocate_forever(1, sizeof *table);
  table->path = text("%s/%s", folder, name);
  if (access(table->path, F_OK) != 0)
    return table;
  size_t size = 0;
  struct scanner scanner = {.at = read_file(table->path, &size), .line = 1};
  if (strlen(scanner.at) != size)
    fail("%s is not UTF-8 text; save it as \"CSV UTF-8\"", printable(table->path));
  if (strncmp(scanner.at, byte_order_mark, strlen(byte_order_mark)) == 0)
    scanner.at += strlen(byte_order_mark);
  scan_header(&scanner, table, needed);

  table->records = allocate_forever(count_of("\r\n", scanner.at) + 1, sizeof *table->records);
  while (*scanner.at) {
    struct record record = {.table = table};
    const size_t count = scan_record(&scanner, &record, table->columns.count);
    if (count == 0)
      continue;
    if (count != table->columns.count)
      refuse_record(&record,
                    text("found %zu fields, but the header has %zu", count, table->columns.count));
    table->records[table->count++] = record;
  }
  table->decimal_mark = decimal_mark_of(table, scanner.separator);
  return table;
}

const char *cell_with_spaces(const struct record *record, const char *column) {
  const struct words columns = record->table->columns;
  for (size_t i = 0; i < columns.count; i++)
    if (strcmp(columns.items[i], column) == 0)
      return record->cells[i];
  return "";
}

const char *cell_text(const struct record *record, const char *column) {
  const char *cell = cell_with_spaces(record, column);
  const bool is_padded = cell[0] && (cell[0] == ' ' || cell[strlen(cell) - 1] == ' ');
  return is_padded ? trimmed(cell) : cell;
}

bool cell_is(const struct record *record, const char *column, const char *value) {
  return strcmp(cell_text(record, column), value) == 0;
}

size_t cell_choice(const struct record *record, const char *column, struct words choices) {
  for (size_t i = 0; i < choices.count; i++)
    if (cell_is(record, column, choices.items[i]))
      return i;
  const char *list = NULL;
  for (size_t i = 0; i < choices.count; i++)
    list = listed(list, choices.items[i][0] ? choices.items[i] : "nothing");
  refuse_cell(record, column, text("one of: %s", list));
}

double cell_number(const struct record *record, const char *column) {
  const double largest = 1e30; // far beyond any measurement, and safe to multiply
  const char decimal_mark = record->table->decimal_mark;
  if (cell_is(record, column, ""))
    return (double)NAN;
  char *number = text("%s", cell_text(record, column));
  const bool has_other_mark = strchr(number, decimal_mark == '.' ? ',' : '.');
  char *mark = strchr(number, decimal_mark);
  if (mark)
    *mark = '.';
  char *end = NULL;
  const double value = strtod(number, &end);
  if (has_other_mark || *end || number[strspn(number, "0123456789.eE+-")] || fabs(value) > largest)
    refuse_cell(record, column,
                text("a plain number, with no thousands separator and \"%c\" before any decimals",
                     decimal_mark));
  return value;
}

double cell_whole(const struct record *record, const char *column) {
  const double value = cell_number(record, column);
  if (may_be_grouped(cell_text(record, column)) || value < 0 || value > floor(value))
    refuse_cell(record, column, "a whole number, with no thousands separator");
  return value;
}

double cell_positive(const struct record *record, const char *column) {
  const double least = 1e-30;
  const double value = cell_number(record, column);
  if (isnan(value) || value < least)
    refuse_cell(record, column, "a positive number");
  return value;
}

size_t cell_index(const struct record *record, const char *column, size_t least, size_t most) {
  const double value = cell_whole(record, column);
  if (isnan(value) || value < (double)least || value > (double)most)
    refuse_cell(record, column, text("a whole number from %zu to %zu", least, most));
  return (size_t)value;
}
