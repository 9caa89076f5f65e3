// Writes and reads catalog.csv, which describes each problem, strategy, build and family.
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
};
const struct csv_format catalog_format = {"catalog.csv", COLUMNS(catalog_columns)};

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

static void write_problem(struct csv *csv, const struct problem_entry *problem, size_t order) {
  struct catalog_record record =
      record_of(problem, PROBLEM_KIND, problem->name, problem->description, order);
  record.problem = *problem;
  write_record(csv, &catalog_format, &record);

  FOR_EACH (strategy, problem->strategies) {
    record =
        record_of(problem, STRATEGY_KIND, strategy->name, strategy->description, strategy->order);
    record.strategy = *strategy;
    record.tuned = strategy->tuned;
    write_record(csv, &catalog_format, &record);
  }
  for (size_t i = 0; i < problem->removed.count; i++) {
    record = record_of(problem, REMOVED_KIND, problem->removed.items[i], NULL, i + 1);
    write_record(csv, &catalog_format, &record);
  }
  for (size_t i = 1; i < problem->run->builds.count; i++) {
    const struct build *build = problem->run->builds.items[i];
    record = record_of(problem, build->kind == REVISION_BUILD ? REVISION_KIND : BUILD_KIND,
                       build->name, build->description, i);
    record.unoptimised = build->unoptimised;
    write_record(csv, &catalog_format, &record);
  }
  for (size_t i = 0; i < problem->families.count; i++) {
    const struct family_entry *family = problem->families.items[i];
    record = record_of(problem, FAMILY_KIND, family->name, family->description, i + 1);
    record.family = *family;
    write_record(csv, &catalog_format, &record);
  }
}

void save_catalog(const struct run *run, struct folder *folder) {
  struct csv csv = start_records(folder, &catalog_format);
  for (size_t i = 0; i < run->problems.count; i++)
    write_problem(&csv, run->problems.items[i], i + 1);
}

static const char *family_name(const char *problem, const char *name) {
  return text("family\n%s\n%s", problem, name);
}

struct listed_family *listed_family(const struct loading *loading, const char *problem,
                                    const char *name) {
  return recall(loading, family_name(problem, name));
}

static void load_problem(struct run *run, const struct catalog_record *record) {
  struct problem_entry *problem = add_problem(run, record->name);
  *problem = record->problem;
  problem->run = run;
  problem->name = record->name;
  problem->description = record->description;
}

static void load_strategy(struct problem_entry *problem, struct catalog_record *record) {
  struct strategy_entry *strategy = &record->strategy;
  strategy->name = record->name;
  strategy->description = record->description;
  strategy->order = record->order;
  strategy->tuned = record->tuned > 0;
  APPEND(problem->strategies, strategy);
}

static void load_family(struct loading *loading, struct problem_entry *problem,
                        const struct catalog_record *record) {
  struct listed_family *family =
      NEW(struct listed_family, .entry = record->family, .order = problem->families.count);
  family->entry.name = record->name;
  family->entry.description = record->description;
  APPEND(problem->families, &family->entry);
  remember(loading, family_name(problem->name, record->name), family);
}

// The file has each build under every problem.
static void load_build(struct run *run, const struct catalog_record *record) {
  FOR_EACH (build, run->builds)
    if (build->name && strcmp(build->name, record->name) == 0)
      return;
  APPEND(run->builds,
         NEW(struct build, .kind = record->kind == REVISION_KIND ? REVISION_BUILD : COMPILER_BUILD,
             .name = record->name, .description = record->description,
             .unoptimised = record->unoptimised > 0));
}

static void load_entry(struct loading *loading, const struct csv_record *source,
                       struct catalog_record *record) {
  struct problem_entry *problem = problem_named(loading->run, record->problem_name);
  if (!problem)
    refuse_record(source, text("there is no row for the problem \"%s\"", record->problem_name));
  if (record->kind == STRATEGY_KIND && !strategy_named(problem, record->name))
    load_strategy(problem, record);
  if (record->kind == FAMILY_KIND && !listed_family(loading, problem->name, record->name))
    load_family(loading, problem, record);
  if (record->kind == BUILD_KIND || record->kind == REVISION_KIND)
    load_build(loading->run, record);
  if (record->kind == REMOVED_KIND)
    add_word(&problem->removed, record->name);
}

void load_catalog(struct loading *loading) {
  struct csv_table *table = read_records(loading->path, &catalog_format);
  sort_records(table, "order");
  struct catalog_record *records = allocate_forever(table->records.count, sizeof *records);
  for (size_t i = 0; i < table->records.count; i++) {
    read_record(table->records.items[i], &catalog_format, &records[i]);
    if (records[i].kind == PROBLEM_KIND && !problem_named(loading->run, records[i].name))
      load_problem(loading->run, &records[i]);
  }
  for (size_t i = 0; i < table->records.count; i++)
    load_entry(loading, table->records.items[i], &records[i]);
}

static bool has_rows(struct cases cases, const struct strategy_entry *strategy) {
  FOR_EACH (at, cases)
    FOR_EACH (row, at->rows)
      if (row->strategy == strategy)
        return true;
  return false;
}

void trim_catalog(struct loading *loading) {
  struct run *run = loading->run;
  const struct cases cases = all_cases(run);
  size_t problems = 0;
  for (size_t p = 0; p < run->problems.count; p++) {
    struct problem_entry *problem = run->problems.items[p];
    size_t strategies = 0;
    for (size_t i = 0; i < problem->strategies.count; i++)
      if (has_rows(cases, problem->strategies.items[i]))
        problem->strategies.items[strategies++] = problem->strategies.items[i];
    problem->strategies.count = strategies;

    size_t families = 0;
    for (size_t i = 0; i < problem->families.count; i++)
      if (listed_family(loading, problem->name, problem->families.items[i]->name)->has_rows)
        problem->families.items[families++] = problem->families.items[i];
    problem->families.count = families;

    if (strategies > 0)
      run->problems.items[problems++] = problem;
  }
  run->problems.count = problems;
}
