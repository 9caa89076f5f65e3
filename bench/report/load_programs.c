// Reads programs.csv, whose columns bench/try/README.md describes.
#include "bench/report/programs.h"

enum { LARGEST_COUNT = 1000000 }; // far more rounds, inputs or programs than a run can have

static const struct table *read_programs(const struct saved_run *run) {
  return read_table(run->folder, "programs.csv",
                    WORDS("order", "name", "kind", "status", "rounds", "startup_ns", "work_ns"));
}

bool has_programs(const struct saved_run *run) {
  return read_programs(run)->count > 0;
}

static const char *text_or_null(const struct record *record, const char *column) {
  const char *value = cell_text(record, column);
  return value[0] ? value : NULL;
}

static size_t count_or_zero(const struct record *record, const char *column) {
  return text_or_null(record, column) ? cell_index(record, column, 0, LARGEST_COUNT) : 0;
}

// The columns NAME, NAME_low and NAME_high, each with `ending` after it.
static struct estimate estimate_in(const struct record *record, const char *name,
                                   const char *ending) {
  return (struct estimate){.median = cell_number(record, text("%s%s", name, ending)),
                           .low = cell_number(record, text("%s_low%s", name, ending)),
                           .high = cell_number(record, text("%s_high%s", name, ending))};
}

static enum program_status status_in(const struct record *record) {
  struct words choices = {0};
  for (size_t i = 0; i < PROGRAM_STATUS_COUNT; i++)
    add_word(&choices, program_status_names[i]);
  return (enum program_status)cell_choice(record, "status", choices);
}

static struct program_result result_in(const struct record *record) {
  const struct program_result result = {
      .name = cell_text(record, "name"),
      .is_strategy = cell_choice(record, "kind", WORDS("program", "strategy")) == 1,
      .status = status_in(record),
      .counterexample = text_or_null(record, "counterexample"),
      .passed = count_or_zero(record, "passed"),
      .time = {.value = cell_whole(record, "slowest_ns"),
               .limit = cell_whole(record, "limit_ns"),
               .input = text_or_null(record, "slowest_input")},
      .memory = {.value = cell_whole(record, "peak_bytes"),
                 .limit = cell_whole(record, "limit_bytes"),
                 .input = text_or_null(record, "peak_input")},
      .memory_is_bound = cell_is(record, "peak_is_bound", "1"),
      .rounds = count_or_zero(record, "rounds"),
      .startup_ns = estimate_in(record, "startup", "_ns"),
      .work_ns = estimate_in(record, "work", "_ns"),
      .startup_bytes = estimate_in(record, "startup", "_bytes"),
      .work_bytes = estimate_in(record, "work", "_bytes"),
      .best_rank = count_or_zero(record, "best_rank"),
      .worst_rank = count_or_zero(record, "worst_rank"),
      .beats_next = count_or_zero(record, "beats_next") > 0,
      .saving_ns = estimate_in(record, "saving", "_ns"),
      .next_ratio = estimate_in(record, "next_ratio", "")};
  if (result.rounds > 0 && (!(result.startup_ns.median > 0) || isnan(result.work_ns.median)))
    refuse_record(record, "a program that has rounds needs a startup_ns and a work_ns");
  return result;
}

// The comparisons refer to the next row, so a file that has been sorted is put back in order.
struct program_results load_programs(const struct saved_run *run) {
  const struct table *table = read_programs(run);
  struct program_result *items = allocate_forever(table->count, sizeof *items);
  for (size_t i = 0; i < table->count; i++) {
    const struct record *record = &table->records[i];
    const size_t order = cell_index(record, "order", 1, table->count);
    if (items[order - 1].name)
      refuse_record(record, "another row has the same order");
    items[order - 1] = result_in(record);
  }
  return (struct program_results){.items = items, .count = table->count};
}
