// The sweeps: where each step pays, and the figures.
#include "bench/report/ranking/ranking.h"

static const char *value_at(const struct bench_case *at) {
  return whole_phrase((double)swept_value(at));
}

// Neighbouring points at which a step has one verdict, and the same side was stopped, if any. All
// the ties that are decided count as one.
struct stretch {
  enum verdict verdict;
  size_t first, last;
  double least, most;        // speed-ups
  const struct row *stopped; // at the point where its bound is the lowest, or NULL
  bool are_both_stopped;
};

static bool is_stopped(const struct row *row) {
  return row && row->status == TOO_SLOW;
}

static struct stretch stretch_at(size_t point, const struct cases *sweep,
                                 const struct strategy_entry *strategy,
                                 const struct strategy_entry *base) {
  const struct bench_case *at = sweep->items[point];
  const struct comparison step = comparison_of(own_row_of(at, strategy), own_row_of(at, base));
  const struct finding finding = finding_with_bounds(&step);
  const bool is_slight = finding.verdict == SLIGHTLY_FASTER || finding.verdict == SLIGHTLY_SLOWER;
  return (struct stretch){.verdict = is_slight ? THE_SAME : finding.verdict,
                          .first = point,
                          .last = point,
                          .least = finding.speedup.median,
                          .most = finding.speedup.median,
                          .stopped = stopped_side(&step),
                          .are_both_stopped =
                              is_stopped(step.subject) && is_stopped(step.baseline)};
}

static const struct strategy_entry *stopped_in(struct stretch stretch) {
  return stretch.stopped ? stretch.stopped->strategy : NULL;
}

static struct stretch stretch_from(size_t first, const struct cases *sweep,
                                   const struct strategy_entry *strategy,
                                   const struct strategy_entry *base) {
  struct stretch stretch = stretch_at(first, sweep, strategy, base);
  while (stretch.last + 1 < sweep->count) {
    const struct stretch next = stretch_at(stretch.last + 1, sweep, strategy, base);
    if (next.verdict != stretch.verdict || stopped_in(next) != stopped_in(stretch) ||
        next.are_both_stopped != stretch.are_both_stopped)
      break;
    stretch.last = next.last;
    stretch.least = fmin(stretch.least, next.least);
    stretch.most = fmax(stretch.most, next.most);
    if (next.stopped && next.stopped->bound_ns < stretch.stopped->bound_ns)
      stretch.stopped = next.stopped;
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
  const struct row *stopped = stretch.stopped;
  const char *evidence = "";
  if (stopped)
    evidence = text(", where %s %s %s", stopped->strategy->name,
                    isnan(stopped->bound_ns) ? "is" : "takes", time_phrase(stopped));
  else if (is_clear(stretch.verdict))
    evidence = text(" (%s%s)", stretch.first == stretch.last ? "" : "up to ",
                    change_phrase(stretch.verdict == FASTER ? stretch.most : stretch.least));
  switch (stretch.verdict) {
  case FASTER: return text("%s%s", in_bold(text("pays %s", extent)), evidence);
  case SLOWER: return text("loses %s%s", extent, evidence);
  case NOT_COMPARED:
    return text("%s %s%s", stretch.are_both_stopped ? "both were stopped" : "not compared", extent,
                evidence);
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
  FOR_EACH (row, start->rows) {
    if (has_failed(row))
      continue;
    const struct strategy_entry *strategy = row->strategy;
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
    show_plot(document, problem, speedup_kind(start->suite), family);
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
                    "the slope of a line over the range that is stated: at 2, "
                    "doubling takes four "
                    "times as long. It is no proof of complexity.");
  }
  FOR_EACH (sweep, problem->sweeps)
    write_sweep(document, sweep);
}
