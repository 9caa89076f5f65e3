#include "bench/save.h"

#include "bench/csv.h"
#include "bench/folder.h"
#include "bench/machine.h"
#include "bench/summary.h"
#include "bench/text.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <time.h>

static const char format_version[] = "1";

#define CASE_COLUMNS "suite,problem,family,size,steps,strategy"

static struct csv start_csv(const char *name, const char *header) {
  struct csv csv = {folder_create(name), false};
  fputs(header, csv.file);
  csv_end_row(&csv);
  return csv;
}

static void case_cells(struct csv *csv, const struct bench_case *at, const struct entry *entry) {
  csv_text(csv, suite_names[at->suite]);
  csv_text(csv, at->field->problem->name);
  csv_text(csv, at->family.name);
  csv_integer(csv, at->shape.size);
  csv_integer(csv, at->shape.steps);
  csv_text(csv, entry->entrant->strategy->name);
}

static void estimate_cells(struct csv *csv, struct estimate estimate, int decimals) {
  csv_number(csv, estimate.median, decimals);
  csv_number(csv, estimate.low, decimals);
  csv_number(csv, estimate.high, decimals);
}

static void figure_cells(struct csv *csv, const struct run *run, const struct bench_case *at,
                         const struct entry *entry) {
  estimate_cells(csv, entry->time, 2);
  estimate_cells(csv, entry->ratio, 4);
  csv_integer(csv, (int64_t)entry->rank);
  csv_number(csv, run->whole_process ? (double)NAN : (double)entry->heap.allocations, 0);
  csv_integer(csv, (int64_t)entry->heap.peak_bytes);
  if (entry->base) {
    estimate_cells(csv, entry->speedup, 6);
    csv_text(csv, verdict_on(entry));
  } else {
    csv_skip(csv, 4);
  }
  csv_number(csv, entry->exponent, 2);
  csv_text(csv, checker_names[at->checker]);
  csv_integer(csv, (int64_t)at->pool);
}

static void save_summary(const struct run *run) {
  enum { FIGURE_COLUMNS = 16 };
  struct csv csv = start_csv("summary.csv", CASE_COLUMNS
                             ",status,median_ns,low_ns,high_ns,ratio,ratio_low,ratio_high,rank,"
                             "allocations,peak_bytes,speedup,speedup_low,speedup_high,verdict,"
                             "exponent,checked,pool");
  for (const struct bench_case *at = run->cases; at; at = at->next)
    for (const struct entry *entry = at->entries; entry < at->entries + at->field->count; entry++) {
      case_cells(&csv, at, entry);
      csv_text(&csv, status_names[status_of(entry)]);
      if (status_of(entry) == OK)
        figure_cells(&csv, run, at, entry);
      else
        csv_skip(&csv, FIGURE_COLUMNS);
      csv_end_row(&csv);
    }
  folder_close(csv.file);
}

static void save_samples(const struct run *run) {
  struct csv csv = start_csv("samples.csv", CASE_COLUMNS ",round,iterations,ns_per_solve");
  for (const struct bench_case *at = run->cases; at; at = at->next)
    for (size_t slice = 0; slice < at->rounds * entry_count(at); slice++) {
      const struct entry *entry = &at->entries[at->order[slice]];
      const size_t round = slice / entry_count(at);
      if (entry == control_of(at) || status_of(entry) != OK)
        continue;
      case_cells(&csv, at, entry);
      csv_integer(&csv, (int64_t)round + 1);
      csv_integer(&csv, (int64_t)entry->iterations);
      csv_number(&csv, entry->real_ns[round], 2);
      csv_end_row(&csv);
    }
  folder_close(csv.file);
}

static void catalog_cells(struct csv *csv, const char *kind, const struct problem *problem,
                          const char *name, size_t order, const char *description) {
  csv_text(csv, kind);
  csv_text(csv, problem->name);
  csv_text(csv, name);
  csv_integer(csv, (int64_t)order);
  csv_text(csv, description);
}

static void save_catalog(const struct run *run) {
  struct csv csv = start_csv("catalog.csv", "kind,problem,name,order,description,builds_on,tuned,"
                                            "judge_size,judge_steps,size_means,steps_means");
  for (size_t p = 0; p < run->field_count; p++) {
    const struct field *field = &run->fields[p];
    const struct problem *problem = field->problem;
    catalog_cells(&csv, "problem", problem, problem->name, p + 1, problem->description);
    csv_skip(&csv, 2);
    csv_integer(&csv, problem->format->size.judge);
    csv_integer(&csv, problem->format->steps.judge);
    csv_text(&csv, problem->format->size.meaning);
    csv_text(&csv, problem->format->steps.meaning);
    csv_end_row(&csv);
    for (size_t i = 0; i < field->count; i++) {
      const struct strategy *strategy = field->entrants[i].strategy;
      catalog_cells(&csv, "strategy", problem, strategy->name, i + 1, strategy->idea);
      csv_text(&csv, strategy->builds_on);
      csv_integer(&csv, strategy->tuned);
      csv_skip(&csv, 4);
      csv_end_row(&csv);
    }
    size_t order = 0;
    for (const struct bench_case *at = run->cases; at; at = at->next)
      if (at->field == field && at->suite == MAIN_SUITE) {
        catalog_cells(&csv, "family", problem, at->family.name, ++order, at->family.purpose);
        csv_skip(&csv, 6);
        csv_end_row(&csv);
      }
  }
  folder_close(csv.file);
}

static void fact(struct csv *csv, const char *key, const char *value) {
  csv_text(csv, key);
  csv_text(csv, value);
  csv_end_row(csv);
}

static void save_facts(const struct run *run) {
  char date[32];
  strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime(&(time_t){time(NULL)}));
  struct csv csv = start_csv("run.csv", "key,value");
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
  for (size_t i = 0; i < run->warning_count; i++)
    fact(&csv, text("warning_%zu", i + 1), run->warnings[i]);
  folder_close(csv.file);
}

static const char *json_name(const struct bench_case *at, const struct entry *entry) {
  const char *name = printable(text("%s/%s/%s/%" PRId64 "/%" PRId64 "/%s", suite_names[at->suite],
                                    at->field->problem->name, at->family.name, at->shape.size,
                                    at->shape.steps, entry->entrant->strategy->name));
  char *escaped = lasting(2 * strlen(name) + 1, 1);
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
    for (const struct entry *entry = at->entries; entry < at->entries + at->field->count; entry++) {
      const char *name = json_name(at, entry);
      for (size_t round = 0; status_of(entry) == OK && round < at->rounds; round++) {
        fprintf(file,
                "%s\n{\"name\": \"%s\", \"run_type\": \"iteration\", \"iterations\": %zu, "
                "\"real_time\": %.2f, \"cpu_time\": %.2f, \"time_unit\": \"ns\"}",
                separator, name, entry->iterations, entry->real_ns[round], entry->cpu_ns[round]);
        separator = ",";
      }
    }
  fputs("\n]}\n", file);
  folder_close(file);
}

void save_run(const struct run *run) {
  save_summary(run);
  save_samples(run);
  save_catalog(run);
  save_json(run);
  save_facts(run);
}
