// The sweeps: where each step pays, and the figures.
#include "bench/report/ranking/ranking.h"

static const char *value_at(const struct bench_case *at) {
  return whole_phrase((double)swept_value(at));
}

static struct comparison step_at(const struct bench_case *at,
                                 const struct strategy_entry *strategy) {
  return comparison_of(own_row_of(at, strategy),
                       own_row_of(at, strategy_named(at->problem, strategy->builds_on)));
}

// Neighbouring points at which a step has one verdict. All the ties that are decided count as one.
struct stretch {
  enum verdict verdict;
  const struct bench_case *first, *last;
  double least, most; // speed-ups
};
struct stretches {
  LIST_OF(struct stretch *);
};

static struct stretches stretches_of(const struct cases *sweep,
                                     const struct strategy_entry *strategy) {
  struct stretches stretches = {0};
  struct stretch *open = NULL;
  FOR_EACH (at, *sweep) {
    const struct comparison step = step_at(at, strategy);
    const bool is_slight = step.verdict == SLIGHTLY_FASTER || step.verdict == SLIGHTLY_SLOWER;
    const enum verdict verdict = is_slight ? THE_SAME : step.verdict;
    if (!open || open->verdict != verdict) {
      open = NEW(struct stretch, .verdict = verdict, .first = at, .least = HUGE_VAL);
      if (verdict != NOT_COMPARED)
        APPEND(stretches, open);
    }
    open->last = at;
    open->least = fmin(open->least, step.usual.speedup.median);
    open->most = fmax(open->most, step.usual.speedup.median);
  }
  return stretches;
}

// "from board side 11 to 49"; after the first, the sentence needs the noun no more.
static const char *extent_of(const struct stretch *stretch, const struct cases *sweep,
                             bool with_noun) {
  const bool is_one_point = stretch->first == stretch->last;
  if (!is_one_point && stretch->first == sweep->items[0] &&
      stretch->last == sweep->items[sweep->count - 1])
    return "everywhere";
  const char *values = is_one_point
                           ? value_at(stretch->first)
                           : text("%s to %s", value_at(stretch->first), value_at(stretch->last));
  return text("%s %s", is_one_point ? "at" : "from",
              with_noun ? swept_phrase(stretch->first, values) : values);
}

static const char *stretch_phrase(const struct stretch *stretch, const char *extent) {
  if (!is_clear(stretch->verdict))
    return text("%s %s", stretch->verdict == UNDECIDED ? "undecided" : "tied", extent);
  const char *up_to = stretch->first == stretch->last ? "" : "up to ";
  if (stretch->verdict == SLOWER)
    return text("loses %s (%s%s)", extent, up_to, change_phrase(stretch->least));
  return text("%s (%s%s)", in_bold(text("pays %s", extent)), up_to, change_phrase(stretch->most));
}

static void write_where_steps_pay(struct document *document, const struct cases *sweep) {
  const struct problem_entry *problem = sweep->items[0]->problem;
  FOR_EACH (strategy, problem->strategies) {
    const struct stretches stretches = stretches_of(sweep, strategy);
    if (stretches.count == 0)
      continue;
    struct words phrases = {0};
    FOR_EACH (stretch, stretches)
      add_word(&phrases, stretch_phrase(stretch, extent_of(stretch, sweep, phrases.count == 0)));
    // So that the end of the figures is not taken for the end of the gain.
    if (stretches.items[stretches.count - 1]->last != sweep->items[sweep->count - 1])
      add_word(&phrases, "not compared beyond");
    write_item(document,
               text("%s over %s: %s.", strategy_link(problem, strategy),
                    strategy_link(problem, strategy_named(problem, strategy->builds_on)),
                    joined_by(phrases, "; ")),
               NULL);
  }
}

static const char *point_cell(const struct row *row) {
  if (!row || row->status != OK)
    return time_phrase(row);
  return text("%s%s", in_tone(row->rank == 1 ? STRONG : PLAIN, time_phrase(row)),
              in_small(row->checker == UNCHECKED ? "unchecked" : ""));
}

// Exponents over other ranges cannot be compared, so each has its own beside it.
static const char *exponent_cell(const struct cases *sweep, const struct strategy_entry *strategy) {
  FOR_EACH (at, *sweep) {
    const struct row *row = own_row_of(at, strategy);
    if (!row || !row->growth)
      continue;
    if (isnan(row->exponent_from))
      return row->growth;
    return text("%s%s", row->growth,
                in_small(text("(from %s to %s)", whole_phrase(row->exponent_from),
                              whole_phrase(row->exponent_to))));
  }
  return "";
}

