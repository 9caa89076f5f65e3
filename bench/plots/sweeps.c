// The plots of a sweep: time against the swept value, and speed-up against a family's setting.
#include "bench/plots/kinds.h"

#include "bench/run/find.h"
#include "bench/run/phrases.h"

const char *sweep_kind(enum suite suite) {
  return suite_names[suite];
}

// What the sweep holds fixed: "1,000 moves".
static const char *held_in(const struct bench_case *at) {
  if (at->suite == SETTING_SWEEP)
    return shape_phrase(at->problem, (double)at->shape.size, (double)at->shape.steps);
  struct bench_case other = *at;
  other.suite = at->suite == SIZE_SWEEP ? STEPS_SWEEP : SIZE_SWEEP;
  return swept_phrase(&other, whole_phrase((double)swept_value(&other)));
}

static const char *point_phrase(const struct bench_case *at) {
  return swept_phrase(at, whole_phrase((double)swept_value(at)));
}

static const char *y_column(const struct figure *figure) {
  return figure->y.unit == TIME_AXIS ? "ns" : "speedup";
}

static struct figure line_chart(const struct cases *sweep, const char *kind, enum axis_unit unit) {
  const struct bench_case *first = sweep->items[0];
  const struct problem_entry *problem = first->problem;
  double limit = first->suite == SIZE_SWEEP ? problem->judge_size : problem->judge_steps;
  if (first->suite == SETTING_SWEEP || isnan(limit))
    limit = 0;
  struct figure figure = {.problem = problem,
                          .kind = kind,
                          .subject = first->family->name,
                          .drawing = "lines",
                          .x.unit = WHOLE_AXIS,
                          .y.unit = unit,
                          .area_height = 280,
                          .room_above = limit > 0 ? line_height : 4,
                          .room_below = line_height + 4,
                          .room_right = 14};
  set_text(&figure, "x_column", suite_names[first->suite]);
  set_text(&figure, "y_column", y_column(&figure));
  set_text(&figure, "x_title", swept_noun(first));
  set_number(&figure, "judge_limit", limit);
  set_text(&figure, "judge_label", text("judge's limit: %s", whole_phrase(limit)));
  cover_value(&figure.x, limit);
  FOR_EACH (at, *sweep)
    cover_value(&figure.x, (double)swept_value(at));
  return figure;
}

static void put_point(struct figure *figure, const struct row *row, struct estimate y) {
  put_strategy(figure, row->strategy);
  put_number(figure, suite_names[row->at->suite], (double)swept_value(row->at), 0);
  put_estimate(figure, y_column(figure), y);
  end_record(figure);
  cover_estimate(&figure->y, y);
}

// NULL if the strategy has no time at any point.
static struct row *last_timed(const struct cases *sweep, const struct strategy_entry *strategy) {
  struct row *last = NULL;
  FOR_EACH (at, *sweep) {
    struct row *row = own_row_of(at, strategy);
    if (row && row->status == OK)
      last = row;
  }
  return last;
}

static const char *range_of(const struct row *row) {
  return text("%s to %s", whole_phrase(row->exponent_from), whole_phrase(row->exponent_to));
}

// What the footnote has to say of the lines' last points.
struct line_ends {
  const struct row *fitted; // one that has an exponent, or NULL
  bool ranges_differ;       // as they may in an older run
  bool has_stopped, has_unchecked;
};

static bool has_stopped(const struct cases *sweep, const struct row *last) {
  return last->at != sweep->items[sweep->count - 1];
}

static struct line_ends ends_of(const struct cases *sweep) {
  struct line_ends ends = {0};
  FOR_EACH (strategy, sweep->items[0]->problem->strategies) {
    const struct row *last = last_timed(sweep, strategy);
    if (!last)
      continue;
    ends.has_stopped |= has_stopped(sweep, last);
    ends.has_unchecked |= last->checker == UNCHECKED;
    if (!last->growth)
      continue;
    if (ends.fitted)
      ends.ranges_differ |= last->exponent_from != ends.fitted->exponent_from ||
                            last->exponent_to != ends.fitted->exponent_to;
    ends.fitted = last;
  }
  return ends;
}

