// The plots that set a strategy against another, or against itself in another build.
#include "bench/report/lettering.h"
#include "bench/report/plots.h"
#include "bench/report/sentences.h"

// A bar from 1× to a speed-up. Without a speed-up there is only the label.
struct bar {
  const struct result *result;
  const char *baseline;
  struct estimate speedup;
  const char *label;
  bool is_for_every_family;
};

static void put_bar(struct figure *figure, struct bar bar) {
  put_strategy(figure, bar.result->strategy);
  csv_text(&figure->csv, "baseline", bar.baseline);
  csv_text(&figure->csv, "family", bar.result->at->family->name);
  csv_count(&figure->csv, "row", figure->rows.count);
  put_estimate(figure, "speedup", bar.speedup);
  csv_number(&figure->csv, "label_at", fmax(1, fmax(bar.speedup.median, bar.speedup.high)), 4);
  put_label(figure, "label", bar.label);
  csv_end_row(&figure->csv);
}

static struct figure *start_bars(struct gallery *gallery, struct figure settings) {
  settings.drawing = "speedups";
  settings.x.unit = RATIO_AXIS;
  settings.row_height = 26;
  settings.room_right = 8;
  struct figure *figure = start_figure(gallery, settings);
  cover_value(&figure->x, 1);
  put_bar(figure, (struct bar){.result = figure->problem->lead->results}); // the header
  return figure;
}

static void add_heading(struct figure *figure, const struct saved_strategy *strategy,
                        const char *title) {
  add_caption(figure, &figure->rows,
              (struct caption){.name = title, .strategy = strategy, .is_heading = true});
}

static void add_bar(struct figure *figure, struct bar bar) {
  const char *name = bar.is_for_every_family ? "every family" : bar.result->at->family->name;
  add_caption(figure, &figure->rows, (struct caption){.name = name});
  cover_estimate(&figure->x, bar.speedup);
  reserve_label(figure, fmax(1, fmax(bar.speedup.median, bar.speedup.high)),
                lettering_width(bar.label));
  put_bar(figure, bar);
}

static const struct saved_strategy *baseline_for(const struct saved_strategy *strategy) {
  return strategy->tuned ? tuning_baseline(strategy) : strategy->base;
}

static bool is_in_group(const struct saved_problem *problem, const struct saved_strategy *strategy,
                        bool tuned) {
  return strategy->tuned == tuned && were_compared(problem, strategy, baseline_for(strategy));
}

// The plain strategies, or the tuned ones, each against its baseline on every family.
static void plot_steps(struct gallery *gallery, struct figure settings, bool tuned) {
  const struct saved_problem *problem = settings.problem;
  struct figure *figure = NULL;
  struct words on_lead = {0};
  for (size_t s = 0; s < problem->strategy_count; s++) {
    const struct saved_strategy *strategy = &problem->strategies[s];
    const struct saved_strategy *baseline = baseline_for(strategy);
    if (!is_in_group(problem, strategy, tuned))
      continue;
    if (!figure)
      figure = start_bars(gallery, settings);
    add_heading(figure, strategy, text("%s over %s", marked_name(strategy), marked_name(baseline)));
    for (size_t i = 0; i < problem->main_suite.count; i++) {
      const struct saved_case *at = &problem->main_suite.cases[i];
      const struct comparison step = compare_strategies(at, strategy, baseline);
      add_bar(figure,
              (struct bar){.result = step.subject,
                           .baseline = baseline->name,
                           .speedup = step.speedup,
                           .label = step.subject->status == TIMED ? verdict_label(step)
                                                                  : status_phrase(step.subject)});
      if (at == problem->lead)
        add_word(&on_lead, text("%s is %s", strategy->name, as_plain(versus_phrase(step))));
    }
  }
  if (!figure)
    return;
  figure->description = text("On %s, %s.", problem->lead->family->name, list_phrase(on_lead));
  finish_figure(gallery, figure);
}

// A gain can be put down to tuning only against a plain strategy with the same idea.
static void plot_tuned(struct gallery *gallery, const struct saved_problem *problem) {
  struct figure settings = {.problem = problem,
                            .kind = "tuned",
                            .title = "what tuning adds",
                            .subtitle = "Speed-up over the plain strategy with the same idea, with "
                                        "95% intervals; log scale"};
  for (size_t s = 0; s < problem->strategy_count; s++)
    if (is_in_group(problem, &problem->strategies[s], true) &&
        !problem->strategies[s].plain_version) {
      settings.title = "the tuned strategies";
      settings.subtitle = "Speed-up by family, with 95% intervals; log scale. A gain here may come "
                          "from a new idea as well as from tuning.";
    }
  plot_steps(gallery, settings, true);
}

