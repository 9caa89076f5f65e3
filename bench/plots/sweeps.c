// The plots of a sweep: time against the swept value, and speed-up against a family's setting.
#include "bench/plots/kinds.h"

#include "bench/plots/plots.h"
#include "bench/run/find.h"
#include "bench/run/overview.h"
#include "bench/run/phrases.h"

static const double arrow_length = 2.5, close_up_reach = 3; // as factors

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

// Where the true value lies, if a point is only a bound.
enum side { BELOW = -1, AT_THE_POINT, ABOVE };

static void put_point(struct figure *figure, const struct row *row, struct estimate y,
                      enum side side) {
  put_strategy(figure, row->strategy);
  put_number(figure, suite_names[row->at->suite], (double)swept_value(row->at), 0);
  put_estimate(figure, y_column(figure), y);
  put_number(figure, "beyond", side, 0);
  end_record(figure);
  cover_estimate(&figure->y, y);
  if (side == AT_THE_POINT)
    return;
  cover_value(&figure->y, y.median * pow(arrow_length, side));
  set_number(figure, "arrow_length", arrow_length);
  add_footnote(figure, "Where a solve was stopped, dashes lead to its bound.");
}

// "exponent 2.0 at 11–49"
static const char *growth_note(struct figure *figure, const struct row *row) {
  add_footnote(figure, "An exponent is a line's slope over the range beside it.");
  const bool is_figure = strpbrk(row->growth, "0123456789") != NULL;
  const char *growth = text("%s%s", is_figure ? "exponent " : "", row->growth);
  if (isnan(row->exponent_from))
    return growth;
  return text("%s at %s–%s", growth, whole_phrase(row->exponent_from),
              whole_phrase(row->exponent_to));
}

static void add_time_line(struct figure *figure, const struct cases *sweep,
                          const struct strategy_entry *strategy) {
  const struct row *last = NULL;
  const struct row *stopped = NULL;
  FOR_EACH (at, *sweep) {
    const struct row *row = own_row_of(at, strategy);
    if (!row)
      continue;
    if (row->marks.near_call_cost)
      add_footnote(figure, "The shortest times are near the cost of the call itself.");
    if (row->status == OK) {
      last = row;
      put_point(figure, row, row->time, AT_THE_POINT);
    } else if (!stopped ||
               row->bound_ns > stopped->bound_ns) { // the same bound again would look flat
      stopped = row;
      if (row->bound_ns > 0)
        put_point(figure, row,
                  (struct estimate){.median = row->bound_ns, .low = NO_FIGURE, .high = NO_FIGURE},
                  ABOVE);
    }
  }
  struct words notes = {0};
  if (last && last->growth)
    add_word(&notes, growth_note(figure, last));
  if (last && last->checker == UNCHECKED)
    add_word(&notes, text("unchecked at %s", whole_phrase((double)swept_value(last->at))));
  if (stopped)
    add_word(&notes, text("%s at %s", time_phrase(stopped),
                          whole_phrase((double)swept_value(stopped->at))));
  struct caption caption = caption_for(figure, strategy);
  caption.note = joined_by(notes, "\n");
  if (last)
    caption.reading = text("%s at %s", time_phrase(last), point_phrase(last->at));
  add_caption(&figure->key, caption);
}

static void plot_sweep_times(struct gallery *gallery, const struct cases *sweep) {
  const struct bench_case *first = sweep->items[0];
  const char *family = first->family->name;
  const char *kind = suite_names[first->suite];
  struct figure figure = line_chart(sweep, kind, TIME_AXIS);
  figure.title = first->suite == SETTING_SWEEP ? text("time on %s", family)
                                               : text("growth with %s on %s", kind, family);
  figure.subtitle = text("One solve%s, with 95%% bands; log scales", held_in(first));
  FOR_EACH (row, first->rows)
    if (!has_failed(row))
      add_time_line(&figure, sweep, row->strategy);
  finish_figure(gallery, &figure);
}

static void add_step_line(struct figure *figure, const struct cases *sweep,
                          const struct strategy_entry *strategy) {
  struct caption caption = {0};
  FOR_EACH (at, *sweep) {
    struct row *row = own_row_of(at, strategy);
    if (!row)
      continue;
    const struct comparison step = step_of(row);
    const struct finding finding = finding_with_bounds(&step);
    if (finding.verdict == NOT_COMPARED)
      continue;
    const bool is_bound = stopped_side(&step) != NULL;
    const enum side side = finding.verdict == FASTER ? ABOVE : BELOW;
    put_point(figure, row, finding.speedup, is_bound ? side : AT_THE_POINT);
    caption = caption_for(figure, strategy);
    caption.note = text("over %s", name_in(figure, step.baseline->strategy));
    caption.reading =
        text("%s%s at %s", is_bound ? "at least " : "", verdict_phrase(&finding), point_phrase(at));
    if (is_bound)
      break;
  }
  if (caption.name)
    add_caption(&figure->key, caption);
}

// Whether it clearly loses to its base at one point, and clearly gains at another.
static bool crosses(const struct cases *sweep, const struct strategy_entry *strategy) {
  bool is_seen[VERDICT_COUNT] = {false};
  FOR_EACH (at, *sweep) {
    struct row *row = own_row_of(at, strategy);
    if (!row)
      continue;
    const struct comparison step = step_of(row);
    is_seen[finding_with_bounds(&step).verdict] = true;
  }
  return is_seen[FASTER] && is_seen[SLOWER];
}

const char *speedup_kind(enum suite suite) {
  return suite == SETTING_SWEEP ? "speedup" : text("crossing-%s", suite_names[suite]);
}

// Along a size or the steps, times span decades, and lines that cross lie on each other. So only
// those lines are drawn, and only near 1×.
static void plot_sweep_speedups(struct gallery *gallery, const struct cases *sweep) {
  const struct bench_case *first = sweep->items[0];
  const bool is_close_up = first->suite != SETTING_SWEEP;
  struct figure figure = line_chart(sweep, speedup_kind(first->suite), RATIO_AXIS);
  figure.title = text("%s, on %s", is_close_up ? "where gain and loss meet" : "when each idea pays",
                      first->family->name);
  figure.subtitle = text("Speed-up%s, with 95%% bands; log scales", held_in(first));
  cover_value(&figure.y, 1);
  FOR_EACH (strategy, first->problem->strategies)
    if (!is_close_up || crosses(sweep, strategy))
      add_step_line(&figure, sweep, strategy);
  if (is_close_up) {
    figure.y.low = fmax(figure.y.low, 1 / close_up_reach);
    figure.y.high = fmin(figure.y.high, close_up_reach);
  }
  finish_figure(gallery, &figure);
}

void plot_sweep(struct gallery *gallery, const struct cases *sweep) {
  plot_sweep_times(gallery, sweep);
  plot_sweep_speedups(gallery, sweep);
}
