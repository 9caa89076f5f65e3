// What the files in this folder share. Each part of a run has its table of columns, its writer and
// its reader side by side in the file of its name.
#pragma once

#include "bench/run/files/columns.h"
#include "bench/run/run.h"

enum { FORMAT_VERSION = 3 };

// It is worded from the failures, and so is no attachment.
#define ACCOUNT_FILE "failures.txt"

// The cells by which a record names a row.
struct row_key {
  enum suite suite;
  const char *problem, *family, *strategy, *build;
  int64_t size, steps, setting;
};

// The first columns of a file whose records have a `key`.
// clang-format off
#define KEY_COLUMNS                                                                                \
  {"suite", AT(key.suite), CHOICES(suite_names), .required = true},                                \
  {"problem", AT(key.problem), .required = true},                                                  \
  {"family", AT(key.family), .required = true},                                                    \
  {"size", AT(key.size), .required = true, .positive = true},                                      \
  {"steps", AT(key.steps), .required = true, .positive = true},                                    \
  {"strategy", AT(key.strategy), .required = true}
// clang-format on

// summary.csv spells a verdict in two cells. Read back, the first has UNDECIDED for any tie, and
// the second SLIGHTLY_FASTER for a small one in either direction.
struct finding_cells {
  struct estimate figure;
  enum verdict verdict, tie;
};

// A record of summary.csv.
struct summary_record {
  struct row_key key;
  struct row row;
  const char *marks, *base;
  double pool, fails_gate;
  struct finding_cells step, versus, versus_mean; // the last two are times over the own build's
};

// By these, in turn, the rows of a run are ordered.
enum {
  BY_PROBLEM,
  BY_SUITE,
  BY_FAMILY,
  BY_VALUE,
  BY_SMALL_STEPS,
  BY_BUILD,
  BY_STRATEGY,
  PLACE_LENGTH
};

struct loaded_row {
  int64_t place[PLACE_LENGTH];
  const struct csv_record *source;
  struct summary_record saved;
  struct row *row;
};

// A run that is being loaded.
struct loading {
  struct run *run;
  const char *path;
  size_t format_version;
  const struct csv_table *facts, *summary;
  LIST(const struct csv_table *) parts; // all that were read, except `facts`
  LIST(struct loaded_row *) rows;       // by place
  struct words disagreeing_files;
};

extern const char *const stage_names[STAGE_COUNT];
extern const char *const gate_names[GATE_COUNT];

// A test holds these against bench/manual/results.md.
extern const struct csv_format facts_format, catalog_format, problems_format, pictures_format,
    summary_format, comparisons_format, samples_format, profile_format, sources_format,
    failures_format;

void save_catalog(const struct run *run, struct folder *folder);
void save_problems(const struct run *run, struct folder *folder);
void save_summary(const struct run *run, struct folder *folder);
void save_comparisons(const struct run *run, struct folder *folder);
void save_samples(const struct run *run, struct folder *folder); // and benchmark.json
void save_code(const struct run *run, struct folder *folder);
void save_programs(const struct run *run, struct folder *folder);
void save_failures(const struct run *run, struct folder *folder);
// Last, since it has the others' extents.
void save_facts(const struct run *run, struct words slowdowns, struct folder *folder);
void write_fact(struct records *csv, const char *key, const char *value);

void load_facts(struct loading *loading);
void load_programs(struct loading *loading);
void load_catalog(struct loading *loading);
void load_cases(struct loading *loading); // from summary.csv
void load_samples(struct loading *loading);
void load_code(struct loading *loading);
void load_problems(struct loading *loading);
void load_comparisons(struct loading *loading);
void load_failures(struct loading *loading);
void load_worded_failures(struct loading *loading); // in its place, for formats 1 and 2

// Refuses a run.csv of format 1 that can be known to be cut short.
void check_legacy_facts(const struct loading *loading);
// Fills in what format 1 did not save, once everything else is loaded.
void complete_legacy_run(struct loading *loading);

// The values of KEY_1, KEY_2 and so on in run.csv.
struct words read_sentences(const struct loading *loading, const char *key);
struct row_key key_of(const struct row *row);
// These four give NULL for what is not there.
const char *fact(const struct loading *loading, const char *key);
const struct csv_record *fact_record(const struct loading *loading, const char *key);
const struct loaded_row *loaded_with_key(const struct loading *loading, struct row_key key);
struct row *row_with_key(const struct loading *loading, struct row_key key);
// The control that is a copy of that row, which is added if need be; NULL if the case has another.
struct row *control_like(const struct row *original);
struct marks marks_in(const char *cell);

// The rest is integrity.c.

const char *run_id_of(const struct run *run);
// The keys of run.csv that say how much each staged file holds.
void write_extents(struct records *facts, struct folder *folder);
// Like read_records(), but it refuses the file of another run.
struct csv_table *read_part(struct loading *loading, const struct csv_format *format);
// Checks each file that the manifest or run.csv names, and attaches those that are attachments.
void check_files(struct loading *loading);
void check_cells(const struct loading *loading, const struct csv_table *table);
// Tells of the first record on which a file and summary.csv disagree.
void note_disagreement(struct loading *loading, const char *file_name,
                       const struct csv_record *record);
_Noreturn void refuse_cut_file(const struct loading *loading, const char *file_name);
