#include "bench/output/output.h"

#include "bench/base/machine.h"
#include "bench/model/summary.h"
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

static void summary_row(struct csv *csv, const struct run *run, const struct bench_case *at,
                        const struct row *row) {
  static const char *const marks[2][2] = {{"", "uncounted"},
                                          {"keeps-state", "keeps-state uncounted"}};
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
  csv_text(csv, "verdict", verdict_on(row));
  csv_number(csv, "exponent", row->exponent.median, 2);
  csv_text(csv, "checked", checker_names[at->checker]);
  csv_count(csv, "pool", at->pool);
  csv_text(csv, "growth", describe_growth(row->exponent));
  csv_text(csv, "marks", marks[row->contender->keeps_state][uncounted]);
  csv_number(csv, "leaked_bytes", run->whole_process ? none : (double)leak_in(row), 0);

  csv->blank = false;
  csv_text(csv, "build", row->contender->build->name);
  csv->blank = status_of(row) != OK;
  csv_number(csv, "versus", row->versus.median, 6);
  csv_number(csv, "versus_low", row->versus.low, 6);
  csv_number(csv, "versus_high", row->versus.high, 6);
  csv_text(csv, "versus_verdict", versus_verdict_on(row));

  csv->blank = !row->costs;
  csv_number(csv, "instructions", counts_in(row, NULL).instructions, 0);
  csv_number(csv, "branch_misses", counts_in(row, NULL).branch_misses, 0);
  csv_number(csv, "cache_misses", counts_in(row, NULL).cache_misses, 0);
  csv_number(csv, "allocator_instructions", counts_in(row, "(allocator)").instructions, 0);
  csv_count(csv, "counted_inputs", row->counted_inputs);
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

static void sample_row(struct csv *csv, const struct bench_case *at, const struct row *row,
                       size_t round) {
  case_cells(csv, at, row);
  csv_count(csv, "round", round + 1);
  csv_count(csv, "iterations", row->iterations);
  csv_number(csv, "ns_per_solve", row->ns[round], 2);
  csv_number(csv, "wall_ns", row->wall_ns[round], 2);
  csv_text(csv, "build", row->contender->build->name);
  csv_end_row(csv);
}

static void save_slices(const struct run *run, const char *name, bool of_controls) {
  struct csv csv = {.file = folder_create(name)};
  sample_row(&csv, run->cases, run->cases->rows, 0); // the header
  for (const struct bench_case *at = run->cases; at; at = at->next)
    for (size_t slice = 0; slice < at->rounds * row_count(at); slice++) {
      const struct row *row = &at->rows[at->order[slice]];
      if ((row == control_of(at)) == of_controls && status_of(row) == OK)
        sample_row(&csv, at, row, slice / row_count(at));
    }
  folder_close(csv.file);
}

struct item {
  const char *kind, *name, *description;
  size_t order;
  const struct strategy *strategy;
  const struct format *format;
  const char *source;
};

static void catalog_row(struct csv *csv, const char *problem, struct item item) {
  csv_text(csv, "kind", item.kind);
  csv_text(csv, "problem", problem);
  csv_text(csv, "name", item.name);
  csv_count(csv, "order", item.order);
  csv_text(csv, "description", item.description);
  csv_text(csv, "builds_on", item.strategy ? item.strategy->builds_on : NULL);
  csv_number(csv, "tuned", item.strategy ? item.strategy->tuned : (double)NAN, 0);
  csv_number(csv, "judge_size", item.format ? (double)item.format->size.judge : (double)NAN, 0);
  csv_number(csv, "judge_steps", item.format ? (double)item.format->steps.judge : (double)NAN, 0);
  csv_text(csv, "size_means", item.format ? item.format->size.meaning : NULL);
  csv_text(csv, "steps_means", item.format ? item.format->steps.meaning : NULL);
  csv_text(csv, "source", item.source);
  csv_end_row(csv);
}

static void save_catalog(const struct run *run) {
  struct csv csv = {.file = folder_create("catalog.csv")};
  catalog_row(&csv, NULL, (struct item){0}); // the header
  for (size_t p = 0; p < run->lineup_count; p++) {
    const struct lineup *lineup = &run->lineups[p];
    const struct problem *problem = lineup->problem;
    catalog_row(&csv, problem->name,
                (struct item){"problem", problem->name, problem->description, p + 1,
                              .format = problem->format});
    for (size_t i = 0; i < lineup->own_count; i++) {
      const struct strategy *strategy = lineup->contenders[i].strategy;
      catalog_row(&csv, problem->name,
                  (struct item){"strategy", strategy->name, strategy->idea, i + 1, strategy,
                                .source = source_name(&lineup->contenders[i])});
    }
    for (size_t i = 0; i < run->build_count; i++) {
      const struct build *build = &run->builds[i];
      catalog_row(&csv, problem->name,
                  (struct item){build->kind == REVISION ? "revision" : "build", build->name,
                                build->description, .order = i + 1});
    }
    size_t order = 0;
    for (const struct bench_case *at = run->cases; at; at = at->next)
      if (at->lineup == lineup && at->suite == MAIN_SUITE)
        catalog_row(&csv, problem->name,
                    (struct item){"family", at->family.name, at->family.purpose, .order = ++order});
  }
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

static void save_facts(const struct run *run) {
  char date[32];
  strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime(&(time_t){time(NULL)}));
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
  fact(&csv, "flags", build_flags);
  fact(&csv, "benchmark_version", build_benchmark_version);
  fact(&csv, "isa", isa_names[isa_in_use]);
  fact(&csv, "timed", run->whole_process ? "process" : "solve");
  fact(&csv, "noise_floor", run->controls ? text("%.4f", run->noise_floor) : NULL);
  fact(&csv, "controls", text("%zu", run->controls));
  fact(&csv, "false_alarms", text("%zu", run->false_alarms));
  fact(&csv, "clock", "cpu");
  fact(&csv, "checked_inputs", run->checked_inputs ? text("%zu", run->checked_inputs) : NULL);
  fact(&csv, "counted_isa", run->counted_isa);
  fact(&csv, "counted_caches", run->counted_isa ? MODELLED_CACHES : NULL);
  fact(&csv, "not_counted", run->not_counted);
  numbered_facts(&csv, "warning", run->warnings);
  numbered_facts(&csv, "failure", failures_in(run, false));
  numbered_facts(&csv, "slowdown", run->slowdowns);
  numbered_facts(&csv, "comparison", joined_words(run->comparisons, failures_in(run, true)));
  folder_close(csv.file);
}

static const char *json_name(const struct bench_case *at, const struct row *row) {
  const char *name = printable(text("%s/%s/%s/%" PRId64 "/%" PRId64 "/%s", suite_names[at->suite],
                                    at->lineup->problem->name, at->family.name, at->shape.size,
                                    at->shape.steps, label_of(row->contender)));
  char *escaped = allocate_forever(2 * strlen(name) + 1, 1);
  for (char *end = escaped; *name; *end++ = *name++)
    if (*name == '"' || *name == '\\')
      *end++ = '\\';
  return escaped;
}

static void save_json(const struct run *run) {
  FILE *file = folder_create("benchmark.json");
  fputs("{\"context\": {\"executable\": \"gridbench\"}, \"benchmarks\": [", file);
  const char *separator = "";
  for (const struct bench_case *at = run->cases; at; at = at->next)
    for (const struct row *row = at->rows; row < at->rows + at->lineup->count; row++) {
      const char *name = json_name(at, row);
      for (size_t round = 0; status_of(row) == OK && round < at->rounds; round++) {
        fprintf(file,
                "%s\n{\"name\": \"%s\", \"run_type\": \"iteration\", \"iterations\": %zu, "
                "\"real_time\": %.2f, \"cpu_time\": %.2f, \"time_unit\": \"ns\"}",
                separator, name, row->iterations, row->wall_ns[round], row->ns[round]);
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
  save_json(run);
  save_facts(run);
}
