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
    {"other_inputs", AT(comparison.other_inputs)},
};
const struct csv_format comparisons_format = {"comparisons.csv", COLUMNS(comparison_columns),
                                              .ordered_by = "order"};

void save_comparisons(const struct run *run, struct folder *folder) {
  struct records csv = start_records(folder, &comparisons_format, run_id_of(run));
  const struct cases cases = all_cases(run);
  FOR_EACH (at, cases)
    for (size_t i = 0; i < at->comparisons.count; i++) {
      const struct comparison *comparison = at->comparisons.items[i];
      const struct comparison_record record = {.key = key_of(comparison->subject),
                                               .baseline = comparison->baseline->strategy->name,
                                               .baseline_build = comparison->baseline->build->name,
                                               .order = i + 1,
                                               .comparison = *comparison};
      write_record(&csv, &record);
    }
}

static void require_speedup(const struct csv_record *source, const char *column,
                            const struct finding *finding) {
  const bool needs_one = finding->verdict != NOT_COMPARED && finding->verdict != SAME_CODE;
  if (needs_one && isnan(finding->speedup.median))
    refuse_cell(source, column, "a positive number, since it has a verdict");
}

// summary.csv repeats the speed-up of a step, and that between builds or versions.
static bool fits_summary(const struct loading *loading, const struct comparison *comparison) {
  const double rounding = 0.01; // a spreadsheet may have rounded either
  const struct row *holder =
      comparison->kind == VERSIONS ? comparison->baseline : comparison->subject;
  const struct summary_record *saved = &loaded_with_key(loading, key_of(holder))->saved;
  const double repeated[COMPARISON_KIND_COUNT] = {[RIVALS] = NO_FIGURE,
                                                  [STEP] = saved->step.figure.median,
                                                  [BUILDS] = 1 / saved->versus.figure.median,
                                                  [VERSIONS] = saved->versus.figure.median,
                                                  [CONTROL] = NO_FIGURE};
  const double speedup = comparison->usual.speedup.median;
  return !(fabs(repeated[comparison->kind] - speedup) > rounding * (1 + speedup));
}

// Returns false if summary.csv lacks one of its rows, or has no time where it needs one.
static bool load_comparison(const struct loading *loading, const struct csv_record *source) {
  struct comparison_record record = {.comparison.mean_factor = no_estimate};
  read_record(source, &comparisons_format, &record);
  struct comparison *saved = &record.comparison;
  require_speedup(source, "speedup", &saved->usual);
  require_speedup(source, "mean_speedup", &saved->mean);
  require_with(source, "speedup_low", WORDS("speedup_high"));
  require_with(source, "mean_speedup_low", WORDS("mean_speedup_high"));
  require_with(source, "worst_input", WORDS("worst_ns", "worst_baseline_ns"));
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
  if (!fits_summary(loading, saved))
    refuse_record(source,
                  "summary.csv has another speed-up; one of these files is from another run");
  if (saved->gate == GATE_FAILED && loading->run->gate != GATE_FAILED)
    refuse_record(
        source,
        "this fails the gate, but run.csv does not say so; one of these files is from another run");
  *comparison = *saved;
  return true;
}

void load_comparisons(struct loading *loading) {
  const struct csv_table *table = read_part(loading, &comparisons_format);
  FOR_EACH (source, table->records)
    if (!load_comparison(loading, source))
      note_disagreement(loading, comparisons_format.file_name, source);
}
