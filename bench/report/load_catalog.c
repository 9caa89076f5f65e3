// Reads what describes a run: catalog.csv, problems.csv and sources.csv.
#include "bench/report/load.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ORDER = 1000000, MOST_LINES = 100000000 };

static size_t order_in(const struct record *record) {
  return cell_index(record, "order", 1, MOST_ORDER);
}

static int by_order(const void *a, const void *b) {
  return (order_in(a) > order_in(b)) - (order_in(a) < order_in(b));
}

// Whether a row of the summary has this entry's name in `column`.
static bool is_in_summary(const struct record *entry, const struct table *summary,
                          const char *column) {
  for (size_t i = 0; i < summary->count; i++)
    if (cell_is(&summary->records[i], "problem", cell_text(entry, "problem")) &&
        cell_is(&summary->records[i], column, cell_text(entry, "name")))
      return true;
  return false;
}

static void add_problem(struct saved_run *run, const struct record *entry) {
  const size_t room = entry->table->count;
  run->problems[run->problem_count++] = (struct saved_problem){
      .name = cell_text(entry, "name"),
      .description = cell_text(entry, "description"),
      .id = text("problem%zu", order_in(entry)),
      .size_means = cell_is(entry, "size_means", "") ? "size" : cell_text(entry, "size_means"),
      .steps_means = cell_is(entry, "steps_means", "") ? "steps" : cell_text(entry, "steps_means"),
      .judge_size = cell_whole(entry, "judge_size"),
      .judge_steps = cell_whole(entry, "judge_steps"),
      .judge_seconds = cell_number(entry, "judge_seconds"),
      .judge_megabytes = cell_whole(entry, "judge_megabytes"),
      .margin = run->margin,
      .strategies = allocate_forever(room, sizeof(struct saved_strategy)),
      .families = allocate_forever(room, sizeof(struct saved_family)),
      .builds = allocate_forever(room, sizeof(struct saved_build)),
      .rules = "",
      .example = "",
      .link = "",
      .caption = ""};
}

static void add_entry(struct saved_problem *problem, const struct record *entry,
                      const struct table *summary) {
  const char *name = cell_text(entry, "name");
  const char *description = cell_text(entry, "description");
  const char *id = text("%s-%s%zu", problem->id, cell_text(entry, "kind"), order_in(entry));
  const bool is_revision = cell_is(entry, "kind", "revision");
  if (cell_is(entry, "kind", "strategy") && is_in_summary(entry, summary, "strategy") &&
      !saved_strategy_named(problem, name))
    problem->strategies[problem->strategy_count++] =
        (struct saved_strategy){.name = name,
                                .description = description,
                                .source = cell_text(entry, "source"),
                                .id = id,
                                .order = order_in(entry),
                                .tuned = cell_whole(entry, "tuned") > 0};
  if (cell_is(entry, "kind", "family") && is_in_summary(entry, summary, "family") &&
      !saved_family_named(problem, name))
    problem->families[problem->family_count++] =
        (struct saved_family){.name = name,
                              .description = description,
                              .id = id,
                              .setting_means = cell_text(entry, "setting_means")};
  if ((is_revision || cell_is(entry, "kind", "build")) && name[0] &&
      is_in_summary(entry, summary, "build") && !saved_build_named(problem, name))
    problem->builds[problem->build_count++] =
        (struct saved_build){.name = name, .description = description, .is_revision = is_revision};
}

static void link_strategy(const struct saved_problem *problem, const struct record *entry) {
  struct saved_strategy *strategy = saved_strategy_named(problem, cell_text(entry, "name"));
  if (!strategy)
    return;
  strategy->base = saved_strategy_named(problem, cell_text(entry, "builds_on"));
  strategy->plain_version = saved_strategy_named(problem, cell_text(entry, "plain_version"));
}

void load_catalog(struct saved_run *run, const struct table *summary) {
  const struct table *catalog =
      read_table(run->folder, "catalog.csv",
                 WORDS("kind", "problem", "name", "order", "description", "builds_on", "tuned",
                       "judge_size", "judge_steps", "size_means", "steps_means"));
  qsort(catalog->records, catalog->count, sizeof *catalog->records, by_order);
  const struct record *const end = catalog->records + catalog->count;

  run->problems = allocate_forever(catalog->count, sizeof *run->problems);
  for (const struct record *entry = catalog->records; entry < end; entry++)
    if (cell_is(entry, "kind", "problem") && is_in_summary(entry, summary, "problem") &&
        !saved_problem_named(run, cell_text(entry, "name")))
      add_problem(run, entry);
  for (const struct record *entry = catalog->records; entry < end; entry++) {
    struct saved_problem *problem = saved_problem_named(run, cell_text(entry, "problem"));
    if (problem)
      add_entry(problem, entry, summary);
  }
  for (const struct record *entry = catalog->records; entry < end; entry++) {
    const struct saved_problem *problem = saved_problem_named(run, cell_text(entry, "problem"));
    if (problem && cell_is(entry, "kind", "strategy"))
      link_strategy(problem, entry);
  }
}

void load_rules(struct saved_run *run) {
  const struct table *table =
      read_table(run->folder, "problems.csv", WORDS("problem", "part", "text"));
  for (size_t i = 0; i < table->count; i++) {
    const struct record *record = &table->records[i];
    struct saved_problem *problem = saved_problem_named(run, cell_text(record, "problem"));
    if (!problem)
      continue;
    if (cell_is(record, "part", "rules"))
      problem->rules = cell_text(record, "text");
    if (cell_is(record, "part", "link"))
      problem->link = cell_text(record, "text");
    if (cell_is(record, "part", "caption"))
      problem->caption = cell_text(record, "text");
    if (cell_is(record, "part", "example"))
      problem->example = text("%s%s\n", problem->example, cell_with_spaces(record, "text"));
  }
}

static size_t line_in(const struct record *record) {
  return cell_index(record, "line", 1, MOST_LINES);
}

static int by_file_and_line(const void *a, const void *b) {
  const int order = strcmp(cell_text(a, "file"), cell_text(b, "file"));
  return order ? order : (line_in(a) > line_in(b)) - (line_in(a) < line_in(b));
}

void load_sources(struct saved_run *run) {
  const struct table *table = read_table(run->folder, "sources.csv", WORDS("file", "line", "text"));
  if (table->count == 0)
    return;
  qsort(table->records, table->count, sizeof *table->records, by_file_and_line);
  run->sources = allocate_forever(table->count, sizeof *run->sources);
  struct source_line *lines = allocate_forever(table->count, sizeof *lines);
  struct source_file *file = NULL;
  for (size_t i = 0; i < table->count; i++) {
    const struct record *record = &table->records[i];
    if (!file || !cell_is(record, "file", file->path)) {
      file = &run->sources[run->source_count++];
      *file = (struct source_file){.path = cell_text(record, "file"), .lines = &lines[i]};
    }
    lines[i] =
        (struct source_line){.number = line_in(record), .text = cell_with_spaces(record, "text")};
    file->line_count++;
  }
  for (file = run->sources; file < run->sources + run->source_count; file++)
    if (file->lines[file->line_count - 1].number != file->line_count)
      add_word(&run->misfits, text("sources.csv lacks or repeats lines of %s.", file->path));
}
