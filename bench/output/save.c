// Writes a run's figures and facts: summary.csv, the samples, run.csv and benchmark.json.
#include "bench/output/output.h"

#include "bench/base/machine.h"
#include "bench/model/changes.h"
#include "bench/model/wording.h"
#include "bench/output/counts.h"
#include "bench/output/csv.h"
#include "bench/output/folder.h"
#include "impl/isa.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <time.h>

static const char format_version[] = "1";

static void case_cells(struct csv *csv, const struct bench_case *at, const struct row *row) {
  csv_text(csv, "suite", suite_names[at->suite]);
  csv_text(csv, "problem", at->lineup->problem->name);
  csv_text(csv, "family", at->family.name);
  csv_count(csv, "size", (uint64_t)at->shape.size);
  csv_count(csv, "steps", (uint64_t)at->shape.steps);
  csv_text(csv, "strategy", row->contender->strategy->name);
}

static void setting_cell(struct csv *csv, const struct bench_case *at) {
  csv_number(csv, "setting", at->family.setting ? (double)at->family.value : (double)NAN, 0);
}

static const char *marks_of(const struct contender *contender) {
  if (contender->keeps_state)
    return contender->uncounted ? "keeps-state uncounted" : "keeps-state";
  return contender->uncounted ? "uncounted" : NULL;
}

static const char *versus_verdict_of(const struct row *row, double margin) {
  if (row->contender->same_code && !isnan(row->versus.median))
    return "same-code";
  return verdict_name(verdict_on(inverse(row->versus), margin));
}

static void every_input_cells(struct csv *csv, const struct bench_case *at, const struct row *row) {
  const bool timed = status_of(row) == OK && row->input_ns;
  const size_t slowest = timed ? slowest_input_of(at, row, NULL) : 0;
  csv->blank = !timed;
  csv_number(csv, "mean_ns", timed ? mean_ns_of(at, row) : 0, 2);
  csv_number(csv, "worst_ns", timed ? row->input_ns[slowest] : 0, 2);
  csv_count(csv, "worst_input", slowest);
  csv_count(csv, "disturbed_inputs", row->disturbed_inputs);
  csv_number(csv, "versus_mean", row->versus_mean.median, 6);
}

static void verdict_cells(struct csv *csv, const struct run *run, const struct bench_case *at,
                          const struct row *row) {
  const enum verdict versus = verdict_on(row->versus, margin_of(run));
  csv->blank = status_of(row) != OK;
  csv_text(csv, "tie", tie_name(verdict_on(row->speedup, margin_of(run))));
  csv_text(csv, "versus_tie", row->contender->same_code ? NULL : tie_name(versus));

  const bool gated = run->options->fail_slower && row->contender->build->kind == REVISION;
  const struct change change = gated ? change_of(run, at, own_row_of(at, row)) : (struct change){0};
  csv->blank = !gated || change.kind == NOT_COMPARABLE || change.kind == FAILS_NOW;
  csv_count(csv, "fails_gate", change.fails_gate);
}

