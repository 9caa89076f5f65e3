// The sweeps: where each step pays, and the figures.
#include "bench/report/ranking/ranking.h"

static const char *value_at(const struct bench_case *at) {
  return whole_phrase((double)swept_value(at));
}

// Neighbouring points at which a step has one verdict. All the ties that are decided count as one.
struct stretch {
  enum verdict verdict;
  size_t first, last;
  double least, most;        // speed-ups
  const struct row *stopped; // the side that is too slow at the first point, or NULL
};

static const struct row *stopped_side(const struct comparison *step) {
  if (step->baseline && step->baseline->status == TOO_SLOW)
    return step->baseline;
  return step->subject && step->subject->status == TOO_SLOW ? step->subject : NULL;
}

static struct stretch stretch_from(size_t first, const struct cases *sweep,
                                   const struct strategy_entry *strategy,
                                   const struct strategy_entry *base) {
  struct stretch stretch = {.first = first, .least = HUGE_VAL};
  for (size_t i = first; i < sweep->count; i++) {
    const struct bench_case *at = sweep->items[i];
    const struct comparison step = comparison_of(own_row_of(at, strategy), own_row_of(at, base));
    const bool is_slight = step.verdict == SLIGHTLY_FASTER || step.verdict == SLIGHTLY_SLOWER;
    const enum verdict verdict = is_slight ? THE_SAME : step.verdict;
    if (i > first && verdict != stretch.verdict)
      break;
    if (i == first)
      stretch.stopped = stopped_side(&step);
    stretch.verdict = verdict;
    stretch.last = i;
    stretch.least = fmin(stretch.least, step.usual.speedup.median);
    stretch.most = fmax(stretch.most, step.usual.speedup.median);
  }
  return stretch;
}

// "from board side 11 to 49"; after the first, the sentence needs the noun no more.
static const char *extent_of(struct stretch stretch, const struct cases *sweep) {
  const bool is_one_point = stretch.first == stretch.last;
  if (!is_one_point && stretch.first == 0 && stretch.last == sweep->count - 1)
    return "everywhere";
  const char *values = value_at(sweep->items[stretch.first]);
  if (!is_one_point)
    values = text("%s to %s", values, value_at(sweep->items[stretch.last]));
  return text("%s %s", is_one_point ? "at" : "from",
              stretch.first == 0 ? swept_phrase(sweep->items[0], values) : values);
}

static const char *stretch_phrase(struct stretch stretch, const struct cases *sweep) {
  const char *extent = extent_of(stretch, sweep);
  const char *up_to = stretch.first == stretch.last ? "" : "up to ";
  if (stretch.stopped)
    return text("%s is too slow to time %s", stretch.stopped->strategy->name, extent);
  switch (stretch.verdict) {
  case FASTER:
    return text("%s (%s%s)", in_bold(text("pays %s", extent)), up_to, change_phrase(stretch.most));
  case SLOWER: return text("loses %s (%s%s)", extent, up_to, change_phrase(stretch.least));
  case NOT_COMPARED: return text("not compared %s", extent);
  default: return text("%s %s", stretch.verdict == UNDECIDED ? "undecided" : "tied", extent);
  }
}

static void write_where_it_pays(struct document *document, const struct cases *sweep,
                                const struct strategy_entry *strategy) {
  const struct problem_entry *problem = sweep->items[0]->problem;
  const struct strategy_entry *base = strategy_named(problem, strategy->builds_on);
  struct words phrases = {0};
  bool was_compared = false;
  for (size_t next = 0; next < sweep->count;) {
    const struct stretch stretch = stretch_from(next, sweep, strategy, base);
    add_word(&phrases, stretch_phrase(stretch, sweep));
    was_compared |= stretch.verdict != NOT_COMPARED;
    next = stretch.last + 1;
  }
  if (was_compared)
    write_item(document, text("%s over %s: %s.", strategy_link(problem, strategy),
                              strategy_link(problem, base), joined_by(phrases, "; ")));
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
  if (first == 0 && is_full(document))
    table->caption = text("Times on %s by %s, with the first rank in bold",
                          in_bold(family_link(start)), swept_noun(start));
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

void write_sweep_times(struct document *document, const struct cases *sweep) {
  const size_t most_points = 9; // that a page has room for
  for (size_t first = 0; first < sweep->count; first += most_points)
    write_some_times(document, sweep, first,
                     first + most_points < sweep->count ? first + most_points : sweep->count);
  FOR_EACH (at, *sweep)
    write_notes_on_direction(document, at);
  write_notes_on_times(document, *sweep);
}

static void write_sweep(struct document *document, const struct cases *sweep) {
  const struct bench_case *start = sweep->items[0];
  const struct problem_entry *problem = start->problem;
  const char *family = start->family->name;
  open_block(document, "pair sweep", NULL);
  if (is_full(document)) {
    show_plot(document, problem, suite_names[start->suite], family);
    show_plot(document, problem, "speedup", family);
  } else {
    write_heading(document, 4,
                  text("%s on %s, by %s%s", problem->name, family, swept_noun(start),
                       own_build(problem->run)->unoptimised ? " (unoptimised)" : ""),
                  NULL);
    write_sweep_times(document, sweep);
  }
  FOR_EACH (strategy, problem->strategies)
    write_where_it_pays(document, sweep, strategy);
  close_block(document);
}

void write_sweeps(struct document *document, const struct problem_entry *problem) {
  if (problem->sweeps.count > 0 && is_full(document)) {
    write_heading(document, 3, "When each idea pays", "Sweeps");
    write_paragraph(document, MUTED,
                    "A sweep varies one thing about the input, and holds the rest. The exponent is "
                    "the slope of a line over the range that is stated: at 2, doubling takes four "
                    "times as long. It is no proof of complexity.");
  }
  FOR_EACH (sweep, problem->sweeps)
    write_sweep(document, sweep);
}
