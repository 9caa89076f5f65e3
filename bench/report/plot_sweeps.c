// The plots of a sweep: time against the swept value, and speed-up against a family's setting.
#include "bench/report/plots.h"

#include <string.h>

// What the sweep holds fixed: "1,000 moves".
static const char *held_in(struct series sweep) {
  struct saved_case held = *sweep.cases;
  if (held.suite == OVER_SETTING)
    return shape_phrase(held.problem, held.size, held.steps);
  held.suite = held.suite == OVER_SIZE ? OVER_STEPS : OVER_SIZE;
  return swept_phrase(&held, whole_phrase(held.suite == OVER_SIZE ? held.size : held.steps));
}

static struct figure *start_lines(struct gallery *gallery, struct series sweep,
                                  struct figure settings) {
  const struct saved_case *first = sweep.cases;
  const struct saved_problem *problem = first->problem;
  double judge = first->suite == OVER_SIZE ? problem->judge_size : problem->judge_steps;
  if (first->suite == OVER_SETTING || isnan(judge))
    judge = 0;
  settings.problem = problem;
  settings.subject = first->family->name;
  settings.drawing = "lines";
  settings.x.unit = WHOLE_AXIS;
  settings.area_height = 280;
  settings.room_above = judge > 0 ? line_height : 4;
  settings.room_below = line_height + 4;
  settings.room_right = 14;
  struct figure *figure = start_figure(gallery, settings);
  add_text_setting(figure, "x_column", sweep_name(sweep));
  add_text_setting(figure, "y_column", settings.y.unit == TIME_AXIS ? "ns" : "speedup");
  add_text_setting(figure, "x_title", swept_noun(first));
  add_number_setting(figure, "judge_limit", judge);
  add_text_setting(figure, "judge_label", text("judge's limit: %s", whole_phrase(judge)));
  cover_value(&figure->x, judge);
  for (size_t i = 0; i < sweep.count; i++)
    cover_value(&figure->x, sweep.cases[i].swept);
  return figure;
}

static void put_point(struct figure *figure, const struct result *result, struct estimate y) {
  put_strategy(figure, result->strategy);
  csv_number(&figure->csv, sweep_name((struct series){.cases = result->at}), result->at->swept, 0);
  put_estimate(figure, figure->y.unit == TIME_AXIS ? "ns" : "speedup", y);
  csv_end_row(&figure->csv);
  cover_estimate(&figure->y, y);
}

// "exponent 2.0; up to 201"
static const char *note_on_line(struct series sweep, const struct result *last) {
  if (last->status != TIMED)
    return status_phrase(last);
  const char *note = last->growth;
  if (strpbrk(note, "0123456789"))
    note = text("exponent %s", note);
  const char *caveat = last->unchecked ? "unchecked" : "";
  if (last->at != &sweep.cases[sweep.count - 1])
    caveat = "stopped";
  return text("%s%s%s", note, note[0] && caveat[0] ? "; " : "", caveat);
}

static const char *footnote_on(struct series sweep) {
  const struct saved_problem *problem = sweep.cases->problem;
  bool has_exponent = false;
  bool has_stopped = false;
  bool has_unchecked = false;
  for (size_t s = 0; s < problem->strategy_count; s++) {
    const struct result *last = last_timed(sweep, &problem->strategies[s]);
    has_exponent |= last->growth[0] != '\0';
    has_stopped |= last->status == TIMED && last->at != &sweep.cases[sweep.count - 1];
    has_unchecked |= last->unchecked;
  }
  const char *notes = text(
      "%s%s%s", has_exponent ? " Exponent: the slope fitted to a line's last three points." : "",
      has_stopped ? " Stopped: later points would take too long to time." : "",
      has_unchecked ? " Unchecked: nothing confirmed the last point's answers." : "");
  return notes[0] ? notes + 1 : NULL;
}

