// The plots of the times in one case: round by round, and build by build.
#include "bench/plots/kinds.h"

#include "bench/run/find.h"
#include "bench/run/phrases.h"

const char *timed_noun(const struct run *run) {
  return run->whole_process ? "process" : "solve";
}

// A dot or a marker; for a row that has no time, only a label.
static void put_dot(struct figure *figure, const struct strategy_entry *strategy, const char *kind,
                    double round, struct estimate time, const char *label) {
  put_strategy(figure, strategy);
  put_count(figure, "row", figure->rows.count);
  put_text(figure, "kind", kind);
  put_number(figure, "round", round, 0);
  put_estimate(figure, "ns", time);
  put_label(figure, "label", label);
  end_record(figure);
  cover_estimate(&figure->x, time);
}

static void add_dots(struct figure *figure, const struct strategy_entry *strategy,
                     const struct row *row) {
  const char *label = time_phrase(row);
  add_caption(&figure->rows, caption_for(figure, strategy));
  add_reading(&figure->rows, label);
  if (!row || row->status != OK) {
    put_dot(figure, strategy, "none", NO_FIGURE, no_estimate, label);
    return;
  }
  put_dot(figure, strategy, "median", NO_FIGURE, row->time, label);
  reserve_label(figure, fmax(row->time.median, row->time.high), lettering_width(label));
  FOR_EACH (sample, row->samples) {
    const struct estimate time = {.median = sample->ns, .low = NO_FIGURE, .high = NO_FIGURE};
    if (sample->stage == MAIN_STAGE && !sample->is_pass && !sample->disturbed)
      put_dot(figure, strategy, "round", (double)sample->round + 1, time, NULL);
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
  FOR_EACH (strategy, at->problem->strategies)
    add_dots(&figure, strategy, own_row_of(at, strategy));
  finish_figure(gallery, &figure);
}

static void add_line_through_builds(struct figure *figure, const struct bench_case *at,
                                    const struct strategy_entry *strategy) {
  const struct run *run = at->problem->run;
  const char *times = NULL;
  for (size_t i = 0; i < run->builds.count; i++) {
    const struct row *row = row_of(at, strategy, run->builds.items[i]);
    if (!row || row->status != OK)
      continue;
    times = listed(times, text("%s in %s", time_phrase(row), build_phrase(row->build)));
    put_strategy(figure, strategy);
    put_count(figure, "row", i + 1);
    put_estimate(figure, "ns", row->time);
    put_text(figure, "build", row->build->name);
    end_record(figure);
    cover_estimate(&figure->x, row->time);
  }
  if (!times)
    return;
  add_caption(&figure->key, caption_for(figure, strategy));
  add_reading(&figure->key, times);
}

void plot_builds(struct gallery *gallery, const struct bench_case *at) {
  const struct run *run = at->problem->run;
  const size_t compiler_builds = run->builds.count - (revision_of(run) ? 2 : 1);
  if (compiler_builds == 0)
    return;
  const char *family = at->family->name;
  struct figure figure = {.problem = at->problem,
                          .kind = "builds",
                          .subject = family,
                          .drawing = "builds",
                          .title = text("each build on %s", family),
                          .subtitle = "Time for one solve, on a log scale",
                          .x.unit = TIME_AXIS,
                          .row_height = 36,
                          .room_below = 8,
                          .room_right = 12};
  FOR_EACH (build, run->builds)
    add_caption(&figure.rows, (struct caption){.name = build_phrase(build)});
  FOR_EACH (strategy, at->problem->strategies)
    add_line_through_builds(&figure, at, strategy);
  finish_figure(gallery, &figure);
}
