// The ladder: each strategy's speed-up over the plainest, and how much of that is its own gain.
#include "bench/plots/kinds.h"

#include "bench/run/find.h"
#include "bench/run/overview.h"
#include "bench/run/phrases.h"

// Narrower than the other plots, since it is the one that is shown within other pages.
static const double ladder_width = 380;
static const double bar_height = 28, total_scale = 1.18;

static void add_bar(struct figure *figure, struct row *row, struct row *plainest) {
  const struct comparison gain = gain_of(row);
  struct estimate speed = comparison_of(row, plainest).usual.speedup;
  const char *label = isnan(speed.median) ? NULL : ratio_phrase(speed);
  if (row == plainest) {
    speed.median = 1;
    label = "1×";
  }
  // The solid part is as long as the gain's own figure.
  const bool has_gain = gain.verdict != NOT_COMPARED;
  const double base_speed = has_gain ? speed.median / gain.usual.speedup.median : 1;
  cover_value(&figure->x, base_speed);
  if (base_speed > speed.median) {
    set_number(figure, "has_loss", 1);
    add_footnote(figure, "A dashed box is a loss.");
  }

  struct caption caption = caption_for(figure, row->strategy);
  caption.note = time_in(figure, row);
  add_caption(&figure->rows, caption);
  put_strategy(figure, row->strategy);
  put_value(figure, "speed", speed,
            (struct end_label){.words = label, .scale = total_scale, .x = fmax(base_speed, 1)});
  put_number(figure, "base_speed", base_speed, 4);
  put_estimate(figure, "step", gain.usual.speedup);
  put_number(figure, "median_ns", row->time.median, 2);
  put_text(figure, "base", has_gain ? gain.baseline->strategy->name : NULL);
  end_record(figure);
}

void plot_ladder(struct gallery *gallery, const struct problem_entry *problem) {
  const struct bench_case *at = problem->main_suite.items[0];
  if (ranking_of(at).count < 2)
    return;
  struct row *plainest = plainest_in(at);
  struct figure figure = {.problem = problem,
                          .kind = "ladder",
                          .drawing = "ladder",
                          .title = text("speed-up over %s", plainest->strategy->name),
                          .subtitle = text("On %s inputs at %s, with 95%% intervals; log scale",
                                           at->family->name, case_shape(at)),
                          .width = ladder_width,
                          .x.unit = RATIO_AXIS};
  add_footnote(&figure, "Solid: the gain over the strategy that it builds on.");
  struct captions remarks = {0};
  const struct rows rows = slowest_first(at);
  FOR_EACH (row, rows) {
    add_bar(&figure, row, plainest);
    add_caption(&remarks, (struct caption){.name = remark_on(row)});
  }
  const double room = (ladder_width - left_margin_of(&figure) - figure_edge) / small_scale;
  figure.row_height =
      bar_height + fmax(line_height, set_captions(&figure, "remark", remarks, room));
  finish_figure(gallery, &figure);
}
