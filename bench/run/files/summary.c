// The columns of summary.csv, and how a row is spelt in them. cases.c reads the file.
#include "bench/run/files/parts.h"
#include "bench/run/find.h"

// The last is for a row that has no answers to check.
static const char *const checker_names[CHECKER_COUNT + 1] = {
    [BY_REFERENCE] = "reference", [BY_PEERS] = "peers", [UNCHECKED] = "unchecked"};
static const char *const verdict_words[VERDICT_COUNT] = {
    [UNDECIDED] = "tie", [THE_SAME] = "tie",  [SLIGHTLY_FASTER] = "tie", [SLIGHTLY_SLOWER] = "tie",
    [FASTER] = "faster", [SLOWER] = "slower", [SAME_CODE] = "same-code"};
static const char *const tie_words[VERDICT_COUNT] = {[UNDECIDED] = "undecided",
                                                     [THE_SAME] = "same",
                                                     [SLIGHTLY_FASTER] = "small",
                                                     [SLIGHTLY_SLOWER] = "small"};

// A field of `row` needs nothing but its line here, and one in bench/manual/results.md.
#define AT(field) FIELD(struct summary_record, field)
static const struct column summary_columns[] = {
    KEY_COLUMNS,
    {"status", AT(row.status), CHOICES(status_names), .required = true},
    {"median_ns", AT(row.time.median), .decimals = 2, .positive = true},
    {"low_ns", AT(row.time.low), .decimals = 2, .positive = true},
    {"high_ns", AT(row.time.high), .decimals = 2, .positive = true},
    ESTIMATE("ratio", "", row.ratio, .decimals = 4, .positive = true),
    {"rank", AT(row.rank), .positive = true},
    {"allocations", AT(row.allocations)},
    {"peak_bytes", AT(row.peak_bytes)},
    ESTIMATE("speedup", "", step.figure, .decimals = 6),
    {"verdict", AT(step.verdict), CHOICES(verdict_words)},
    {"exponent", AT(row.exponent), .decimals = 2},
    {"checked", AT(row.checker), CHOICES(checker_names)},
    {"pool", AT(pool)},
    {"growth", AT(row.growth)},
    {"marks", AT(marks)},
    {"leaked_bytes", AT(row.leaked_bytes)},
    {"build", AT(key.build)},
    ESTIMATE("versus", "", versus.figure, .decimals = 6),
    {"versus_verdict", AT(versus.verdict), CHOICES(verdict_words)},
    {"instructions", AT(row.counts.instructions)},
    {"branch_misses", AT(row.counts.branch_misses), .fractional = true},
    {"cache_misses", AT(row.counts.cache_misses), .fractional = true},
    {"allocator_instructions", AT(row.allocator_instructions)},
    {"counted_inputs", AT(row.counted_inputs)},
    {"setting", AT(key.setting), .zero_is_empty = true},
    {"rounds", AT(row.rounds)},
    ESTIMATE("work", "_ns", row.work, .decimals = 2),
    {"mean_ns", AT(row.mean_ns), .decimals = 2},
    {"worst_ns", AT(row.worst_ns), .decimals = 2},
    {"worst_input", AT(row.worst_input)},
    {"versus_mean", AT(versus_mean.figure.median), .decimals = 6},
    {"tie", AT(step.tie), CHOICES(tie_words)},
    {"versus_tie", AT(versus.tie), CHOICES(tie_words)},
    {"fails_gate", AT(fails_gate)},
    {"base", AT(base)},
    {"timed_inputs", AT(row.timed_inputs)},
    {"exponent_from", AT(row.exponent_from)},
    {"exponent_to", AT(row.exponent_to)},
    {"versus_mean_low", AT(versus_mean.figure.low), .decimals = 6},
    {"versus_mean_high", AT(versus_mean.figure.high), .decimals = 6},
    {"versus_mean_verdict", AT(versus_mean.verdict), CHOICES(verdict_words)},
    {"bound_ns", AT(row.bound_ns), .positive = true},
};
const struct csv_format summary_format = {"summary.csv", COLUMNS(summary_columns)};

static struct finding_cells cells_of(struct estimate figure, enum verdict verdict) {
  return (struct finding_cells){.figure = figure, .verdict = verdict, .tie = verdict};
}

static const char *marks_cell(struct marks marks) {
  const char *spaced =
      text("%s%s%s%s", marks.keeps_state ? " keeps-state" : "", marks.uncounted ? " uncounted" : "",
           marks.prints ? " prints" : "", marks.near_call_cost ? " near-call-cost" : "");
  return spaced[0] ? spaced + 1 : NULL;
}

struct marks marks_in(const char *cell) {
  return (struct marks){.keeps_state = cell && strstr(cell, "keeps-state"),
                        .uncounted = cell && strstr(cell, "uncounted"),
                        .prints = cell && strstr(cell, "prints"),
                        .near_call_cost = cell && strstr(cell, "near-call-cost")};
}

// What was not compared has neither failed nor passed.
static double fails_gate_cell(const struct comparison *versus) {
  if (versus->gate == GATE_FAILED)
    return 1;
  return versus->gate == NO_GATE || versus->verdict == NOT_COMPARED ? NO_FIGURE : 0;
}

struct row_key key_of(const struct row *row) {
  const struct bench_case *at = row->at;
  return (struct row_key){.suite = at->suite,
                          .problem = at->problem->name,
                          .family = at->family->name,
                          .size = at->shape.size,
                          .steps = at->shape.steps,
                          .setting = at->setting,
                          .strategy = row->strategy->name,
                          .build = row->build->name};
}

static struct summary_record record_of(struct row *row) {
  const struct comparison step = step_of(row);
  const bool is_own = row->build->kind == OWN_BUILD;
  const struct comparison versus =
      comparison_of(row, is_own ? NULL : own_row_of(row->at, row->strategy));
  struct summary_record record = {
      .key = key_of(row),
      .row = *row,
      .marks = marks_cell(row->marks),
      .base = step.usual.verdict == NOT_COMPARED ? NULL : row->strategy->builds_on,
      .pool = row->at->pool,
      .fails_gate = fails_gate_cell(&versus),
      .step = cells_of(step.usual.speedup, step.usual.verdict),
      .versus = cells_of(inverse(versus.usual.speedup), versus.usual.verdict),
      .versus_mean = cells_of(inverse(versus.mean.speedup), versus.mean.verdict)};
  if (row->status != OK)
    record.row.checker = CHECKER_COUNT;
  return record;
}

void save_summary(const struct run *run, struct folder *folder) {
  struct records csv = start_records(folder, &summary_format, run_id_of(run));
  const struct cases cases = all_cases(run);
  FOR_EACH (at, cases)
    FOR_EACH (row, at->rows) {
      const struct summary_record record = record_of(row);
      write_record(&csv, &record);
    }
}
