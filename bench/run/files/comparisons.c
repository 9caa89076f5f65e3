// Writes and reads comparisons.csv, which has every comparison whole, so that none is judged twice.
#include "bench/run/files/parts.h"
#include "bench/run/find.h"

static const char *const kind_names[COMPARISON_KIND_COUNT] = {[RIVALS] = "rivals",
                                                              [STEP] = "step",
                                                              [BUILDS] = "builds",
                                                              [VERSIONS] = "versions",
                                                              [CONTROL] = "control"};
static const char *const verdict_names[VERDICT_COUNT] = {[NOT_COMPARED] = "not-compared",
                                                         [UNDECIDED] = "undecided",
                                                         [THE_SAME] = "same",
                                                         [SLIGHTLY_FASTER] = "slightly-faster",
                                                         [SLIGHTLY_SLOWER] = "slightly-slower",
                                                         [FASTER] = "faster",
                                                         [SLOWER] = "slower",
                                                         [SAME_CODE] = "same-code"};

struct comparison_record {
  struct row_key key; // the subject's
  const char *baseline, *baseline_build;
  size_t order;
  struct comparison comparison;
};

#define AT(field) FIELD(struct comparison_record, field)
#define RATIO .decimals = TEN_DIGITS, .positive = true
static const struct column comparison_columns[] = {
    KEY_COLUMNS,
    {"build", AT(key.build)},
    {"setting", AT(key.setting), .zero_is_empty = true},
    {"baseline", AT(baseline), .required = true},
    {"baseline_build", AT(baseline_build)},
    {"order", AT(order)},
    {"kind", AT(comparison.kind), CHOICES(kind_names), .required = true},
    ESTIMATE("speedup", "", comparison.usual.speedup, RATIO),
    {"usual_verdict", AT(comparison.usual.verdict), CHOICES(verdict_names), .required = true},
    {"stage", AT(comparison.usual.stage), CHOICES(stage_names), .required = true},
    {"rounds", AT(comparison.usual.rounds)},
    {"risk", AT(comparison.usual.risk), .decimals = TEN_DIGITS},
    ESTIMATE("mean_speedup", "", comparison.mean.speedup, RATIO),
    {"mean_verdict", AT(comparison.mean.verdict), CHOICES(verdict_names), .required = true},
    {"mean_stage", AT(comparison.mean.stage), CHOICES(stage_names), .required = true},
    {"mean_rounds", AT(comparison.mean.rounds)},
    {"mean_risk", AT(comparison.mean.risk), .decimals = TEN_DIGITS},
    {"worst_input", AT(comparison.worst_input)},
    {"worst_ns", AT(comparison.worst_subject_ns), .decimals = 2},
    {"worst_baseline_ns", AT(comparison.worst_baseline_ns), .decimals = 2},
    {"unfinished", AT(comparison.unfinished)},
    {"unfinished_size", AT(comparison.unfinished_size)},
    {"unfinished_steps", AT(comparison.unfinished_steps)},
    {"gate", AT(comparison.gate), CHOICES(gate_names)},
    {"verdict", AT(comparison.verdict), CHOICES(verdict_names), .required = true},
};
const struct csv_format comparisons_format = {"comparisons.csv", COLUMNS(comparison_columns),
                                              .ordered_by = "order"};

void save_comparisons(const struct run *run, struct folder *folder) {
  struct csv csv = start_records(folder, &comparisons_format);
  const struct cases cases = all_cases(run);
  FOR_EACH (at, cases)
    for (size_t i = 0; i < at->comparisons.count; i++) {
      const struct comparison *comparison = at->comparisons.items[i];
      const struct comparison_record record = {.key = key_of(comparison->subject),
                                               .baseline = comparison->baseline->strategy->name,
                                               .baseline_build = comparison->baseline->build->name,
                                               .order = i + 1,
                                               .comparison = *comparison};
      write_record(&csv, &comparisons_format, &record);
    }
}

// Returns false if summary.csv lacks one of its rows, or has no time where it needs one.
static bool load_comparison(const struct loading *loading, const struct csv_record *source) {
  struct comparison_record record = {0};
  read_record(source, &comparisons_format, &record);
  struct comparison *saved = &record.comparison;
  saved->subject = row_with_key(loading, record.key);
  if (saved->subject && saved->kind == CONTROL)
    saved->subject = control_like(saved->subject);
  record.key.strategy = record.baseline;
  record.key.build = record.baseline_build;
  saved->baseline = row_with_key(loading, record.key);
  if (!saved->subject || !saved->baseline)
    return false;

  struct comparison *comparison = add_comparison(saved->kind, saved->subject, saved->baseline);
  const bool has_times = saved->subject->status == OK && saved->baseline->status == OK;
  if (!has_times && !isnan(saved->usual.speedup.median))
    return false;
  *comparison = *saved;
  return true;
}

void load_comparisons(struct loading *loading) {
  const struct csv_table *table = read_records(loading->path, &comparisons_format);
  FOR_EACH (source, table->records)
    if (!load_comparison(loading, source))
      note_disagreement(loading, comparisons_format.file_name, source);
}
