// Writes and reads run.csv. Its keys are a table of columns, turned on its side.
#include "bench/base/console.h"
#include "bench/run/failures.h"
#include "bench/run/files/parts.h"
#include "bench/run/find.h"

#include <errno.h>
#include <inttypes.h>

static const char last_key[] = "end_of_file"; // it shows that this file is whole

enum timed { TIMED_SOLVE, TIMED_PROCESS };
static const char *const timed_names[] = {[TIMED_SOLVE] = "solve", [TIMED_PROCESS] = "process"};
const char *const gate_names[GATE_COUNT] = {
    [GATE_PASSED] = "passed", [GATE_FAILED] = "failed", [GATE_UNDECIDED] = "undecided"};

struct facts {
  struct run run;
  size_t format_version;
  const char *run_id;
  const char *seed; // a double would lose digits
  enum timed timed;
  struct build own_build;
};

#define AT(field) FIELD(struct facts, field)
static const struct column fact_keys[] = {
    {"format_version", AT(format_version)},
    {"gridbench_version", AT(run.version)},
    {"date", AT(run.date)},
    {"commit", AT(run.commit)},
    {"command", AT(run.command)},
    {"repeat", AT(run.repeat)},
    {"seed", AT(seed)},
    {"cpu", AT(run.cpu)},
    {"system", AT(run.system)},
    {"compiler", AT(run.compiler)},
    {"flags", AT(run.flags)},
    {"unoptimised", AT(own_build.unoptimised)},
    {"benchmark_version", AT(run.benchmark_version)},
    {"isa", AT(run.isa)},
    {"timed", AT(timed), CHOICES(timed_names)},
    {"noise_floor", AT(run.noise_floor), .decimals = 4},
    {"controls", AT(run.controls)},
    {"false_alarms", AT(run.false_alarms)},
    {"clock", AT(run.clock)},
    {"checked_inputs", AT(run.checked_inputs)},
    {"counted_isa", AT(run.counted_isa)},
    {"counted_caches", AT(run.counted_caches)},
    {"not_counted", AT(run.not_counted)},
    {"margin", AT(run.margin), .decimals = TEN_DIGITS},
    {"slices", AT(run.slices)},
    {"disturbed_slices", AT(run.disturbed_slices)},
    {"calm_probe_ns", AT(run.calm_probe_ns)},
    {"partial", AT(run.partial)},
    {"compared", AT(run.compared)},
    {"not_compared", AT(run.not_compared)},
    {"gate", AT(run.gate), CHOICES(gate_names)},
    {"gate_threshold", AT(run.gate_threshold), .decimals = TEN_DIGITS},
    {"merge_base", AT(run.merge_base)},
    {RUN_ID, AT(run_id)},
};
const struct csv_format facts_format = {"run.csv", COLUMNS(fact_keys)};

struct fact {
  const char *key, *value;
};
static const struct column fact_columns[] = {
    {"key", FIELD(struct fact, key), .required = true},
    {"value", FIELD(struct fact, value), .required = true}};
static const struct csv_format file_format = {"run.csv", COLUMNS(fact_columns)};

void write_fact(struct records *csv, const char *key, const char *value) {
  write_record(csv, &(struct fact){.key = key, .value = value});
}

static void write_sentences(struct records *csv, const char *key, struct words sentences) {
  for (size_t i = 0; i < sentences.count; i++)
    write_fact(csv, text("%s_%zu", key, i + 1), sentences.items[i]);
}

static struct words failure_sentences(const struct run *run, bool in_revision) {
  struct words sentences = {0};
  FOR_EACH (failure, run->failures)
    if (failure->is_in_revision == in_revision)
      add_word(&sentences, failure_sentence(failure));
  return sentences;
}