static void plot_sweep_times(struct gallery *gallery, const struct saved_run *run,
                             struct series sweep) {
  const struct saved_case *first = sweep.cases;
  const struct saved_problem *problem = first->problem;
  struct words ends = {0};
  for (size_t s = 0; s < problem->strategy_count; s++) {
    const struct result *last = last_timed(sweep, &problem->strategies[s]);
    if (last->status == TIMED)
      add_word(&ends, text("%s reaches %s at %s", last->strategy->name, time_phrase(last),
                           swept_phrase(first, whole_phrase(last->at->swept))));
  }
  if (ends.count == 0)
    return;
  const char *family = first->family->name;
  struct figure *figure = start_lines(
      gallery, sweep,
      (struct figure){.kind = sweep_name(sweep),
                      .title = first->suite == OVER_SETTING
                                   ? text("time on %s", family)
                                   : text("growth with %s on %s", sweep_name(sweep), family),
                      .subtitle = text("One %s at %s, with 95%% bands; log scales", timed_noun(run),
                                       held_in(sweep)),
                      .footnote = footnote_on(sweep),
                      .description = text("On %s, %s.", family, list_phrase(ends)),
                      .y.unit = TIME_AXIS});
  put_point(figure, first->results, no_estimate); // the header
  for (size_t s = 0; s < problem->strategy_count; s++) {
    struct caption caption = caption_for(&problem->strategies[s]);
    caption.note = note_on_line(sweep, last_timed(sweep, caption.strategy));
    add_caption(figure, &figure->key, caption);
    for (const struct saved_case *at = first; at < first + sweep.count; at++)
      if (at->results[s].status == TIMED)
        put_point(figure, &at->results[s], at->results[s].time);
  }
  finish_figure(gallery, figure);
}

static struct figure *start_speedups(struct gallery *gallery, struct series sweep) {
  struct figure *figure = start_lines(
      gallery, sweep,
      (struct figure){.kind = "speedup",
                      .title = text("when each step pays, on %s", sweep.cases->family->name),
                      .subtitle = text("Speed-up at %s, with 95%% bands; log scales. Below 1× the "
                                       "step is a loss.",
                                       held_in(sweep)),
                      .y.unit = RATIO_AXIS});
  cover_value(&figure->y, 1);
  put_point(figure, sweep.cases->results, no_estimate); // the header
  return figure;
}

static void plot_sweep_speedups(struct gallery *gallery, struct series sweep) {
  const struct saved_problem *problem = sweep.cases->problem;
  struct figure *figure = NULL;
  struct words ends = {0};
  for (size_t s = 0; s < problem->strategy_count; s++) {
    const struct saved_strategy *strategy = &problem->strategies[s];
    struct comparison last = {.verdict = NOT_COMPARED};
    for (size_t i = 0; i < sweep.count; i++) {
      const struct comparison step = compare_strategies(&sweep.cases[i], strategy, strategy->base);
      if (step.verdict == NOT_COMPARED)
        continue;
      if (!figure)
        figure = start_speedups(gallery, sweep);
      put_point(figure, step.subject, step.speedup);
      last = step;
    }
    if (last.verdict == NOT_COMPARED)
      continue;
    struct caption caption = caption_for(strategy);
    caption.note = text("over %s", strategy->base->name);
    add_caption(figure, &figure->key, caption);
    add_word(&ends, text("%s is %s at %s", strategy->name, as_plain(versus_phrase(last)),
                         swept_phrase(sweep.cases, whole_phrase(last.subject->at->swept))));
  }
  if (!figure)
    return;
  figure->description = text("On %s, %s.", sweep.cases->family->name, list_phrase(ends));
  finish_figure(gallery, figure);
}

void plot_sweeps(struct gallery *gallery, const struct saved_run *run,
                 const struct saved_problem *problem) {
  for (size_t i = 0; i < problem->sweep_count; i++) {
    plot_sweep_times(gallery, run, problem->sweeps[i]);
    if (problem->sweeps[i].cases->suite == OVER_SETTING)
      plot_sweep_speedups(gallery, problem->sweeps[i]);
  }
}
