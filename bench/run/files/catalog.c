// Writes and reads catalog.csv, which describes each problem, strategy, build and family.
#include "bench/base/console.h"
#include "bench/run/files/parts.h"
#include "bench/run/find.h"

enum kind { PROBLEM_KIND, STRATEGY_KIND, FAMILY_KIND, BUILD_KIND, REVISION_KIND, REMOVED_KIND };
static const char *const kind_names[] = {
    [PROBLEM_KIND] = "problem", [STRATEGY_KIND] = "strategy", [FAMILY_KIND] = "family",
    [BUILD_KIND] = "build",     [REVISION_KIND] = "revision", [REMOVED_KIND] = "removed"};

// Of the parts after `order`, only the one that suits the kind has anything in it.
struct catalog_record {
  enum kind kind;
  const char *problem_name, *name, *description;
  size_t order;
  struct problem_entry problem;
  struct strategy_entry strategy;
  struct family_entry family;
  double tuned, unoptimised;
};

#define AT(field) FIELD(struct catalog_record, field)
static const struct column catalog_columns[] = {
    {"kind", AT(kind), CHOICES(kind_names), .required = true},
    {"problem", AT(problem_name), .required = true},
    {"name", AT(name), .required = true},
    {"order", AT(order), .required = true, .positive = true},
    {"description", AT(description)},
    {"builds_on", AT(strategy.builds_on)},
    {"tuned", AT(tuned)},
    {"judge_size", AT(problem.judge_size)},
    {"judge_steps", AT(problem.judge_steps)},
    {"size_means", AT(problem.size_means)},
    {"steps_means", AT(problem.steps_means)},
    {"source", AT(strategy.source)},
    {"plain_version", AT(strategy.plain_version)},
    {"setting_means", AT(family.setting_means)},
    {"judge_seconds", AT(problem.judge_seconds), .decimals = 2},
    {"judge_megabytes", AT(problem.judge_megabytes)},
    {"unoptimised", AT(unoptimised)},
    {"file", AT(problem.file)},
    {"no_steps", AT(problem.has_no_steps), .zero_is_empty = true},
    {"rate", AT(problem.shows_rate), .zero_is_empty = true},
    {"remark", AT(strategy.remark)},
    {"checksum", AT(family.checksum)},
};
const struct csv_format catalog_format = {"catalog.csv", COLUMNS(catalog_columns),
                                          .ordered_by = "order"};

static struct catalog_record record_of(const struct problem_entry *problem, enum kind kind,
                                       const char *name, const char *description, size_t order) {
  return (struct catalog_record){.kind = kind,
                                 .problem_name = problem->name,
                                 .name = name,
                                 .description = description,
                                 .order = order,
                                 .problem = {.judge_size = NO_FIGURE,
                                             .judge_steps = NO_FIGURE,
                                             .judge_seconds = NO_FIGURE,
                                             .judge_megabytes = NO_FIGURE},
                                 .tuned = NO_FIGURE,
                                 .unoptimised = NO_FIGURE};
}

static void write_problem(struct records *csv, const struct problem_entry *problem, size_t order) {
  struct catalog_record record =
      record_of(problem, PROBLEM_KIND, problem->name, problem->description, order);
  record.problem = *problem;
  write_record(csv, &record);

  FOR_EACH (strategy, problem->strategies) {
    record =
        record_of(problem, STRATEGY_KIND, strategy->name, strategy->description, strategy->order);
    record.strategy = *strategy;
    record.tuned = strategy->tuned;
    write_record(csv, &record);
  }
  for (size_t i = 0; i < problem->removed.count; i++) {
    record = record_of(problem, REMOVED_KIND, problem->removed.items[i], NULL, i + 1);
    write_record(csv, &record);
  }
  for (size_t i = 1; i < problem->run->builds.count; i++) {
    const struct build *build = problem->run->builds.items[i];
    record = record_of(problem, build->kind == REVISION_BUILD ? REVISION_KIND : BUILD_KIND,
                       build->name, build->description, i);
    record.unoptimised = build->unoptimised;
    write_record(csv, &record);
  }
  for (size_t i = 0; i < problem->families.count; i++) {
    const struct family_entry *family = problem->families.items[i];
    record = record_of(problem, FAMILY_KIND, family->name, family->description, i + 1);
    record.family = *family;
    write_record(csv, &record);
  }
}

void save_catalog(const struct run *run, struct folder *folder) {
  struct records csv = start_records(folder, &catalog_format, run_id_of(run));
  for (size_t i = 0; i < run->problems.count; i++)
    write_problem(&csv, run->problems.items[i], i + 1);
}

// What summary.csv has no row for is left out, as when a user has cut that file down. `try` has
// programs to show even where it timed none of them.
static bool is_used(const struct loading *loading, const struct catalog_record *record) {
  FOR_EACH (row, loading->summary->records)
    if (strcmp(cell_text(row, kind_names[record->kind]), record->name) == 0 &&
        strcmp(cell_text(row, "problem"), record->problem_name) == 0)
      return true;
  return loading->run->programs.count > 0;
}

static void load_problem(struct loading *loading, struct catalog_record *record) {
  if (problem_named(loading->run, record->name) || !is_used(loading, record))
    return;
  record->problem.run = loading->run;
  record->problem.name = record->name;
  record->problem.description = record->description;
  APPEND(loading->run->problems, &record->problem);
}

static void load_entry(struct loading *loading, struct problem_entry *problem,
                       struct catalog_record *record) {
  const enum kind kind = record->kind;
  const char *name = record->name;
  if (kind == STRATEGY_KIND && !strategy_named(problem, name) && is_used(loading, record)) {
    record->strategy.name = name;
    record->strategy.description = record->description;
    record->strategy.order = record->order;
    record->strategy.tuned = record->tuned > 0;
    APPEND(problem->strategies, &record->strategy);
  }
  if (kind == FAMILY_KIND && !family_named(problem, name) && is_used(loading, record)) {
    record->family.name = name;
    record->family.description = record->description;
    APPEND(problem->families, &record->family);
  }
  // The file has each build under every problem.
  if ((kind == BUILD_KIND || kind == REVISION_KIND) && !build_named(loading->run, name))
    APPEND(loading->run->builds,
           NEW(struct build, .kind = kind == REVISION_KIND ? REVISION_BUILD : COMPILER_BUILD,
               .name = name, .description = record->description,
               .unoptimised = record->unoptimised > 0));
  if (kind == REMOVED_KIND)
    add_word(&problem->removed, name);
}

void load_catalog(struct loading *loading) {
  const struct csv_table *table = read_part(loading, &catalog_format);
  LIST(struct catalog_record *) records = {0};
  FOR_EACH (source, table->records) {
    struct catalog_record *record = allocate_forever(1, sizeof *record);
    read_record(source, &catalog_format, record);
    APPEND(records, record);
    if (record->kind == PROBLEM_KIND)
      load_problem(loading, record);
  }
  if (loading->run->problems.count == 0)
    fail("%s has no row for a problem of summary.csv", printable(table->path));
  FOR_EACH (record, records) {
    struct problem_entry *problem = problem_named(loading->run, record->problem_name);
    if (problem)
      load_entry(loading, problem, record);
  }
}