static void plot_revision(struct gallery *gallery, const struct saved_problem *problem,
                          const struct saved_build *revision) {
  struct figure *figure = start_bars(
      gallery, (struct figure){.problem = problem,
                               .kind = "builds",
                               .title = text("now, against %s", revision->name),
                               .subtitle = "Speed-up of the working tree, with its 95% interval; "
                                           "log scale. To the left of 1× is slower.",
                               .description = ""});
  for (size_t s = 0; s < problem->strategy_count; s++) {
    const struct saved_strategy *strategy = &problem->strategies[s];
    add_heading(figure, strategy, marked_name(strategy));
    for (size_t i = 0; i < problem->main_suite.count; i++) {
      const struct result *old = result_of(&problem->main_suite.cases[i], strategy, revision);
      const struct comparison now = compare_builds(old);
      struct bar bar = {.result = old,
                        .baseline = revision->name,
                        .speedup = now.speedup,
                        .label = verdict_label(now)};
      if (now.verdict == NOT_COMPARED)
        bar.label = text("not compared: %s", why_not_compared(old));
      if (old->same_code) {
        bar.speedup = no_estimate; // whatever was measured is noise
        bar.label = "same code";
        bar.is_for_every_family = true;
      }
      add_bar(figure, bar);
      if (old->same_code)
        break; // one row is enough to say so
    }
  }
  const struct words sentences = revision_sentences(problem, revision);
  for (size_t i = 0; i < sentences.count; i++)
    figure->description =
        text("%s%s%s", figure->description, i ? " " : "", as_plain(sentences.items[i]));
  finish_figure(gallery, figure);
}

static void put_build_time(struct figure *figure, const struct result *result, size_t row) {
  put_strategy(figure, result->strategy);
  csv_text(&figure->csv, "build", result->build ? result->build->name : NULL);
  csv_count(&figure->csv, "row", row);
  put_estimate(figure, "ns", result->time);
  csv_end_row(&figure->csv);
  cover_estimate(&figure->x, result->time);
}

static void plot_builds(struct gallery *gallery, const struct saved_case *at) {
  const struct saved_problem *problem = at->problem;
  const struct ranking ranking = ranking_of(at);
  if (ranking.count == 0)
    return;
  const char *family = at->family->name;
  struct figure *figure = start_figure(
      gallery, (struct figure){.problem = problem,
                               .kind = "builds",
                               .subject = family,
                               .drawing = "builds",
                               .title = text("each build on %s", family),
                               .subtitle = "Time for one solve, on a log scale",
                               .description = text("Each strategy's time on %s in each build. In "
                                                   "this run's own, %s takes the least.",
                                                   family, ranking.results[0]->strategy->name),
                               .x.unit = TIME_AXIS,
                               .row_height = 36,
                               .room_below = 8,
                               .room_right = 12});
  add_caption(figure, &figure->rows, (struct caption){.name = "this run's own build"});
  for (size_t b = 0; b < problem->build_count; b++)
    add_caption(figure, &figure->rows, (struct caption){.name = problem->builds[b].name});
  put_build_time(figure, at->results, 0); // the header
  for (size_t s = 0; s < problem->strategy_count; s++) {
    bool is_drawn = false;
    for (size_t b = 0; b <= problem->build_count; b++) {
      const struct result *result =
          result_of(at, &problem->strategies[s], b ? &problem->builds[b - 1] : NULL);
      if (result->status == TIMED)
        put_build_time(figure, result, b + 1);
      is_drawn |= result->status == TIMED;
    }
    if (is_drawn)
      add_caption(figure, &figure->key, caption_for(&problem->strategies[s]));
  }
  finish_figure(gallery, figure);
}

void plot_comparisons(struct gallery *gallery, const struct saved_problem *problem) {
  if (!problem->lead)
    return;
  plot_steps(gallery,
             (struct figure){.problem = problem,
                             .kind = "ideas",
                             .title = "what each idea buys",
                             .subtitle = "Speed-up by family, with 95% intervals; log scale"},
             false);
  plot_tuned(gallery, problem);
  if (revision_of(problem))
    plot_revision(gallery, problem, revision_of(problem));
  for (size_t i = 0; has_other_builds(problem) && i < problem->main_suite.count; i++)
    plot_builds(gallery, &problem->main_suite.cases[i]);
}