// New columns go at the end, so that each keeps its position.
static void summary_row(struct csv *csv, const struct run *run, const struct bench_case *at,
                        const struct row *row) {
  const double none = (double)NAN;
  const bool uncounted = row->contender->uncounted;
  case_cells(csv, at, row);
  csv_text(csv, "status", status_names[status_of(row)]);
  csv->blank = status_of(row) != OK;
  csv_number(csv, "median_ns", row->time.median, 2);
  csv_number(csv, "low_ns", row->time.low, 2);
  csv_number(csv, "high_ns", row->time.high, 2);
  csv_number(csv, "ratio", row->ratio.median, 4);
  csv_number(csv, "ratio_low", row->ratio.low, 4);
  csv_number(csv, "ratio_high", row->ratio.high, 4);
  csv_count(csv, "rank", row->rank);
  csv_number(csv, "allocations",
             run->whole_process || uncounted ? none : (double)row->heap.allocations, 0);
  csv_number(csv, "peak_bytes", uncounted ? none : (double)row->heap.peak_bytes, 0);
  csv_number(csv, "speedup", row->speedup.median, 6);
  csv_number(csv, "speedup_low", row->speedup.low, 6);
  csv_number(csv, "speedup_high", row->speedup.high, 6);
  csv_text(csv, "verdict", verdict_name(verdict_on(row->speedup, margin_of(run))));
  csv_number(csv, "exponent", row->exponent.median, 2);
  csv_text(csv, "checked", checker_names[at->checker]);
  csv_count(csv, "pool", at->pool);
  csv_text(csv, "growth", describe_growth(row->exponent));
  csv_text(csv, "marks", marks_of(row->contender));
  csv_number(csv, "leaked_bytes", run->whole_process ? none : (double)leak_in(row), 0);

  csv->blank = false;
  csv_text(csv, "build", row->contender->build->name);
  csv->blank = status_of(row) != OK;
  csv_number(csv, "versus", row->versus.median, 6);
  csv_number(csv, "versus_low", row->versus.low, 6);
  csv_number(csv, "versus_high", row->versus.high, 6);
  csv_text(csv, "versus_verdict", versus_verdict_of(row, margin_of(run)));

  csv->blank = !row->costs;
  csv_number(csv, "instructions", counts_in(row, NULL).instructions, 0);
  csv_number(csv, "branch_misses", counts_in(row, NULL).branch_misses, 0);
  csv_number(csv, "cache_misses", counts_in(row, NULL).cache_misses, 0);
  csv_number(csv, "allocator_instructions", counts_in(row, "(allocator)").instructions, 0);
  csv_count(csv, "counted_inputs", row->counted_inputs);

  csv->blank = false;
  setting_cell(csv, at);
  csv->blank = status_of(row) != OK;
  csv_count(csv, "rounds", counted_rounds(at, row));
  csv_number(csv, "work_ns", row->work.median, 2);
  csv_number(csv, "work_low_ns", row->work.low, 2);
  csv_number(csv, "work_high_ns", row->work.high, 2);
  every_input_cells(csv, at, row);
  verdict_cells(csv, run, at, row);
  csv_end_row(csv);
}

static void save_summary(const struct run *run) {
  struct csv csv = {.file = folder_create("summary.csv")};
  summary_row(&csv, run, run->cases, run->cases->rows); // the header
  for (const struct bench_case *at = run->cases; at; at = at->next)
    for (size_t i = 0; i < at->lineup->count; i++)
      summary_row(&csv, run, at, &at->rows[i]);
  folder_close(csv.file);
}

static void sample_row(struct csv *csv, const struct bench_case *at, const struct slice *slice) {
  case_cells(csv, at, slice->row);
  csv_count(csv, "round", slice->round + 1);
  csv_count(csv, "iterations", slice->row->iterations);
  csv_number(csv, "ns_per_solve", slice->ns, 2);
  csv_number(csv, "wall_ns", slice->wall_ns, 2);
  csv_text(csv, "build", slice->row->contender->build->name);
  setting_cell(csv, at);
  csv_count(csv, "disturbed", slice->disturbed);
  csv_number(csv, "probe_ns", slice->probe_ns > 0 ? slice->probe_ns : (double)NAN, 0);
  csv_end_row(csv);
}

static void save_slices(const struct run *run, const char *name, bool of_controls) {
  struct csv csv = {.file = folder_create(name)};
  sample_row(&csv, run->cases, &(struct slice){.row = run->cases->rows}); // the header
  for (const struct bench_case *at = run->cases; at; at = at->next)
    for (const struct slice *slice = at->slices; slice < at->slices + at->slice_count; slice++)
      if ((slice->row == control_of(at)) == of_controls && status_of(slice->row) == OK)
        sample_row(&csv, at, slice);
  folder_close(csv.file);
}

static void fact(struct csv *csv, const char *key, const char *value) {
  csv_text(csv, "key", key);
  csv_text(csv, "value", value);
  csv_end_row(csv);
}

static void numbered_facts(struct csv *csv, const char *key, struct words sentences) {
  for (size_t i = 0; i < sentences.count; i++)
    fact(csv, text("%s_%zu", key, i + 1), sentences.items[i]);
}

static void slice_facts(struct csv *csv, const struct run *run) {
  const struct slice_counts counts = count_slices(run);
  fact(csv, "slices", text("%zu", counts.all));
  fact(csv, "disturbed_slices", text("%zu", counts.disturbed));
  fact(csv, "calm_probe_ns", run->calm_probe_ns > 0 ? text("%.0f", run->calm_probe_ns) : NULL);
}

