// Every figure of the main suite, in tables.
#include "bench/report/ranking/ranking.h"

static const char *ratio_cell(const struct row *row) {
  const struct estimate ratio = row->ratio;
  if (isnan(ratio.median))
    return "";
  if (ratio.median == 1 && !(ratio.low < ratio.high))
    return "fastest";
  const struct estimate speedup = inverse(ratio);
  return text("%s%s", change_phrase(speedup.median), in_small(interval_phrase(speedup)));
}

static const char *slowest_input(const struct row *row) {
  if (isnan(row->worst_ns))
    return "";
  return text("%s%s", scaled(row->worst_ns, NANOSECONDS),
              in_small(isnan(row->worst_input) ? "" : text("(input %.0f)", row->worst_input)));
}

static const char *mean_cell(const struct row *row) {
  if (isnan(row->mean_ns))
    return "";
  const char *sample = row->timed_inputs < row->at->pool
                           ? text("of %s", plural_phrase(row->timed_inputs, "input"))
                           : "";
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
  add_cell(table, gain.baseline ? speedup_cell(&gain) : "");
  add_cell(table, gain.baseline ? row_link(gain.baseline) : "");
  if (!in_full)
    return;
  add_cell(table, ratio_cell(row));
  add_cell(table, isnan(row->rounds) ? "" : whole_phrase(row->rounds));
  add_cell(table, mean_cell(row));
  add_cell(table, slowest_input(row));
}

// The mean is told only where it shows something that the median does not.
static void write_uneven_inputs(struct document *document, const struct row *row) {
  const double far_above_median = 1.5, far_above_mean = 3;
  if (row->mean_ns > far_above_median * row->time.median &&
      row->worst_ns > far_above_mean * row->mean_ns)
    write_paragraph(document, DOUBTFUL,
                    text("Some inputs are slow for %s: the mean is %s, and the slowest takes %s.",
                         row_link(row), scaled(row->mean_ns, NANOSECONDS), slowest_input(row)));
}

static void write_remarks(struct document *document, const struct bench_case *at) {
  const struct rows ranking = ranking_of(at);
  bool by_peers = false;
  FOR_EACH (row, ranking) {
    const struct comparison gain = gain_of(row);
    write_note_on_direction(document, &gain);
    if (!is_full(document))
      write_uneven_inputs(document, row);
    by_peers |= row->checker == BY_PEERS;
  }
  if (at->pool == 1 && ranking.count > 0)
    write_paragraph(document, MUTED,
                    "The branch predictor can learn one input: expect unseen ones to take longer.");
  if (by_peers)
    write_paragraph(document, MUTED,
                    "The reference is too slow here, so the strategies checked each other.");
}

static void write_case(struct document *document, const struct bench_case *at) {
  const char *pool = isnan(at->pool) ? "" : text(", over %s", plural_phrase(at->pool, "input"));
  struct table *table =
      new_table(text("%s, at %s%s", in_bold(family_link(at)), case_shape(at), pool),
                WORDS("strategy", "rank", "median time", "speed-up (95%)", "over",
                      "against the fastest", "rounds", "mean", "slowest"));
  table->id = id_of(at->problem, "figures", at->family->name);
  table->flush_left = is_full(document) ? 0 : FROM_COLUMN(3);
  FOR_EACH (row, at->rows)
    if (row->build->kind == OWN_BUILD)
      add_result(table, row, is_full(document));
  write_gap(document);
  write_table(document, table);
  write_remarks(document, at);
}

static struct table *table_by_family(const struct problem_entry *problem, const char *kind,
                                     const char *caption, const char *first_column) {
  struct table *table = new_table(caption, WORDS(first_column));
  table->id = id_of(problem, kind, "");
  FOR_EACH (at, problem->main_suite)
    add_word(&table->header, family_link(at));
  return table;
}

static void add_step(struct table *table, const struct problem_entry *problem,
                     const struct strategy_entry *strategy, const struct strategy_entry *base) {
  add_cells(table, WORDS(text("%s over %s", strategy_link(problem, strategy),
                              strategy_link(problem, base))));
  FOR_EACH (at, problem->main_suite) {
    const struct comparison step = comparison_of(own_row_of(at, strategy), own_row_of(at, base));
    add_cell(table, speedup_cell(&step));
  }
}

static void write_steps(struct document *document, const struct problem_entry *problem) {
  struct table *table = table_by_family(problem, "steps", in_bold("Each step's speed-up"), "step");
  FOR_EACH (strategy, problem->strategies) {
    const struct strategy_entry *base = strategy_named(problem, strategy->builds_on);
    const struct strategy_entry *untuned = untuned_version_of(problem, strategy);
    if (base)
      add_step(table, problem, strategy, base);
    if (untuned != base)
      add_step(table, problem, strategy, untuned);
  }
  write_table(document, table);
}

static void write_memory(struct document *document, const struct problem_entry *problem) {
  const char *caption =
      problem->run->whole_process
          ? in_bold("The peak resident size of a process")
          : text("%s in one solve, and in how many allocations", in_bold("The peak of the heap"));
  struct table *table = table_by_family(problem, "memory", caption, "strategy");
  FOR_EACH (strategy, problem->strategies) {
    add_cells(table, WORDS(strategy_link(problem, strategy)));
    FOR_EACH (at, problem->main_suite)
      add_cell(table, memory_cell(own_row_of(at, strategy)));
  }
  write_gap(document);
  write_table(document, table);
}

void write_cases(struct document *document, const struct problem_entry *problem) {
  if (problem->main_suite.count == 0)
    return;
  open_block(document, NULL, id_of(problem, "figures", ""));
  FOR_EACH (at, problem->main_suite)
    write_case(document, at);
  close_block(document);
  if (is_full(document))
    write_steps(document, problem);
  write_memory(document, problem);
}