void save_facts(const struct run *run, struct words slowdowns, struct folder *folder) {
  const struct facts facts = {.run = *run,
                              .format_version = FORMAT_VERSION,
                              .run_id = run_id_of(run),
                              .seed = text("%" PRIu64, run->seed),
                              .timed = run->whole_process ? TIMED_PROCESS : TIMED_SOLVE,
                              .own_build = *own_build(run)};
  struct records csv = start_records(folder, &file_format, NULL);
  for (size_t i = 0; i < facts_format.count; i++) {
    csv_text(&csv.csv, fact_keys[i].name);
    write_field(&csv.csv, &fact_keys[i], &facts);
    csv_end_record(&csv.csv);
  }
  write_sentences(&csv, "slowdown", slowdowns);
  write_sentences(&csv, "warning", run->warnings);
  write_sentences(&csv, "failure", failure_sentences(run, false));
  write_sentences(&csv, "comparison", joined_words(run->notes, failure_sentences(run, true)));
  write_extents(&csv, folder);
  write_fact(&csv, last_key, "1");
}

const struct csv_record *fact_record(const struct loading *loading, const char *key) {
  FOR_EACH (record, loading->facts->records)
    if (strcmp(cell_text(record, "key"), key) == 0)
      return record;
  return NULL;
}

const char *fact(const struct loading *loading, const char *key) {
  const struct csv_record *record = fact_record(loading, key);
  return record ? cell_text(record, "value") : NULL;
}

struct words read_sentences(const struct loading *loading, const char *key) {
  struct words sentences = {0};
  while (true) {
    const char *sentence = fact(loading, text("%s_%zu", key, sentences.count + 1));
    if (!sentence)
      return sentences;
    add_word(&sentences, sentence);
  }
}

// A spreadsheet rounds a long number, but leaves the command that repeats the run as it is.
static uint64_t read_seed(const struct loading *loading) {
  static const char flag[] = " --seed ";
  const double rounding = 0.01; // "1.23E+18"
  const struct csv_record *record = fact_record(loading, "seed");
  if (!record)
    return 0;
  const char *digits = cell_text(record, "value");
  const char *repeat = loading->run->repeat ? loading->run->repeat : "";
  for (const char *at = strstr(repeat, flag); at; at = strstr(at + 1, flag)) {
    const uint64_t typed = strtoull(at + strlen(flag), NULL, 10);
    if (fabs(cell_number(record, "value") - (double)typed) <= rounding * (double)typed)
      return typed;
  }
  errno = 0;
  const uint64_t seed = strtoull(digits, NULL, 10);
  if (errno || !digits[0] || digits[strspn(digits, "0123456789")])
    refuse_cell(record, "value", "the seed with all its digits");
  return seed;
}

static bool has_value(const struct csv_record *record) {
  return record && cell_text(record, "value")[0];
}

static void check_format(struct loading *loading) {
  FOR_EACH (record, loading->facts->records) {
    if (!cell_text(record, "key")[0])
      refuse_record(record, "the column key is empty");
    const struct csv_record *first = fact_record(loading, cell_text(record, "key"));
    if (first != record)
      refuse_record(record, text("the same key as line %zu", first->line));
  }
  const struct csv_record *record = fact_record(loading, "format_version");
  if (!has_value(record))
    refuse_cut_file(loading, file_format.file_name);
  const double version = cell_whole(record, "value");
  if (version < 1 || version > (double)FORMAT_VERSION)
    fail("%s has format_version \"%s\", and this gridbench reads 1 to %d; open it with the "
         "release that wrote it, or a later one",
         printable(loading->facts->path), cell_text(record, "value"), FORMAT_VERSION);
  loading->format_version = (size_t)version;
  if (loading->format_version == 1)
    check_legacy_facts(loading);
  else if (!has_value(fact_record(loading, last_key)))
    refuse_cut_file(loading, file_format.file_name);
}

void load_facts(struct loading *loading) {
  loading->facts = read_records(loading->path, &file_format);
  check_format(loading);
  struct run *run = loading->run;
  struct facts facts = {.run = *run};
  for (size_t i = 0; i < facts_format.count; i++) {
    const struct csv_record *record = fact_record(loading, fact_keys[i].name);
    if (record)
      read_field(record, "value", &fact_keys[i], &facts);
  }
  *run = facts.run;
  run->seed = read_seed(loading);
  run->whole_process = facts.timed == TIMED_PROCESS;
  run->builds.items[0]->unoptimised = facts.own_build.unoptimised;
  run->warnings = read_sentences(loading, "warning");
  run->notes = read_sentences(loading, "comparison");
}
