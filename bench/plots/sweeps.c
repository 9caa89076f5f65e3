// The plots of a sweep: time against the swept value, and speed-up against a family's setting.
#include "bench/plots/kinds.h"

#include "bench/run/find.h"
#include "bench/run/phrases.h"

static const char *point_phrase(const struct bench_case *at) {
  return swept_phrase(at, whole_phrase((double)swept_value(at)));
}

// What the sweep holds fixed: " at 1,000 moves", or "".
static const char *held_in(const struct bench_case *at) {
  if (at->suite == SETTING_SWEEP)
    return text(" at %s", case_shape(at));
  if (at->problem->has_no_steps)
    return "";
  struct bench_case other = *at;
  other.suite = at->suite == SIZE_SWEEP ? STEPS_SWEEP : SIZE_SWEEP;
  return text(" at %s", point_phrase(&other));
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
  if (limit > 0)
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

// Returns the row of its last point, or NULL if there is no line.
static const struct row *add_time_line(struct figure *figure, const struct cases *sweep,
                                       const struct strategy_entry *strategy) {
  const struct row *last = NULL;
  FOR_EACH (at, *sweep) {
    const struct row *row = own_row_of(at, strategy);
    if (!row || row->status != OK)
      continue;
    last = row;
    if (row->marks.near_call_cost)
      add_footnote(figure, "The shortest times are near the cost of the call itself.");
    put_point(figure, row, row->time);
  }
  return last;
}

static const char *range_of(const struct row *row) {
  return text("%s to %s", whole_phrase(row->exponent_from), whole_phrase(row->exponent_to));
}

// Says once what range the exponents were fitted over, and returns whether that was possible. In an
// older run each may have its own.
static bool add_common_range(struct figure *figure, const struct bench_case *first) {
  const struct row *fitted = NULL;
  FOR_EACH (row, first->rows) {
    if (!row->growth)
      continue;
    if (fitted &&
        (row->exponent_from != fitted->exponent_from || row->exponent_to != fitted->exponent_to)) {
      add_footnote(figure, "Exponent: a line's slope; compare only those of one range.");
      return false;
    }
    fitted = row;
  }
  if (fitted)
    add_footnote(figure, text("Exponent: a line's slope over %s.",
                              swept_phrase(fitted->at, range_of(fitted))));
  return true;
}

// "exponent 2.0; stopped", with the footnotes that explain it.
static const char *note_on_line(struct figure *figure, const struct cases *sweep,
                                const struct row *last, bool states_range) {
  struct words parts = {0};
  if (last->growth) {
    const bool is_figure = strpbrk(last->growth, "0123456789") != NULL;
    add_word(&parts, text("%s%s", is_figure ? "exponent " : "", last->growth));
  }
  if (last->at != sweep->items[sweep->count - 1]) {
    add_word(&parts, "stopped");
    add_footnote(figure, "Stopped: later points were too slow to time.");
  }
  if (last->checker == UNCHECKED) {
    add_word(&parts, "unchecked");
    add_footnote(figure, "Unchecked: nothing confirmed the last point's answers.");
  }
  const char *note = joined_by(parts, "; ");
  return states_range && last->growth ? text("%s\nfitted over %s", note, range_of(last)) : note;
}

static void plot_sweep_times(struct gallery *gallery, const struct cases *sweep) {
  const struct bench_case *first = sweep->items[0];
  const char *family = first->family->name;
  const char *kind = suite_names[first->suite];
  struct figure figure = line_chart(sweep, kind, TIME_AXIS);
  figure.title = first->suite == SETTING_SWEEP ? text("time on %s", family)
                                               : text("growth with %s on %s", kind, family);
  figure.subtitle = text("One solve%s, with 95%% bands; log scales", held_in(first));
  const bool has_common_range = add_common_range(&figure, first);
  FOR_EACH (strategy, first->problem->strategies) {
    const struct row *last = add_time_line(&figure, sweep, strategy);
    struct caption caption = caption_for(&figure, strategy);
    caption.note = time_phrase(own_row_of(first, strategy));
    if (last) {
      caption.note = note_on_line(&figure, sweep, last, !has_common_range);
      caption.reading = text("%s at %s", time_phrase(last), point_phrase(last->at));
    }
    add_caption(&figure.key, caption);
  }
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
  figure.title = text("when each idea pays, on %s", first->family->name);
  figure.subtitle =
      text("Speed-up%s, with 95%% bands; log scales. Below 1× it is a loss.", held_in(first));
  cover_value(&figure.y, 1);
  FOR_EACH (strategy, first->problem->strategies) {
    const struct comparison last = add_step_line(&figure, sweep, strategy);
    if (last.verdict == NOT_COMPARED)
      continue;
    struct caption caption = caption_for(&figure, strategy);
    caption.note = text("over %s", name_in(&figure, last.baseline->strategy));
    caption.reading = text("%s at %s", finding_phrase(&last.usual), point_phrase(last.subject->at));
    add_caption(&figure.key, caption);
  }
  finish_figure(gallery, &figure);
}

void plot_sweep(struct gallery *gallery, const struct cases *sweep) {
  plot_sweep_times(gallery, sweep);
  if (sweep->items[0]->suite == SETTING_SWEEP)
    plot_sweep_speedups(gallery, sweep);
}
