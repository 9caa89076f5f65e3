// One table of columns drives both the writing and the reading of a CSV file. Each column is a
// field of a struct that holds one record, and the field's type decides how it is spelt:
//
//   #define AT(field) FIELD(struct visit, field)
//   static const struct column visit_columns[] = {
//       {"name", AT(name), .required = true},
//       {"status", AT(status), CHOICES(status_names)},
//       {"median_ns", AT(time.median), .decimals = 2, .positive = true},
//   };
//   const struct csv_format visits_format = {"visits.csv", COLUMNS(visit_columns)};
#pragma once

#include "bench/base/csv.h"
#include "bench/base/csv_reader.h"
#include "bench/base/folder.h"

#include <stdint.h>

enum field_type {
  TEXT_FIELD,    // const char *; NULL is an empty cell
  FIGURE_FIELD,  // double; NAN is an empty cell
  COUNT_FIELD,   // size_t
  INTEGER_FIELD, // int64_t
  FLAG_FIELD,    // bool, as 0 or 1
  CHOICE_FIELD,  // an enum, as one of the column's words
};

struct column {
  const char *name;
  size_t offset;
  enum field_type type;
  int decimals;
  const char *const *choices; // by the enum's value; NULL is empty; a word reads as its first
  size_t choice_count;
  bool required;      // the header must have it, and its cells may not be empty
  bool positive;      // a number must be above 0
  bool fractional;    // a figure with no decimals is read as whole, unless this is set
  bool zero_is_empty; // for a count, an integer or a flag
};

// NOLINTBEGIN(bugprone-macro-parentheses): a type and a member
#define FIELD(record_type, field)                                                                  \
  .offset = offsetof(record_type, field), .type = _Generic(((record_type *)NULL)->field,           \
                                              const char *: TEXT_FIELD,                            \
                                              double: FIGURE_FIELD,                                \
                                              size_t: COUNT_FIELD,                                 \
                                              int64_t: INTEGER_FIELD,                              \
                                              bool: FLAG_FIELD,                                    \
                                              unsigned: CHOICE_FIELD)
// The three columns of a struct estimate, such as work_ns, work_low_ns and work_high_ns.
// clang-format off
#define ESTIMATE(stem, unit, field, ...)                                                           \
  {stem unit, AT(field.median), __VA_ARGS__},                                                      \
  {stem "_low" unit, AT(field.low), __VA_ARGS__},                                                  \
  {stem "_high" unit, AT(field.high), __VA_ARGS__}
// clang-format on
// NOLINTEND(bugprone-macro-parentheses)
#define CHOICES(names) .choices = (names), .choice_count = sizeof(names) / sizeof *(names)
#define COLUMNS(table) .columns = (table), .count = sizeof(table) / sizeof *(table)

struct csv_format {
  const char *file_name;
  const struct column *columns; // a new one goes at the end, so that each keeps its position
  size_t count;
  const char *ordered_by; // the column that restores the order after a spreadsheet has sorted it
};

// The last column of a file that has a `run_id`.
#define RUN_ID "run_id"

// A file that is being written.
struct records {
  struct csv csv;
  const struct csv_format *format;
  const char *run_id; // or NULL
};
// Stages the file and writes its header. publish() closes it.
struct records start_records(struct folder *folder, const struct csv_format *format,
                             const char *run_id);
void write_record(struct records *records, const void *fields);

// The file of that format in a run's folder. If there is none, it has no records.
struct csv_table *read_records(const char *folder, const struct csv_format *format);
void require_column(const struct csv_table *table, const char *name);
// Refuses a record that has a value in `first`, and none in a column of the file that goes with it.
void require_with(const struct csv_record *record, const char *first, struct words others);
// Sets the field of every column. An empty cell, or a column that the file lacks, gives NULL, NAN,
// 0 or false; and for an enum its empty choice, or else 0.
void read_record(const struct csv_record *record, const struct csv_format *format, void *fields);

// The same for one cell, as run.csv needs; there it is in the column named `in`.
void write_field(struct csv *csv, const struct column *column, const void *fields);
void read_field(const struct csv_record *record, const char *in, const struct column *column,
                void *fields);
