// Writes and reads the samples, which are in three files with the same columns, and writes those
// that count as benchmark.json.
#include "bench/run/files/parts.h"
#include "bench/run/find.h"

#include <inttypes.h>

enum { MOST_ROUNDS = 1000000 };

const char *const stage_names[STAGE_COUNT] = {
    [PILOT_STAGE] = "pilot", [MAIN_STAGE] = "main", [CONFIRM_STAGE] = "confirm"};

enum sample_file { SLICES_FILE, CONTROLS_FILE, PASSES_FILE, SAMPLE_FILE_COUNT };
static const char *const file_names[SAMPLE_FILE_COUNT] = {
    [SLICES_FILE] = "samples.csv", [CONTROLS_FILE] = "controls.csv", [PASSES_FILE] = "passes.csv"};

struct sample_record {
  struct row_key key;
  struct sample sample;
  size_t round; // from 1
};

#define AT(field) FIELD(struct sample_record, field)
static const struct column sample_columns[] = {
    KEY_COLUMNS,
    {"round", AT(round), .required = true, .positive = true},
    {"iterations", AT(sample.iterations)},
    {"ns_per_solve", AT(sample.ns), .decimals = 2, .required = true, .positive = true},
    {"wall_ns", AT(sample.wall_ns), .decimals = 2},
    {"build", AT(key.build)},
    {"setting", AT(key.setting), .zero_is_empty = true},
    {"disturbed", AT(sample.disturbed)},
    {"probe_ns", AT(sample.probe_ns)},
    {"stage", AT(sample.stage), CHOICES(stage_names)},
};
const struct csv_format samples_format = {"samples.csv", COLUMNS(sample_columns),
                                          .ordered_by = "round"};

static enum sample_file file_of(const struct sample *sample) {
  if (sample->is_pass)
    return PASSES_FILE;
  return sample->row == sample->row->at->control ? CONTROLS_FILE : SLICES_FILE;
}

static void save_file(const struct run *run, struct folder *folder, enum sample_file file) {
  struct csv_format format = samples_format;
  format.file_name = file_names[file];
  struct records csv = start_records(folder, &format, run_id_of(run));
  const struct cases cases = all_cases(run);
  FOR_EACH (at, cases)
    FOR_EACH (sample, at->samples) {
      const struct sample_record record = {
          .key = key_of(sample->row), .sample = *sample, .round = sample->round + 1};
      if (file_of(sample) == file)
        write_record(&csv, &record);
    }
}

static const char *json_name(const struct row *row) {
  const struct bench_case *at = row->at;
  const char *name = text("%s/%s/%s/%" PRId64 "/%" PRId64 "/%s", suite_names[at->suite],
                          at->problem->name, family_as_typed(at), at->shape.size, at->shape.steps,
                          label_of(row->strategy, row->build));
  const char *with_backslashes = replaced(printable(name), "\\", "\\\\");
  return replaced(with_backslashes, "\"", "\\\"");
}

static void save_json(struct cases cases, struct folder *folder) {
  FILE *file = stage_stream(folder, "benchmark.json");
  fputs("{\"context\": {\"executable\": \"gridbench\"}, \"benchmarks\": [", file);
  const char *separator = "";
  FOR_EACH (at, cases)
    FOR_EACH (row, at->rows) {
      const char *name = json_name(row);
      FOR_EACH (sample, row->samples) {
        if (!sample_counts(sample))
          continue;
        fprintf(file,
                "%s\n{\"name\": \"%s\", \"run_type\": \"iteration\", \"iterations\": %zu, "
                "\"real_time\": %.2f, \"cpu_time\": %.2f, \"time_unit\": \"ns\"}",
                separator, name, sample->iterations,
                isnan(sample->wall_ns) ? sample->ns : sample->wall_ns, sample->ns);
        separator = ",";
      }
    }
  fputs("\n]}\n", file);
}

void save_samples(const struct run *run, struct folder *folder) {
  save_file(run, folder, SLICES_FILE);
  save_file(run, folder, CONTROLS_FILE);
  if (revision_of(run))
    save_file(run, folder, PASSES_FILE);
  save_json(all_cases(run), folder);
}

static void load_file(struct loading *loading, enum sample_file file) {
  struct csv_format format = samples_format;
  format.file_name = file_names[file];
  const struct csv_table *table = read_part(loading, &format);
  const bool has_stages = words_contain(table->columns, "stage");
  FOR_EACH (source, table->records) {
    struct sample_record record = {.sample.is_pass = file == PASSES_FILE};
    read_record(source, &format, &record);
    if (record.round > MOST_ROUNDS)
      refuse_cell(source, "round", text("a whole number from 1 to %d", MOST_ROUNDS));
    struct sample sample = record.sample;
    sample.round = record.round - 1;
    if (!has_stages)
      sample.stage = MAIN_STAGE;
    sample.row = row_with_key(loading, record.key);
    if (sample.row && file == CONTROLS_FILE)
      sample.row = control_like(sample.row);
    if (!sample.row)
      note_disagreement(loading, format.file_name, source);
    else if (sample.row->status == OK)
      add_sample(sample);
  }
}

// Whether the row has as many samples as it says, and their median is its time.
static bool samples_fit(const struct row *row) {
  const double rounding = 1.01; // a spreadsheet may have rounded either side
  size_t count = 0;
  size_t above = 0;
  size_t below = 0;
  FOR_EACH (sample, row->samples)
    if (sample_counts(sample)) {
      count++;
      above += sample->ns > row->time.median * rounding;
      below += sample->ns < row->time.median / rounding;
    }
  // Where the file does not say, every strategy had every round.
  const double expected = isnan(row->rounds) ? (double)row->at->rounds : row->rounds;
  return count > 0 && (double)count == expected && 2 * above <= count && 2 * below <= count;
}

void load_samples(struct loading *loading) {
  for (enum sample_file file = 0; file < SAMPLE_FILE_COUNT; file++)
    load_file(loading, file);
  FOR_EACH (loaded, loading->rows)
    if (loaded->row->status == OK && !samples_fit(loaded->row)) {
      drop_samples(loaded->row);
      note_disagreement(loading, samples_format.file_name, loaded->source);
    }
}
