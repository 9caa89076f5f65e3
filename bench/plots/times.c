// The plots of every round's time in one case: by strategy, and by strategy and build.
#include "bench/plots/kinds.h"

#include "bench/run/find.h"
#include "bench/run/overview.h"
#include "bench/run/phrases.h"

// A round's dot, or with NO_FIGURE for `round` the median's marker.
static void put_dot(struct figure *figure, const struct strategy_entry *strategy, double round,
                    struct estimate time, const char *label) {
  const char *kind = isnan(round) ? "median" : "round";
  put_strategy(figure, strategy);
  put_text(figure, "kind", isnan(time.median) ? "none" : kind);
  put_number(figure, "round", round, 0);
  put_value(figure, "ns", time, (struct end_label){.words = label, .scale = 1});
  put_text(figure, "name", figure->rows.items[figure->rows.count - 1].name);
  end_record(figure);
}

static void add_dots(struct figure *figure, struct caption caption, const struct row *row) {
  const bool is_timed = row && row->status == OK;
  add_caption(&figure->rows, caption);
  put_dot(figure, caption.strategy, NO_FIGURE, is_timed ? row->time : no_estimate,
          time_in(figure, row));
  if (!is_timed)
    return;
  FOR_EACH (sample, row->samples) {
    const struct estimate time = {.median = sample->ns, .low = NO_FIGURE, .high = NO_FIGURE};
    if (sample_counts(sample))
      put_dot(figure, caption.strategy, (double)sample->round + 1, time, NULL);
  }
}

static struct figure dot_chart(const struct bench_case *at, const char *kind, const char *title) {
  return (struct figure){.problem = at->problem,
                         .kind = kind,
                         .subject = at->family->name,
                         .drawing = "times",
                         .title = text("%s on %s", title, at->family->name),
                         .subtitle = "A dot is one round's time. The marker is their median, "
                                     "with its 95% interval; log scale.",
                         .x.unit = TIME_AXIS,
                         .row_height = 38,
                         .room_right = 12};
}

void plot_times(struct gallery *gallery, const struct bench_case *at) {
  if (ranking_of(at).count < 2)
    return;
  struct figure figure =
      dot_chart(at, "times", at->problem->run->whole_process ? "one process" : "one solve");
  const struct rows rows = slowest_first(at);
  FOR_EACH (row, rows)
    add_dots(&figure, caption_for(&figure, row->strategy), row);
  finish_figure(gallery, &figure);
}

void plot_builds(struct gallery *gallery, const struct bench_case *at) {
  const struct run *run = at->problem->run;
  const size_t compiler_builds = run->builds.count - (revision_of(run) ? 2 : 1);
  if (compiler_builds == 0 || ranking_of(at).count == 0)
    return;
  struct figure figure = dot_chart(at, "builds", "each build");
  figure.row_height = 30;
  FOR_EACH (strategy, at->problem->strategies) {
    add_caption(&figure.rows,
                (struct caption){.name = name_in(&figure, strategy), .is_heading = true});
    FOR_EACH (build, run->builds)
      add_dots(&figure, (struct caption){.name = build_phrase(run, build), .strategy = strategy},
               row_of(at, strategy, build));
  }
  finish_figure(gallery, &figure);
}
