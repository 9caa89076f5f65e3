// Reads summary.csv into cases and their rows, in whatever order its records are.
#include "bench/base/console.h"
#include "bench/run/files/parts.h"
#include "bench/run/find.h"

// By these, in turn, the records are put back in order.
enum { BY_PROBLEM, BY_SUITE, BY_FAMILY, BY_VALUE, BY_BUILD, BY_STRATEGY, BY_LINE };

// A record, with what it names in the catalog.
struct placed_record {
  struct summary_record *record;
  struct problem_entry *problem;
  struct listed_family *family;
  const struct strategy_entry *strategy;
  const struct build *build;
  int64_t place[BY_LINE + 1];
};

static _Noreturn void refuse_name(const struct csv_record *source, const char *kind) {
  refuse_record(source, text("catalog.csv has no %s \"%s\"", kind, cell_text(source, kind)));
}

static struct placed_record place_record(const struct loading *loading,
                                         struct summary_record *record) {
  const struct run *run = loading->run;
  const struct row_key key = record->key;
  struct placed_record placed = {.record = record};
  for (size_t i = 0; i < run->problems.count; i++)
    if (strcmp(run->problems.items[i]->name, key.problem) == 0) {
      placed.problem = run->problems.items[i];
      placed.place[BY_PROBLEM] = (int64_t)i;
    }
  if (!placed.problem)
    refuse_name(record->source, "problem");
  placed.family = listed_family(loading, key.problem, key.family);
  if (!placed.family)
    refuse_name(record->source, "family");
  placed.strategy = strategy_named(placed.problem, key.strategy);
  if (!placed.strategy)
    refuse_name(record->source, "strategy");
  placed.build = key.build ? NULL : own_build(run);
  for (size_t i = 1; key.build && i < run->builds.count; i++)
    if (strcmp(run->builds.items[i]->name, key.build) == 0) {
      placed.build = run->builds.items[i];
      placed.place[BY_BUILD] = (int64_t)i;
    }
  if (!placed.build)
    refuse_name(record->source, "build");
  if (key.suite == SETTING_SWEEP && key.setting <= 0)
    refuse_cell(record->source, "setting", "a positive number");

  placed.place[BY_SUITE] = key.suite;
  placed.place[BY_FAMILY] = (int64_t)placed.family->order;
  placed.place[BY_VALUE] = swept_in(key);
  placed.place[BY_STRATEGY] = (int64_t)placed.strategy->order;
  placed.place[BY_LINE] = (int64_t)record->source->line;
  return placed;
}

static int by_place(const void *first, const void *second) {
  const struct placed_record *a = first;
  const struct placed_record *b = second;
  for (size_t i = 0; i <= BY_LINE; i++)
    if (a->place[i] != b->place[i])
      return a->place[i] < b->place[i] ? -1 : 1;
  return 0;
}

static void require_cell(const struct csv_record *source, const char *column, double value) {
  if (!words_contain(source->table->columns, column))
    fail("%s:1: the header has no column \"%s\"", printable(source->table->path), column);
  if (isnan(value))
    refuse_cell(source, column, "a positive number");
}

// A spreadsheet may have made "2" or "2,1" of these words.
static const char *growth_in(const struct csv_record *source) {
  const char *words = cell_word(source, "growth");
  if (!words[0])
    return NULL;
  return words[strspn(words, "-0123456789.,")] ? words
                                               : text("%.1f", cell_number(source, "growth"));
}

static void load_row(struct loading *loading, struct bench_case *at,
                     const struct placed_record *placed) {
  struct summary_record *record = placed->record;
  struct row *row = add_row(at, placed->strategy, placed->build);
  row->status = record->row.status;
  if (row->status == OK) {
    require_cell(record->source, "median_ns", record->row.time.median);
    require_cell(record->source, "rank", record->row.rank);
    *row = record->row;
    row->at = at;
    row->strategy = placed->strategy;
    row->build = placed->build;
    row->growth = growth_in(record->source);
    if (row->checker == CHECKER_COUNT)
      refuse_cell(record->source, "checked", "one of: reference, peers, unchecked");
  }
  row->marks = marks_in(record->marks);
  if (!isnan(record->pool))
    at->pool = record->pool;
  record->loaded = row;
  placed->family->has_rows = true;
  remember_row(loading, row);
  APPEND(loading->summary, record);
}

void load_summary(struct loading *loading) {
  const struct csv_table *table = read_records(loading->path, &summary_format);
  LIST(struct placed_record) records = {0};
  FOR_EACH (source, table->records) {
    struct summary_record *record = NEW(struct summary_record, .source = source);
    read_record(source, &summary_format, record);
    APPEND(records, place_record(loading, record));
  }
  SORT(records, by_place);

  struct bench_case *at = NULL;
  for (size_t i = 0; i < records.count; i++) {
    const struct placed_record *placed = &records.items[i];
    const struct row_key key = placed->record->key;
    if (i > 0 && row_with_key(loading, key))
      refuse_record(placed->record->source, text("the same case and strategy as line %zu",
                                                 records.items[i - 1].record->source->line));
    if (!at || at->family != &placed->family->entry || at->suite != key.suite ||
        swept_in(key_of(at->rows.items[0])) != swept_in(key))
      at = add_case(placed->problem, &placed->family->entry, key.suite,
                    (struct shape){.size = key.size, .steps = key.steps}, key.setting);
    load_row(loading, at, placed);
  }
}