static void revision_facts(struct csv *csv, const struct run *run) {
  const struct tally tally = tally_changes(run);
  fact(csv, "compared", text("%zu", tally.compared));
  fact(csv, "not_compared", text("%zu", tally.not_compared));
  fact(csv, "gate", gate_names[gate_of(run)]);
  numbered_facts(csv, "slowdown", regressions_in(run));
}

static void save_facts(const struct run *run) {
  const time_t now = time(NULL);
  char date[32];
  strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime(&now));
  struct csv csv = {.file = folder_create("run.csv")};
  fact(&csv, NULL, NULL); // the header
  fact(&csv, "format_version", format_version);
  fact(&csv, "gridbench_version", build_version);
  fact(&csv, "date", date);
  fact(&csv, "commit", build_commit);
  fact(&csv, "command", run->options->typed);
  fact(&csv, "repeat", run->options->repeat);
  fact(&csv, "seed", text("%" PRIu64, run->options->seed));
  fact(&csv, "cpu", cpu_name());
  fact(&csv, "system", system_name());
  fact(&csv, "compiler", build_compiler);
  fact(&csv, "flags", own_toolchain()->flags);
  fact(&csv, "benchmark_version", build_benchmark_version);
  fact(&csv, "isa", isa_names[isa_in_use]);
  fact(&csv, "timed", run->whole_process ? "process" : "solve");
  fact(&csv, "noise_floor", run->controls ? text("%.4f", run->noise_floor) : NULL);
  fact(&csv, "controls", text("%zu", run->controls));
  fact(&csv, "false_alarms", text("%zu", run->false_alarms));
  fact(&csv, "clock", clock_names[run->clock]);
  fact(&csv, "checked_inputs", run->checked_inputs ? text("%zu", run->checked_inputs) : NULL);
  fact(&csv, "counted_isa", run->counted_isa);
  fact(&csv, "counted_caches", run->counted_isa ? MODELLED_CACHES : NULL);
  fact(&csv, "not_counted", run->not_counted);
  fact(&csv, "margin", text("%g", margin_of(run)));
  slice_facts(&csv, run);
  if (run->options->against)
    revision_facts(&csv, run);
  fact(&csv, "case_warnings", text("%zu", run->case_warnings));
  numbered_facts(&csv, "warning", run->warnings);
  numbered_facts(&csv, "failure", failures_in(run, false));
  numbered_facts(&csv, "comparison", joined_words(run->comparisons, failures_in(run, true)));
  folder_close(csv.file);
}

static const char *json_name(const struct bench_case *at, const struct row *row) {
  const char *name = printable(text("%s/%s/%s/%" PRId64 "/%" PRId64 "/%s", suite_names[at->suite],
                                    at->lineup->problem->name, family_as_typed(at), at->shape.size,
                                    at->shape.steps, label_of(row->contender)));
  char *escaped = allocate_forever(2 * strlen(name) + 1, 1);
  size_t length = 0;
  for (const char *next = name; *next; next++) {
    if (*next == '"' || *next == '\\')
      escaped[length++] = '\\';
    escaped[length++] = *next;
  }
  return escaped;
}

static void save_json(const struct run *run) {
  FILE *file = folder_create("benchmark.json");
  fputs("{\"context\": {\"executable\": \"gridbench\"}, \"benchmarks\": [", file);
  const char *separator = "";
  for (const struct bench_case *at = run->cases; at; at = at->next)
    for (const struct row *row = at->rows; row < at->rows + at->lineup->count; row++) {
      const char *name = json_name(at, row);
      for (const struct slice *slice = at->slices; slice < at->slices + at->slice_count; slice++) {
        if (slice->row != row || slice->disturbed || status_of(row) != OK)
          continue;
        fprintf(file,
                "%s\n{\"name\": \"%s\", \"run_type\": \"iteration\", \"iterations\": %zu, "
                "\"real_time\": %.2f, \"cpu_time\": %.2f, \"time_unit\": \"ns\"}",
                separator, name, row->iterations, slice->wall_ns, slice->ns);
        separator = ",";
      }
    }
  fputs("\n]}\n", file);
  folder_close(file);
}

void save_run(const struct run *run) {
  save_summary(run);
  save_slices(run, "samples.csv", false);
  save_slices(run, "controls.csv", true);
  save_counts(run);
  save_catalog(run);
  save_problems(run);
  save_json(run);
  if (run->options->against)
    save_comparison(run);
  save_facts(run);
}
