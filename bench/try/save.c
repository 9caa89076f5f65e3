// Writes the files that only `try` has: inputs to look at, and programs.csv.
#include "bench/try/results.h"

#include "bench/output/csv.h"
#include "bench/output/folder.h"

#include <inttypes.h>

void stage_inputs(const struct solution *solution) {
  const struct program_result result = result_of_check(solution);
  if (result.counterexample) {
    folder_put(result.counterexample,
               input_text(solution->problem->format, solution->counterexample));
    folder_put(text("%scounterexample.out", solution->file_prefix),
               text("%" PRId64 "\n", solution->failure.answer));
  }
  if (result.time.input)
    folder_put(result.time.input, solution->slowest.input);
  if (result.memory.input)
    folder_put(result.memory.input, solution->largest.input);
}

void forget_inputs(const struct solution *solution) {
  const struct words names =
      WORDS("counterexample.in", "counterexample.out", "slowest.in", "most-memory.in");
  for (size_t i = 0; i < names.count; i++)
    folder_forget(text("%s%s", solution->file_prefix, names.items[i]));
}

// The columns NAME_UNIT, NAME_low_UNIT and NAME_high_UNIT.
static void amount_cells(struct csv *csv, const char *name, const char *unit,
                         struct estimate amount) {
  csv_number(csv, text("%s_%s", name, unit), amount.median, 0);
  csv_number(csv, text("%s_low_%s", name, unit), amount.low, 0);
  csv_number(csv, text("%s_high_%s", name, unit), amount.high, 0);
}

static void count_unless_zero(struct csv *csv, const char *column, size_t count) {
  csv_number(csv, column, count > 0 ? (double)count : (double)NAN, 0);
}

static void program_row(struct csv *csv, const char *problem, size_t order,
                        const struct program_result *result) {
  const bool was_checked = !result->is_strategy && result->status != PROGRAM_NOT_BUILT;
  csv_text(csv, "problem", problem);
  csv_count(csv, "order", order);
  csv_text(csv, "name", result->name);
  csv_text(csv, "kind", result->is_strategy ? "strategy" : "program");
  csv_text(csv, "status", program_status_names[result->status]);
  csv_number(csv, "passed", was_checked ? (double)result->passed : (double)NAN, 0);
  csv_text(csv, "counterexample", result->counterexample);
  csv_number(csv, "slowest_ns", result->time.value, 0);
  csv_number(csv, "limit_ns", result->time.limit, 0);
  csv_text(csv, "slowest_input", result->time.input);
  csv_number(csv, "peak_bytes", result->memory.value, 0);
  csv_number(csv, "peak_is_bound",
             isnan(result->memory.value) ? (double)NAN : (double)result->memory_is_bound, 0);
  csv_number(csv, "limit_bytes", result->memory.limit, 0);
  csv_text(csv, "peak_input", result->memory.input);
  count_unless_zero(csv, "rounds", result->rounds);
  amount_cells(csv, "startup", "ns", result->startup_ns);
  amount_cells(csv, "work", "ns", result->work_ns);
  amount_cells(csv, "startup", "bytes", result->startup_bytes);
  amount_cells(csv, "work", "bytes", result->work_bytes);
  count_unless_zero(csv, "best_rank", result->best_rank);
  count_unless_zero(csv, "worst_rank", result->worst_rank);

  csv->blank = isnan(result->saving_ns.median); // there is no next program
  csv_count(csv, "beats_next", result->beats_next);
  amount_cells(csv, "saving", "ns", result->saving_ns);
  csv_number(csv, "next_ratio", result->next_ratio.median, 4);
  csv_number(csv, "next_ratio_low", result->next_ratio.low, 4);
  csv_number(csv, "next_ratio_high", result->next_ratio.high, 4);
  csv_end_row(csv);
}

void stage_programs_csv(const char *problem, struct program_results results) {
  struct csv csv = {.file = folder_create("programs.csv")};
  program_row(&csv, problem, 0, &results.items[0]); // the header
  for (size_t i = 0; i < results.count; i++)
    program_row(&csv, problem, i + 1, &results.items[i]);
  folder_close(csv.file);
}
