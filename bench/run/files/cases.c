// Reads summary.csv into cases and their rows, in whatever order its records are, and finds the row
// that a record of another file names.
#include "bench/run/files/parts.h"
#include "bench/run/find.h"

// Of a pointer that the list has.
#define POSITION_IN(list, item) position_in((list).items, &(item))
static int64_t position_in(const void *items, const void *item) {
  int64_t position = 0;
  for (const char *at = items; memcmp(at, item, sizeof(void *)) != 0; at += sizeof(void *))
    position++;
  return position;
}

// Fills in a place. Returns the column whose name the catalog lacks, or NULL if it has them all.
static const char *find_place(const struct run *run, struct row_key key, int64_t *place) {
  const struct problem_entry *problem = problem_named(run, key.problem);
  if (!problem)
    return "problem";
  const struct family_entry *family = family_named(problem, key.family);
  if (!family)
    return "family";
  const struct strategy_entry *strategy = strategy_named(problem, key.strategy);
  if (!strategy)
    return "strategy";
  const struct build *build = key.build ? build_named(run, key.build) : own_build(run);
  if (!build)
    return "build";
  const int64_t swept[SUITE_COUNT] = {[SIZE_SWEEP] = key.size,
                                      [STEPS_SWEEP] = key.steps,
                                      [SETTING_SWEEP] = key.setting,
                                      [SMALL_SUITE] = key.size};
  place[BY_SUITE] = key.suite;
  place[BY_VALUE] = swept[key.suite];
  place[BY_SMALL_STEPS] = key.suite == SMALL_SUITE ? key.steps : 0;
  place[BY_PROBLEM] = POSITION_IN(run->problems, problem);
  place[BY_FAMILY] = POSITION_IN(problem->families, family);
  place[BY_BUILD] = POSITION_IN(run->builds, build);
  place[BY_STRATEGY] = POSITION_IN(problem->strategies, strategy);
  return NULL;
}

// The first level at which two rows' places differ, or PLACE_LENGTH.
static size_t first_difference(const struct loaded_row *a, const struct loaded_row *b) {
  size_t level = 0;
  while (level < PLACE_LENGTH && a->place[level] == b->place[level])
    level++;
  return level;
}

static int by_place(const void *first, const void *second) {
  const struct loaded_row *a = *(const struct loaded_row *const *)first;
  const struct loaded_row *b = *(const struct loaded_row *const *)second;
  const size_t level = first_difference(a, b);
  if (level == PLACE_LENGTH)
    return 0;
  return a->place[level] < b->place[level] ? -1 : 1;
}

const struct loaded_row *loaded_with_key(const struct loading *loading, struct row_key key) {
  struct loaded_row *wanted = &(struct loaded_row){0};
  if (loading->rows.count == 0 || find_place(loading->run, key, wanted->place))
    return NULL;
  struct loaded_row *const *found = bsearch(&wanted, loading->rows.items, loading->rows.count,
                                            sizeof(struct loaded_row *), by_place);
  return found ? *found : NULL;
}

struct row *row_with_key(const struct loading *loading, struct row_key key) {
  const struct loaded_row *loaded = loaded_with_key(loading, key);
  return loaded ? loaded->row : NULL;
}

struct row *control_like(const struct row *original) {
  struct row *control = original->at->control;
  if (!control) {
    control = add_control(original);
    control->status = original->status;
  }
  return control->strategy == original->strategy ? control : NULL;
}

static void require_cell(const struct csv_record *source, const char *column, double value) {
  require_column(source->table, column);
  if (!(value > 0))
    refuse_cell(source, column, "a positive number");
}

static struct loaded_row *read_row(const struct run *run, const struct csv_record *source) {
  struct loaded_row *loaded = NEW(struct loaded_row, .source = source);
  struct summary_record *saved = &loaded->saved;
  read_record(source, &summary_format, saved);
  const char *unknown = find_place(run, saved->key, loaded->place);
  if (unknown)
    refuse_record(source,
                  text("catalog.csv has no %s \"%s\"", unknown, cell_text(source, unknown)));
  if (saved->key.suite == SETTING_SWEEP)
    require_cell(source, "setting", (double)saved->key.setting);
  if (saved->row.status != OK)
    return loaded;
  require_cell(source, "median_ns", saved->row.time.median);
  require_cell(source, "rank", saved->row.rank);
  require_with(source, "low_ns", WORDS("high_ns"));
  require_with(source, "work_low_ns", WORDS("work_high_ns"));
  require_with(source, "exponent", WORDS("exponent_from", "exponent_to"));
  if (saved->row.checker == CHECKER_COUNT)
    refuse_cell(source, "checked", "one of: reference, peers, unchecked");
  // A spreadsheet may have made "2" or "2,1" of these words.
  const char *growth = saved->row.growth;
  if (growth && !growth[strspn(growth, "-0123456789.,")])
    saved->row.growth = text("%.1f", cell_number(source, "growth"));
  return loaded;
}

static struct row *add_saved_row(struct bench_case *at, const struct loaded_row *loaded) {
  const struct summary_record *saved = &loaded->saved;
  const struct strategy_entry *strategy = at->problem->strategies.items[loaded->place[BY_STRATEGY]];
  const struct build *build = at->problem->run->builds.items[loaded->place[BY_BUILD]];
  struct row *row = add_row(at, strategy, build);
  if (saved->row.status == OK) {
    *row = saved->row;
    row->at = at;
    row->strategy = strategy;
    row->build = build;
  }
  row->status = saved->row.status;
  row->bound_ns = saved->row.bound_ns;
  row->marks = marks_in(saved->marks);
  if (!isnan(saved->pool))
    at->pool = saved->pool;
  return row;
}

static struct bench_case *add_saved_case(const struct run *run, const struct loaded_row *loaded) {
  const struct row_key key = loaded->saved.key;
  struct problem_entry *problem = run->problems.items[loaded->place[BY_PROBLEM]];
  return add_case(problem, problem->families.items[loaded->place[BY_FAMILY]], key.suite,
                  (struct shape){.size = key.size, .steps = key.steps}, key.setting);
}

void load_cases(struct loading *loading) {
  FOR_EACH (source, loading->summary->records)
    APPEND(loading->rows, read_row(loading->run, source));
  SORT(loading->rows, by_place);

  const struct loaded_row *previous = NULL;
  FOR_EACH (loaded, loading->rows) {
    const size_t level = previous ? first_difference(previous, loaded) : BY_PROBLEM;
    if (level == PLACE_LENGTH)
      refuse_record(loaded->source,
                    text("the same case and strategy as line %zu", previous->source->line));
    struct bench_case *at =
        level < BY_BUILD ? add_saved_case(loading->run, loaded) : previous->row->at;
    loaded->row = add_saved_row(at, loaded);
    previous = loaded;
  }
}