static struct words footnotes_on(struct line_ends ends) {
  struct words notes = {0};
  if (ends.ranges_differ)
    add_word(&notes, "Exponent: a line's slope; compare only those of one range.");
  else if (ends.fitted)
    add_word(&notes, text("Exponent: a line's slope over %s.",
                          swept_phrase(ends.fitted->at, range_of(ends.fitted))));
  if (ends.has_stopped)
    add_word(&notes, "Stopped: later points were too slow to time.");
  if (ends.has_unchecked)
    add_word(&notes, "Unchecked: nothing confirmed the last point's answers.");
  return notes;
}

// "exponent 2.0; stopped"
static const char *note_on_line(const struct cases *sweep, const struct row *last,
                                bool states_range) {
  struct words parts = {0};
  if (last->growth) {
    const bool is_figure = strpbrk(last->growth, "0123456789") != NULL;
    add_word(&parts, text("%s%s", is_figure ? "exponent " : "", last->growth));
  }
  if (has_stopped(sweep, last))
    add_word(&parts, "stopped");
  if (last->checker == UNCHECKED)
    add_word(&parts, "unchecked");
  const char *note = joined_by(parts, "; ");
  return states_range && last->growth ? text("%s\nfitted over %s", note, range_of(last)) : note;
}

static void plot_sweep_times(struct gallery *gallery, const struct cases *sweep) {
  const struct bench_case *first = sweep->items[0];
  const char *family = first->family->name;
  const char *kind = sweep_kind(first->suite);
  const struct line_ends ends = ends_of(sweep);
  struct figure figure = line_chart(sweep, kind, TIME_AXIS);
  figure.title = first->suite == SETTING_SWEEP ? text("time on %s", family)
                                               : text("growth with %s on %s", kind, family);
  figure.subtitle = text("One %s at %s, with 95%% bands; log scales",
                         timed_noun(first->problem->run), held_in(first));
  figure.footnotes = footnotes_on(ends);
  struct words reached = {0};
  FOR_EACH (strategy, first->problem->strategies) {
    const struct row *last = last_timed(sweep, strategy);
    struct caption caption = caption_for(&figure, strategy);
    caption.note = last ? note_on_line(sweep, last, ends.ranges_differ)
                        : time_phrase(own_row_of(first, strategy));
    add_caption(&figure.key, caption);
    FOR_EACH (at, *sweep) {
      const struct row *row = own_row_of(at, strategy);
      if (row && row->status == OK)
        put_point(&figure, row, row->time);
    }
    if (last)
      add_word(&reached, text("%s reaches %s at %s", strategy->name, time_phrase(last),
                              point_phrase(last->at)));
  }
  figure.description = text("On %s, %s.", family, list_phrase(reached));
  finish_figure(gallery, &figure);
}

// Returns the step at its last point, which is NOT_COMPARED if there is no line.
static struct comparison add_step_line(struct figure *figure, const struct cases *sweep,
                                       const struct strategy_entry *strategy) {
  struct comparison last = {.verdict = NOT_COMPARED};
  FOR_EACH (at, *sweep) {
    struct row *row = own_row_of(at, strategy);
    if (!row || step_of(row).verdict == NOT_COMPARED)
      continue;
    last = step_of(row);
    put_point(figure, row, last.usual.speedup);
  }
  return last;
}

static void plot_sweep_speedups(struct gallery *gallery, const struct cases *sweep) {
  const struct bench_case *first = sweep->items[0];
  struct figure figure = line_chart(sweep, "speedup", RATIO_AXIS);
  figure.title = text("when each step pays, on %s", first->family->name);
  figure.subtitle = text(
      "Speed-up at %s, with 95%% bands; log scales. Below 1× the step is a loss.", held_in(first));
  cover_value(&figure.y, 1);
  struct words ends = {0};
  FOR_EACH (strategy, first->problem->strategies) {
    const struct comparison last = add_step_line(&figure, sweep, strategy);
    if (last.verdict == NOT_COMPARED)
      continue;
    struct caption caption = caption_for(&figure, strategy);
    caption.note = text("over %s", name_in(&figure, last.baseline->strategy));
    add_caption(&figure.key, caption);
    add_word(&ends, text("at %s, %s against %s is %s", point_phrase(last.subject->at),
                         strategy->name, strategy->builds_on, finding_phrase(&last.usual)));
  }
  figure.description = text("On %s, %s.", first->family->name, joined_by(ends, "; "));
  finish_figure(gallery, &figure);
}

void plot_sweep(struct gallery *gallery, const struct cases *sweep) {
  plot_sweep_times(gallery, sweep);
  if (sweep->items[0]->suite == SETTING_SWEEP)
    plot_sweep_speedups(gallery, sweep);
}
