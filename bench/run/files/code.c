// Writes and reads sources.csv and profile.csv: the strategies' code, and what its lines cost.
#include "bench/run/files/parts.h"
#include "bench/run/find.h"

struct line_record {
  const char *file, *text;
  size_t line;
};
static const struct column line_columns[] = {
    {"file", FIELD(struct line_record, file), .required = true},
    {"line", FIELD(struct line_record, line), .required = true, .positive = true},
    {"text", FIELD(struct line_record, text)},
};
const struct csv_format sources_format = {"sources.csv", COLUMNS(line_columns),
                                          .ordered_by = "line"};

struct cost_record {
  struct row_key key; // only the main suite is counted
  struct line_cost cost;
};
#define AT(field) FIELD(struct cost_record, field)
static const struct column cost_columns[] = {
    {"problem", AT(key.problem), .required = true},
    {"family", AT(key.family), .required = true},
    {"strategy", AT(key.strategy), .required = true},
    {"place", AT(cost.function)},
    {"file", AT(cost.file)},
    {"line", AT(cost.line)},
    {"instructions", AT(cost.counts.instructions), .decimals = 2, .required = true},
    {"branch_misses", AT(cost.counts.branch_misses), .decimals = 2},
    {"cache_misses", AT(cost.counts.cache_misses), .decimals = 2},
    {"build", AT(key.build)},
};
const struct csv_format profile_format = {"profile.csv", COLUMNS(cost_columns)};

static void save_sources(const struct run *run, struct folder *folder) {
  struct records csv = start_records(folder, &sources_format, run_id_of(run));
  FOR_EACH (source, run->sources)
    for (size_t i = 0; i < source->lines.count; i++) {
      const char *spaced = replaced(source->lines.items[i], "\t", "    "); // a cell has no tabs
      const struct line_record record = {.file = source->name, .line = i + 1, .text = spaced};
      write_record(&csv, &record);
    }
}

void save_code(const struct run *run, struct folder *folder) {
  if (run->sources.count > 0)
    save_sources(run, folder);
  struct records csv = {0};
  FOR_EACH (problem, run->problems)
    FOR_EACH (at, problem->main_suite)
      FOR_EACH (row, at->rows)
        FOR_EACH (cost, row->costs) {
          if (!csv.format)
            csv = start_records(folder, &profile_format, run_id_of(run));
          write_record(&csv, &(struct cost_record){.key = key_of(row), .cost = *cost});
        }
}

static void load_line(struct run *run, const struct csv_record *source) {
  struct line_record record = {0};
  read_record(source, &sources_format, &record);
  if (!source_named(run, record.file))
    APPEND(run->sources, NEW(struct source_file, .name = record.file));
  struct words *lines = &source_named(run, record.file)->lines;
  // Past a gap the lines would stand beside the wrong costs.
  if (record.line == lines->count + 1) {
    add_word(lines, record.text ? record.text : "");
    return;
  }
  const char *damage = text("sources.csv lacks or repeats lines of %s.", record.file);
  if (!words_contain(run->damage, damage))
    add_word(&run->damage, damage);
}

static bool costs_fit(const struct row *row) {
  double total = 0;
  FOR_EACH (cost, row->costs)
    total += cost->counts.instructions;
  const double slack = 1 + row->counts.instructions / 1000; // each record is rounded
  return isnan(row->counts.instructions) ? row->costs.count == 0
                                         : fabs(total - row->counts.instructions) <= slack;
}

static void load_profile(struct loading *loading) {
  const struct csv_table *table = read_part(loading, &profile_format);
  if (table->columns.count == 0)
    return;
  FOR_EACH (source, table->records) {
    struct cost_record *record = NEW(struct cost_record, .key.suite = MAIN_SUITE);
    read_record(source, &profile_format, record);
    if (!record->cost.function)
      record->cost.function = "(unknown)";
    if (!record->cost.file)
      record->cost.file = "";
    struct row *row = row_with_key(loading, record->key);
    if (!row)
      note_disagreement(loading, profile_format.file_name, source);
    else if (row->status == OK)
      APPEND(row->costs, &record->cost);
  }
  FOR_EACH (loaded, loading->rows)
    if (!costs_fit(loaded->row)) {
      loaded->row->costs.count = 0;
      note_disagreement(loading, profile_format.file_name, loaded->source);
    }
}

void load_code(struct loading *loading) {
  const struct csv_table *lines = read_part(loading, &sources_format);
  FOR_EACH (source, lines->records)
    load_line(loading->run, source);
  load_profile(loading);
}
