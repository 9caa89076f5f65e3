// Every figure of the main suite, in tables.
#include "bench/report/ranking/ranking.h"

static const char *slowest_input(const struct row *row) {
  if (isnan(row->worst_ns))
    return "";
  return text("%s%s", scaled(row->worst_ns, NANOSECONDS),
              in_small(isnan(row->worst_input) ? "" : text("(input %.0f)", row->worst_input)));
}

static const char *mean_cell(const struct row *row) {
  if (isnan(row->mean_ns))
    return "";
  const char *sample =
      row->timed_inputs < row->at->pool ? text("(of %s)", whole_phrase(row->timed_inputs)) : "";
  return text("%s%s", scaled(row->mean_ns, NANOSECONDS), in_small(sample));
}

static const char *memory_cell(const struct row *row) {
  if (!row || row->status != OK)
    return time_phrase(row);
  if (isnan(row->peak_bytes) || row->marks.uncounted)
    return "not counted";
  const char *allocations =
      isnan(row->allocations) ? "" : text("in %s", count_phrase(row->allocations));
  return text("%s%s", scaled(row->peak_bytes, BYTES), in_small(allocations));
}

static void add_result(struct table *table, struct row *row, bool in_full) {
  if (row->status != OK) {
    add_cells(table, WORDS(row_link(row), "", time_cell(row)));
    return;
  }
  const struct comparison gain = gain_of(row);
  add_cells(table, WORDS(in_tone(row->rank == 1 ? GOOD : PLAIN, row_link(row)), rank_phrase(row)));
  add_cell(table, in_full ? estimate_cell(row->time, NANOSECONDS) : time_cell(row));
  add_cell(table, rate_phrase(row));
  add_cell(table, mean_cell(row));
  add_cell(table, gain.baseline ? speedup_cell(&gain) : "");
  add_cell(table, gain.baseline ? row_link(gain.baseline) : "");
  if (!in_full)
    return;
  add_cell(table, slowest_input(row));
  add_cell(table, isnan(row->rounds) ? "" : whole_phrase(row->rounds));
}

static void write_case(struct document *document, const struct bench_case *at) {
  const char *pool = isnan(at->pool) ? "" : text(", over %s", plural_phrase(at->pool, "input"));
  struct table *table =
      new_table(text("%s, at %s%s", in_bold(family_link(at)), case_shape(at), pool),
                WORDS("strategy", "rank", "median", rate_unit(at), "mean", "speed-up (95%)", "over",
                      "slowest input", "rounds"));
  table->first_of_words = is_full(document) ? 0 : 5;
  FOR_EACH (row, at->rows)
    if (row->build->kind == OWN_BUILD && !has_failed(row))
      add_result(table, row, is_full(document));
  write_gap(document);
  write_table(document, table);
  FOR_EACH (pair, at->comparisons)
    if (pair->kind == VERSIONS && pair->verdict == SLOWER)
      write_paragraph(document, BAD, text("%s is %s.", row_link(pair->subject), loss_phrase(pair)));
  write_notes_on_direction(document, at);
}

static void write_memory(struct document *document, const struct problem_entry *problem) {
  const char *caption =
      problem->run->whole_process
          ? in_bold("The peak resident size of a process")
          : text("%s in one solve, and in how many allocations", in_bold("The peak of the heap"));
  struct table *table = new_table(caption, WORDS("strategy"));
  FOR_EACH (at, problem->main_suite)
    add_word(&table->header, family_link(at));
  const struct rows rows = slowest_first(problem->main_suite.items[0]);
  FOR_EACH (row, rows) {
    add_cells(table, WORDS(row_link(row)));
    FOR_EACH (at, problem->main_suite)
      add_cell(table, memory_cell(own_row_of(at, row->strategy)));
  }
  write_gap(document);
  write_table(document, table);
}

void write_cases(struct document *document, const struct problem_entry *problem) {
  if (problem->main_suite.count == 0)
    return;
  FOR_EACH (at, problem->main_suite)
    write_case(document, at);
  if (takes_memory(problem))
    write_memory(document, problem);
}
