// The plots of the times in one case: round by round, and build by build.
#include "bench/plots/kinds.h"

#include "bench/run/find.h"
#include "bench/run/phrases.h"

const char *timed_noun(const struct run *run) {
  return run->whole_process ? "process" : "solve";
}

// A dot or a marker; for a row that has no time, only a label.
struct dot {
  const char *kind, *label;
  double round;
  struct estimate time;
};

static void put_dot(struct figure *figure, const struct strategy_entry *strategy, struct dot dot) {
  put_strategy(figure, strategy);
  put_count(figure, "row", figure->rows.count);
  put_text(figure, "kind", dot.kind);
  put_number(figure, "round", dot.round, 0);
  put_estimate(figure, "ns", dot.time);
  put_label(figure, "label", dot.label);
  end_record(figure);
  cover_estimate(&figure->x, dot.time);
}

static void add_dots(struct figure *figure, const struct strategy_entry *strategy,
                     const struct row *row) {
  const char *label = time_phrase(row);
  if (!row || row->status != OK) {
    put_dot(figure, strategy, (struct dot){"none", label, NO_FIGURE, no_estimate});
    return;
  }
  put_dot(figure, strategy, (struct dot){"median", label, NO_FIGURE, row->time});
  reserve_label(figure, fmax(row->time.median, row->time.high), lettering_width(label));
  FOR_EACH (sample, row->samples) {
    const struct estimate time = {sample->ns, NO_FIGURE, NO_FIGURE};
    if (sample->stage == MAIN_STAGE && !sample->is_pass && !sample->disturbed)
      put_dot(figure, strategy, (struct dot){"round", NULL, (double)sample->round + 1, time});
  }
}

void plot_times(struct gallery *gallery, const struct bench_case *at) {
  if (ranking_of(at).count < 2)
    return;
  const char *family = at->family->name;
  struct figure figure = {.problem = at->problem,
                          .kind = "times",
                          .subject = family,
                          .drawing = "times",
                          .title = text("one %s on %s", timed_noun(at->problem->run), family),
                          .subtitle = "A dot is one round's time. The marker is their median, "
                                      "with its 95% interval; log scale.",
                          .x.unit = TIME_AXIS,
                          .row_height = 38,
                          .room_right = 12};
  struct words times = {0};
  FOR_EACH (strategy, at->problem->strategies) {
    const struct row *row = own_row_of(at, strategy);
    add_caption(&figure.rows, caption_for(&figure, strategy));
    add_dots(&figure, strategy, row);
    add_word(&times, text("%s for %s", time_phrase(row), strategy->name));
  }
  set_number(&figure, "left_end", figure.x.low); // for the status of one with no time
  figure.description = text("On %s, the time is %s.", family, list_phrase(times));
  finish_figure(gallery, &figure);
}

// Returns whether the strategy has a time in any build.
static bool add_line_through_builds(struct figure *figure, const struct bench_case *at,
                                    const struct strategy_entry *strategy) {
  const struct run *run = at->problem->run;
  bool has_time = false;
  for (size_t i = 0; i < run->builds.count; i++) {
    const struct row *row = row_of(at, strategy, run->builds.items[i]);
    if (!row || row->status != OK)
      continue;
    has_time = true;
    put_strategy(figure, strategy);
    put_count(figure, "row", i + 1);
    put_estimate(figure, "ns", row->time);
    put_text(figure, "build", row->build->name);
    end_record(figure);
    cover_estimate(&figure->x, row->time);
  }
  return has_time;
}

void plot_builds(struct gallery *gallery, const struct bench_case *at) {
  const struct run *run = at->problem->run;
  const size_t compiler_builds = run->builds.count - (revision_of(run) ? 2 : 1);
  const struct rows ranking = ranking_of(at);
  if (compiler_builds == 0 || ranking.count == 0)
    return;
  const char *family = at->family->name;
  struct figure figure = {.problem = at->problem,
                          .kind = "builds",
                          .subject = family,
                          .drawing = "builds",
                          .title = text("each build on %s", family),
                          .subtitle = "Time for one solve, on a log scale",
                          .description = text("Each strategy's time on %s in each build. In this "
                                              "run's own, %s ranks %s.",
                                              family, ranking.items[0]->strategy->name,
                                              rank_phrase(ranking.items[0])),
                          .x.unit = TIME_AXIS,
                          .row_height = 36,
                          .room_below = 8,
                          .room_right = 12};
  FOR_EACH (build, run->builds)
    add_caption(&figure.rows, (struct caption){.name = build_phrase(build)});
  FOR_EACH (strategy, at->problem->strategies)
    if (add_line_through_builds(&figure, at, strategy))
      add_caption(&figure.key, caption_for(&figure, strategy));
  finish_figure(gallery, &figure);
}