// The points from `first` up to `end`.
static void write_some_times(struct document *document, const struct cases *sweep, size_t first,
                             size_t end) {
  const struct bench_case *start = sweep->items[0];
  const struct problem_entry *problem = start->problem;
  struct table *table = new_table(NULL, WORDS(swept_noun(start)));
  if (first == 0 && is_full(document)) {
    table->id = id_of(problem, sweep_kind(start->suite), start->family->name);
    table->caption = text("Times on %s by %s, with the first rank in bold; too-slow means left "
                          "out, as too long to time",
                          in_bold(family_link(start)), swept_noun(start));
  }
  for (size_t i = first; i < end; i++)
    add_word(&table->header, value_at(sweep->items[i]));
  add_word(&table->header, "exponent");
  FOR_EACH (strategy, problem->strategies) {
    add_cells(table, WORDS(strategy_link(problem, strategy)));
    for (size_t i = first; i < end; i++)
      add_cell(table, point_cell(own_row_of(sweep->items[i], strategy)));
    add_cell(table, end == sweep->count ? exponent_cell(sweep, strategy) : "");
  }
  write_table(document, table);
}

static void write_times(struct document *document, const struct cases *sweep) {
  const size_t most_points = 9; // that a page has room for
  for (size_t first = 0; first < sweep->count; first += most_points)
    write_some_times(document, sweep, first,
                     first + most_points < sweep->count ? first + most_points : sweep->count);
  FOR_EACH (at, *sweep)
    FOR_EACH (comparison, at->comparisons)
      if (comparison->kind == STEP && is_clear(comparison->verdict))
        write_note_on_direction(document, comparison);
}

static void write_speedups(struct document *document, const struct cases *sweep) {
  const struct bench_case *start = sweep->items[0];
  const struct problem_entry *problem = start->problem;
  struct table *table = new_table(
      text("Each step's speed-up on %s by %s", in_bold(family_link(start)), swept_noun(start)),
      WORDS(swept_noun(start)));
  table->id = start->suite == SETTING_SWEEP ? id_of(problem, "speedup", start->family->name) : NULL;
  FOR_EACH (strategy, problem->strategies)
    if (strategy_named(problem, strategy->builds_on))
      add_word(&table->header, text("%s%s", strategy_link(problem, strategy),
                                    in_small(text("over %s", strategy->builds_on))));
  FOR_EACH (at, *sweep) {
    add_cells(table, WORDS(value_at(at)));
    FOR_EACH (strategy, problem->strategies) {
      const struct comparison step = step_at(at, strategy);
      if (strategy_named(problem, strategy->builds_on))
        add_cell(table, speedup_cell(&step));
    }
  }
  if (table->header.count > 1)
    write_table(document, table);
}

void write_sweep_tables(struct document *document, const struct problem_entry *problem) {
  FOR_EACH (sweep, problem->sweeps) {
    write_times(document, sweep);
    write_speedups(document, sweep);
  }
}

static void write_sweep(struct document *document, const struct cases *sweep) {
  const struct bench_case *start = sweep->items[0];
  const struct problem_entry *problem = start->problem;
  const char *kind = sweep_kind(start->suite), *family = start->family->name;
  open_block(document, "pair sweep", NULL);
  if (is_full(document)) {
    show_plot(document, problem, kind, family, id_of(problem, kind, family));
    if (start->suite == SETTING_SWEEP)
      show_plot(document, problem, "speedup", family, id_of(problem, "speedup", family));
  } else {
    write_heading(document, 4,
                  text("%s on %s, by %s%s", problem->name, family, swept_noun(start),
                       own_build(problem->run)->unoptimised ? " (unoptimised)" : ""),
                  NULL);
    write_times(document, sweep);
  }
  write_where_steps_pay(document, sweep);
  close_block(document);
}

void write_sweeps(struct document *document, const struct problem_entry *problem) {
  if (problem->sweeps.count > 0 && is_full(document)) {
    write_heading(document, 3, "When each idea pays", "Sweeps");
    write_paragraph(document, MUTED,
                    text("A %s varies one thing about the input, and holds the rest. A step is "
                         "told only where both strategies were timed. The %s is the slope of a "
                         "line over the range that is stated: at 2, doubling takes four times as "
                         "long. It is no proof of complexity.",
                         in_bold("sweep"), in_bold("exponent")));
  }
  FOR_EACH (sweep, problem->sweeps)
    write_sweep(document, sweep);
}
