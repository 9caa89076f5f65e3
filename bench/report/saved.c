// Loads a saved run step by step, and finds things in it.
#include "bench/base/console.h"
#include "bench/report/load.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct record *fact_record(const struct saved_run *run, const char *key) {
  for (size_t i = 0; i < run->facts->count; i++)
    if (cell_is(&run->facts->records[i], "key", key))
      return &run->facts->records[i];
  return NULL;
}

const char *run_fact(const struct saved_run *run, const char *key) {
  const struct record *record = fact_record(run, key);
  return record ? cell_text(record, "value") : "";
}

double run_number(const struct saved_run *run, const char *key) {
  const struct record *record = fact_record(run, key);
  return record ? cell_number(record, "value") : (double)NAN;
}

struct words run_facts(const struct saved_run *run, const char *key) {
  struct words values = {0};
  while (fact_record(run, text("%s_%zu", key, values.count + 1)))
    add_word(&values, run_fact(run, text("%s_%zu", key, values.count + 1)));
  return values;
}

size_t result_count(const struct saved_problem *problem) {
  return (problem->build_count + 1) * problem->strategy_count;
}

struct result *result_of(const struct saved_case *at, const struct saved_strategy *strategy,
                         const struct saved_build *build) {
  const struct saved_problem *problem = at->problem;
  const size_t block = build ? (size_t)(build - problem->builds) + 1 : 0;
  return &at->results[block * problem->strategy_count + (size_t)(strategy - problem->strategies)];
}

const struct source_file *source_named(const struct saved_run *run, const char *path) {
  for (size_t i = 0; i < run->source_count; i++)
    if (strcmp(run->sources[i].path, path) == 0)
      return &run->sources[i];
  return NULL;
}

struct saved_problem *saved_problem_named(const struct saved_run *run, const char *name) {
  for (size_t i = 0; i < run->problem_count; i++)
    if (strcmp(run->problems[i].name, name) == 0)
      return &run->problems[i];
  return NULL;
}

struct saved_strategy *saved_strategy_named(const struct saved_problem *problem, const char *name) {
  for (size_t i = 0; i < problem->strategy_count; i++)
    if (strcmp(problem->strategies[i].name, name) == 0)
      return &problem->strategies[i];
  return NULL;
}

const struct saved_family *saved_family_named(const struct saved_problem *problem,
                                              const char *name) {
  for (size_t i = 0; i < problem->family_count; i++)
    if (strcmp(problem->families[i].name, name) == 0)
      return &problem->families[i];
  return NULL;
}

const struct saved_build *saved_build_named(const struct saved_problem *problem, const char *name) {
  for (size_t i = 0; i < problem->build_count; i++)
    if (strcmp(problem->builds[i].name, name) == 0)
      return &problem->builds[i];
  return NULL;
}

static void visit_series(struct series series, void (*visit)(struct result *result, void *context),
                         void *context) {
  for (const struct saved_case *at = series.cases; at < series.cases + series.count; at++)
    for (size_t i = 0; i < result_count(at->problem); i++)
      if (at->results[i].status == TIMED)
        visit(&at->results[i], context);
}

void each_timed_result(const struct saved_run *run,
                       void (*visit)(struct result *result, void *context), void *context) {
  for (size_t p = 0; p < run->problem_count; p++) {
    const struct saved_problem *problem = &run->problems[p];
    visit_series(problem->main_suite, visit, context);
    for (size_t i = 0; i < problem->sweep_count; i++)
      visit_series(problem->sweeps[i], visit, context);
  }
}

static void require_complete_run(const char *folder) {
  struct stat status;
  if (stat(folder, &status) != 0 || !S_ISDIR(status.st_mode))
    fail("there is no folder %s; `make bench` or `gridbench run` makes a run", printable(folder));
  const struct words needed = WORDS("run.csv", "catalog.csv", "summary.csv", "samples.csv");
  for (size_t i = 0; i < needed.count; i++)
    if (access(text("%s/%s", folder, needed.items[i]), R_OK) != 0)
      fail("%s is not a complete run: cannot read its %s", printable(folder), needed.items[i]);
}

static void load_facts(struct saved_run *run) {
  run->facts = read_table(run->folder, "run.csv", WORDS("key", "value"));
  if (run_number(run, "format_version") != 1)
    fail("%s has format_version \"%s\", and this gridbench reads 1", printable(run->facts->path),
         run_fact(run, "format_version"));
  run->whole_process = strcmp(run_fact(run, "timed"), "process") == 0;
  run->margin = isnan(run_number(run, "margin")) ? usual_margin : run_number(run, "margin");
}

const struct saved_run *load_run(const char *folder) {
  require_complete_run(folder);
  struct saved_run *run = allocate_forever(1, sizeof *run);
  run->folder = folder;
  load_facts(run);
  const struct table *summary =
      read_table(folder, "summary.csv",
                 WORDS("suite", "problem", "family", "size", "steps", "strategy", "status",
                       "median_ns", "low_ns", "high_ns", "ratio", "ratio_low", "ratio_high", "rank",
                       "speedup", "speedup_low", "speedup_high", "checked", "allocations",
                       "peak_bytes", "exponent", "pool"));
  if (summary->count == 0)
    fail("%s: there are no rows", printable(summary->path));
  load_catalog(run, summary);
  load_summary(run, summary);
  load_samples(run);
  load_profile(run);
  load_sources(run);
  load_rules(run);
  run->pictures = read_table(folder, "pictures.csv",
                             WORDS("problem", "family", "layer", "column", "row", "value"));
  return run;
}
