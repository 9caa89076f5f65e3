// What the files in this folder share. Each part of a run has its table of columns, its writer and
// its reader side by side in one of them.
#pragma once

#include "bench/run/files/columns.h"
#include "bench/run/run.h"

enum { FORMAT_VERSION = 2 };

// The cells by which a record names a row.
struct row_key {
  enum suite suite;
  const char *problem, *family, *strategy, *build;
  int64_t size, steps, setting;
};

// The first columns of a file whose records have a `key`. AT() is that file's own.
// clang-format off
#define KEY_COLUMNS                                                                                \
  {"suite", AT(key.suite), CHOICES(suite_names), .required = true},                                \
  {"problem", AT(key.problem), .required = true},                                                  \
  {"family", AT(key.family), .required = true},                                                    \
  {"size", AT(key.size), .required = true, .positive = true},                                      \
  {"steps", AT(key.steps), .required = true, .positive = true},                                    \
  {"strategy", AT(key.strategy), .required = true}
// clang-format on

// summary.csv spells a verdict in two cells.
enum verdict_word { NO_WORD, FASTER_WORD, SLOWER_WORD, TIE_WORD, SAME_CODE_WORD };
enum tie_word { NO_TIE, SAME_TIE, SMALL_TIE, UNDECIDED_TIE };
struct finding_cells {
  struct estimate figure;
  enum verdict_word verdict;
  enum tie_word tie;
};

// A record of summary.csv.
struct summary_record {
  struct row_key key;
  struct row row;
  const char *marks, *base, *disturbed_inputs;
  double pool, fails_gate;
  struct finding_cells step, versus, versus_mean; // the last two are times over the own build's

  // Only when loading.
  const struct csv_record *source;
  struct row *loaded;
};

// A run that is being loaded.
struct loading {
  struct run *run;
  const char *path;
  size_t format_version;
  const struct csv_table *facts; // run.csv
  LIST(struct summary_record *) summary;
  void *index; // see remember()
};

// The records on which a file and summary.csv disagree.
struct disagreement {
  size_t count;
  const struct csv_record *first;
};

extern const char *const stage_names[STAGE_COUNT];
extern const char *const gate_names[GATE_COUNT];

// Every table of columns, so that a test can hold them against results/README.md.
extern const struct csv_format facts_format, catalog_format, problems_format, pictures_format,
    summary_format, comparisons_format, samples_format, profile_format, sources_format;

// loading.c

// Finds things by name without a search through a list. What is not there is NULL.
void remember(struct loading *loading, const char *name, void *thing);
void *recall(const struct loading *loading, const char *name);
struct row_key key_of(const struct row *row);
int64_t swept_in(struct row_key key); // 0 in the main suite
void remember_row(struct loading *loading, struct row *row);
struct row *row_with_key(const struct loading *loading, struct row_key key);
// The control that is a copy of that row, which is added if need be; NULL if the case has another.
struct row *control_like(const struct row *original);
// Puts records in the order of a column's numbers, which a spreadsheet may have upset.
void sort_records(struct csv_table *table, const char *column);
void disagree(struct disagreement *found, const struct csv_record *record);
// Adds a sentence to the run's damage, if there was any disagreement.
void note_disagreement(struct run *run, struct disagreement found, const char *file_name);
_Noreturn void refuse_cut_file(const struct loading *loading, const char *file_name);
// Returns false if there is no such file.
bool attach_saved_file(struct loading *loading, const char *name);

// facts.c

// It comes last, since it says how long the other files are.
void save_facts(const struct run *run, struct folder *folder);
void load_facts(struct loading *loading);
const struct csv_record *fact_record(const struct loading *loading, const char *key);

// lengths.c

// Adds a key to run.csv for each file that is staged.
void save_lengths(const struct run *run, struct folder *folder, struct csv *facts);
// Names every file that is missing or shorter than it was, and loads the attachments.
void check_lengths(struct loading *loading);

// catalog.c

void save_catalog(const struct run *run, struct folder *folder);
void load_catalog(struct loading *loading);
// A family of the catalog, and its place there from 1.
struct listed_family {
  struct family_entry entry;
  size_t order;
  bool has_rows;
};
struct listed_family *listed_family(const struct loading *loading, const char *problem,
                                    const char *name);
// Forgets what summary.csv has no row for, as when a user has cut it down.
void trim_catalog(struct loading *loading);

// summary.c and cases.c

void save_summary(const struct run *run, struct folder *folder);
void load_summary(struct loading *loading);
// Holds the cells that repeat a comparison against the comparisons that were loaded.
void check_summary(const struct loading *loading, struct disagreement *found);
struct marks marks_in(const char *cell);

// The others, each in the file of its name; benchmark.json is with the samples.

void save_comparisons(const struct run *run, struct folder *folder);
void load_comparisons(struct loading *loading);
void save_samples(const struct run *run, struct folder *folder);
void load_samples(struct loading *loading);
void save_problems(const struct run *run, struct folder *folder);
void load_problems(struct loading *loading);
void save_code(const struct run *run, struct folder *folder);
void load_code(struct loading *loading);

// legacy.c

// Refuses a run.csv of format 1 that can be known to be cut short.
void check_legacy_facts(const struct loading *loading);
// Fills in what format 1 did not save, once everything else is loaded.
void complete_legacy_run(struct loading *loading);
