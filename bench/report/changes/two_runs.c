// `compare` for two saved runs: whether the ranking holds, and what differs between them. Times
// never carry over between runs, so only ranks and speed-ups are shown.
#include "bench/report/changes/changes.h"

#include "bench/report/context/context.h"

// The slowest of those that have a time on both sides, or NULL.
static const struct row *common_baseline(struct sides sides, const struct bench_case *at) {
  const struct row *baseline = NULL;
  const struct rows ranking = ranking_of(at);
  FOR_EACH (row, ranking) {
    const struct row *twin = row_on(sides.items[1], row);
    if (twin && twin->status == OK)
      baseline = row;
  }
  return baseline;
}

static void add_strategy(struct table *table, struct sides sides, const struct row *like,
                         const struct row *baseline) {
  add_cells(table, WORDS(like->strategy->name));
  FOR_EACH (side, sides) {
    struct row *row = row_on(side, like);
    const struct comparison gain = comparison_of(row, row_on(side, baseline));
    const bool has_time = row && row->status == OK;
    add_cell(table, has_time ? rank_phrase(row) : time_cell(row));
    add_cell(table, has_time && row != gain.baseline ? speedup_cell(&gain) : NULL);
  }
}

// Returns whether there was anything to show.
static bool write_case(struct document *document, struct sides sides, const struct bench_case *at) {
  const struct row *baseline = common_baseline(sides, at);
  if (!baseline)
    return false;
  const char *caption = text("%s on %s, at %s, with speed-ups over %s", at->problem->name,
                             at->family->name, case_shape(at), baseline->strategy->name);
  struct table *table = new_table(in_bold(caption), WORDS("strategy", "first", "", "second", ""));
  table->first_of_words = 1;
  const struct rows ranking = ranking_of(at);
  for (size_t i = ranking.count; i > 0; i--)
    add_strategy(table, sides, ranking.items[i - 1], baseline);
  const struct bench_case *second = case_in(sides.items[1]->run, at);
  FOR_EACH (row, second->rows) {
    const struct row *twin = row_on(sides.items[0], row);
    if (row->build->kind == OWN_BUILD && !(twin && twin->status == OK))
      add_strategy(table, sides, row, baseline);
  }
  write_gap(document);
  write_table(document, table);
  return true;
}

static void add_if_different(struct table *table, const char *what, const char *first,
                             const char *second) {
  if (strcmp(or_unknown(first), or_unknown(second)) != 0)
    add_cells(table, WORDS(what, or_unknown(first), or_unknown(second)));
}

// "random (board side 49 and 100 spells)", for each case of the problem that the other run lacks.
static const char *lone_cases(const struct run *run, const struct run *other) {
  struct words cases = {0};
  FOR_EACH (problem, run->problems) {
    struct words families = {0};
    const char *shape = NULL;
    FOR_EACH (at, problem->main_suite) {
      if (case_in(other, at))
        continue;
      const bool is_new_shape = !shape || strcmp(shape, case_shape(at)) != 0;
      shape = case_shape(at);
      add_word(&families,
               is_new_shape ? text("at %s: %s", shape, at->family->name) : at->family->name);
    }
    if (families.count > 0)
      add_word(&cases, text("%s %s", problem->name, joined_by(families, ", ")));
  }
  return cases.count > 0 ? joined_by(cases, "; ") : "none";
}

static const char *what_was_timed(const struct run *run) {
  return run->whole_process ? "whole processes" : "single solves";
}

static void write_differences(struct document *document, const struct run *first,
                              const struct run *second) {
  struct table *table = new_table(NULL, WORDS("what differs", "first", "second"));
  table->first_of_words = 1;
  add_if_different(table, "timed", what_was_timed(first), what_was_timed(second));
  add_if_different(table, "CPU", first->cpu, second->cpu);
  add_if_different(table, "vectors", first->isa, second->isa);
  add_if_different(table, "compiler", first->compiler, second->compiler);
  add_if_different(table, "flags", first->flags, second->flags);
  add_if_different(table, "gridbench", first->version, second->version);
  add_if_different(table, "commit", first->commit, second->commit);
  add_if_different(table, "own cases", lone_cases(first, second), lone_cases(second, first));
  FOR_EACH (problem, first->problems)
    FOR_EACH (at, problem->main_suite) {
      const struct bench_case *twin = case_in(second, at);
      if (twin && at->family->checksum && twin->family->checksum)
        add_if_different(table, text("contents of %s", at->family->name),
                         text("checksum %s", at->family->checksum),
                         text("checksum %s", twin->family->checksum));
    }
  if (table->rows.count > 0)
    write_gap(document);
  write_table(document, table);
}

static void write_caveats(struct document *document, const char *title, const struct run *run) {
  struct document *caveats = new_document(document->destination);
  FOR_EACH (problem, run->problems)
    write_marks(caveats, problem);
  FOR_EACH (sentence, run->damage)
    write_paragraph(caveats, DOUBTFUL, sentence);
  if (caveats->lines.count > 0)
    write_heading(document, 2, title, NULL);
  document->lines = joined_words(document->lines, caveats->lines);
}

void print_two_runs(const struct run *first, const char *first_name, const struct run *second,
                    const char *second_name) {
  struct sides sides = {0};
  APPEND(sides,
         NEW(struct side, .run = first, .build = own_build(first), .where = "in the first run"));
  APPEND(sides,
         NEW(struct side, .run = second, .build = own_build(second), .where = "in the second run"));
  struct document *document = new_document(TERMINAL);
  write_paragraph(
      document, PLAIN,
      text("The first run is %s, and the second %s.", in_code(first_name), in_code(second_name)));
  write_whether_the_ranking_holds(document, sides);
  write_differences(document, first, second);
  // Every case that both runs have was compared, and each problem's first is shown.
  FOR_EACH (problem, first->problems)
    FOR_EACH (at, problem->main_suite)
      if (write_case(document, sides, at))
        break;
  write_caveats(document, "In the first run", first);
  write_caveats(document, "In the second run", second);
  print_document(document);
}
