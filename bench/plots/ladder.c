// The ladder: each strategy's speed-up over the plainest, and how much of that is its own step.
#include "bench/plots/kinds.h"

#include "bench/run/find.h"
#include "bench/run/phrases.h"

static const double bar_height = 28, total_scale = 1.18;

// "1.2× faster (1.07 to 1.24) than flat-array"
static const char *pair_phrase(const struct comparison *pair) {
  if (pair->verdict == NOT_COMPARED)
    return "";
  return text("%s than %s", finding_phrase(&pair->usual), pair->baseline->strategy->name);
}

// Returns the words that go under its bar.
static const char *add_bar(struct figure *figure, struct row *row, struct row *plainest) {
  const struct comparison step = step_of(row);
  const struct finding total = comparison_of(row, plainest).usual;
  struct estimate speed = total.speedup;
  const char *label = finding_label(&total);
  if (is_clear(total.verdict))
    label = text("%s in all", label);
  if (row == plainest) {
    speed.median = 1;
    label = "1×";
  }
  // The solid part is as long as the step's own figure. Without a step, that is the whole bar.
  const bool has_step = step.verdict != NOT_COMPARED;
  const double base_speed = has_step ? speed.median / step.usual.speedup.median : 1;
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
  put_estimate(figure, "step", step.usual.speedup);
  put_number(figure, "median_ns", row->time.median, 2);
  put_text(figure, "base", has_step ? step.baseline->strategy->name : NULL);
  end_record(figure);
  return row == plainest && !has_step ? "the plainest" : pair_phrase(&step);
}

static const char *summary_of(struct row *first, struct row *plainest) {
  const struct comparison total = comparison_of(first, plainest);
  if (total.verdict != FASTER)
    return text("%s ranks %s", first->strategy->name, rank_phrase(first));
  return text("%s is %s", first->strategy->name, pair_phrase(&total));
}

void plot_ladder(struct gallery *gallery, const struct problem_entry *problem) {
  const struct bench_case *at = problem->main_suite.items[0];
  const struct rows ranking = ranking_of(at);
  if (ranking.count < 2)
    return;
  struct row *plainest = plainest_in(at);
  const char *shape = case_shape(at);
  const char *summary = text("%s on %s inputs at %s.", summary_of(ranking.items[0], plainest),
                             at->family->name, shape);
  struct figure figure = {.problem = problem,
                          .kind = "ladder",
                          .drawing = "ladder",
                          .title = "from the plainest to the fastest",
                          .subtitle = text("%s Intervals are 95%%; log scale.", summary),
                          .description = summary,
                          .x.unit = RATIO_AXIS};
  add_footnote(
      &figure,
      "The solid part and the words under it are the gain over the strategy that it builds on.");
  struct captions steps = {0};
  for (size_t i = ranking.count; i > 0; i--)
    add_caption(&steps, (struct caption){.name = add_bar(&figure, ranking.items[i - 1], plainest)});
  const double room = (figure_width - left_margin_of(&figure) - figure_edge) / small_scale;
  figure.row_height = bar_height + set_captions(&figure, "step", steps, room);
  finish_figure(gallery, &figure);
}
