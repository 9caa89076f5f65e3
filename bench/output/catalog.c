// Writes catalog.csv: what the report needs to know of each problem, strategy, build and family.
#include "bench/output/output.h"

#include "bench/output/csv.h"
#include "bench/output/folder.h"

// Of the last three, only the one that suits the kind is set.
struct item {
  const char *kind, *name, *description;
  size_t order;
  const struct problem *problem;
  const struct contender *contender;
  const struct setting *setting;
};

static double unless_zero(double value) {
  return value > 0 ? value : (double)NAN;
}

static void catalog_row(struct csv *csv, const char *problem, struct item item) {
  const struct strategy *strategy = item.contender ? item.contender->strategy : NULL;
  const struct format *format = item.problem ? item.problem->format : NULL;
  const double none = (double)NAN;
  csv_text(csv, "kind", item.kind);
  csv_text(csv, "problem", problem);
  csv_text(csv, "name", item.name);
  csv_count(csv, "order", item.order);
  csv_text(csv, "description", item.description);
  csv_text(csv, "builds_on", strategy ? strategy->builds_on : NULL);
  csv_number(csv, "tuned", strategy ? strategy->tuned : none, 0);
  csv_number(csv, "judge_size", format ? (double)format->size.judge : none, 0);
  csv_number(csv, "judge_steps", format ? (double)format->steps.judge : none, 0);
  csv_text(csv, "size_means", format ? format->size.meaning : NULL);
  csv_text(csv, "steps_means", format ? format->steps.meaning : NULL);
  csv_text(csv, "source", strategy ? source_name(item.contender) : NULL);
  csv_text(csv, "plain_version", strategy ? strategy->plain_version : NULL);
  csv_text(csv, "setting_means", item.setting ? item.setting->meaning : NULL);
  csv_number(csv, "judge_seconds", format ? unless_zero(item.problem->judge_seconds) : none, 2);
  csv_number(csv, "judge_megabytes",
             format ? unless_zero((double)item.problem->judge_megabytes) : none, 0);
  csv_end_row(csv);
}

static void list_strategies(struct csv *csv, const struct lineup *lineup) {
  for (size_t i = 0; i < lineup->own_count; i++) {
    const struct contender *contender = &lineup->contenders[i];
    catalog_row(csv, lineup->problem->name,
                (struct item){.kind = "strategy",
                              .name = contender->strategy->name,
                              .description = contender->strategy->idea,
                              .order = i + 1,
                              .contender = contender});
  }
}

static void list_builds(struct csv *csv, const struct run *run, const struct lineup *lineup) {
  for (size_t i = 0; i < run->build_count; i++) {
    const struct build *build = &run->builds[i];
    catalog_row(csv, lineup->problem->name,
                (struct item){.kind = build->kind == REVISION ? "revision" : "build",
                              .name = build->name,
                              .description = build->description,
                              .order = i + 1});
  }
}

static void list_families(struct csv *csv, const struct run *run, const struct lineup *lineup) {
  struct words names = {0};
  for (const struct bench_case *at = run->cases; at; at = at->next) {
    if (at->lineup != lineup || words_contain(names, at->family.name))
      continue;
    add_word(&names, at->family.name);
    catalog_row(csv, lineup->problem->name,
                (struct item){.kind = "family",
                              .name = at->family.name,
                              .description = at->family.purpose,
                              .order = names.count,
                              .setting = at->family.setting});
  }
}

void save_catalog(const struct run *run) {
  struct csv csv = {.file = folder_create("catalog.csv")};
  catalog_row(&csv, NULL, (struct item){0}); // the header
  for (size_t p = 0; p < run->lineup_count; p++) {
    const struct lineup *lineup = &run->lineups[p];
    const struct problem *problem = lineup->problem;
    catalog_row(&csv, problem->name,
                (struct item){.kind = "problem",
                              .name = problem->name,
                              .description = problem->description,
                              .order = p + 1,
                              .problem = problem});
    list_strategies(&csv, lineup);
    list_builds(&csv, run, lineup);
    list_families(&csv, run, lineup);
  }
  folder_close(csv.file);
}
