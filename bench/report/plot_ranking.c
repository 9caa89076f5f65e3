// The plots that rank the strategies in the main suite.
#include "bench/report/lettering.h"
#include "bench/report/plots.h"
#include "bench/report/sentences.h"

#include <string.h>

struct rung {
  const struct result *result;
  size_t row;
  struct estimate speed; // over the plainest
  double base_speed;
  const char *label, *interval;
};

static void put_rung(struct figure *figure, struct rung rung) {
  put_strategy(figure, rung.result->strategy);
  csv_count(&figure->csv, "row", rung.row);
  put_estimate(figure, "speed", rung.speed);
  csv_number(&figure->csv, "base_speed", rung.base_speed, 4);
  csv_number(&figure->csv, "median_ns", rung.result->time.median, 2);
  put_label(figure, "label", rung.label);
  put_label(figure, "interval", rung.interval);
  put_label(figure, "time", time_phrase(rung.result));
  csv_end_row(&figure->csv);
}

static struct estimate speed_over_plainest(const struct result *result) {
  const struct result *plainest = plainest_in(result->at);
  if (result == plainest)
    return (struct estimate){.median = 1, .low = (double)NAN, .high = (double)NAN};
  return compare_results(result, plainest).speedup;
}

// The factor, in bold, shares its line with the time. The interval is below them.
static double label_width(struct rung rung) {
  const double bold_scale = 1.15;
  const double first_line =
      bold_scale * lettering_width(rung.label) + lettering_width(time_phrase(rung.result));
  return fmax(first_line, lettering_width(rung.interval));
}

static struct rung add_rung(struct figure *figure, const struct result *result) {
  const double least_as_multiple = 0.9; // "0.95×" is plainer than "1.05× slower", if it is a tie
  const struct saved_strategy *base = result->strategy->base;
  struct caption caption = caption_for(result->strategy);
  struct rung rung = {.result = result, .speed = speed_over_plainest(result), .base_speed = 1};
  if (base && result_of(result->at, base, NULL)->status == TIMED) {
    rung.base_speed = speed_over_plainest(result_of(result->at, base, NULL)).median;
    caption.note = text("from %s", base->name);
  }
  const bool is_slower = rung.speed.median < least_as_multiple;
  const struct estimate shown = is_slower ? inverse(rung.speed) : rung.speed;
  rung.label = text("%s%s", factor_phrase(shown.median), is_slower ? " slower" : "");
  rung.interval = interval_phrase(shown);
  if (result == plainest_in(result->at)) {
    caption.note = "the plainest";
    rung.label = "1×";
  }
  rung.row = add_caption(figure, &figure->rows, caption);
  cover_estimate(&figure->x, rung.speed);
  reserve_label(figure, fmax(fmax(rung.speed.median, rung.speed.high), fmax(rung.base_speed, 1)),
                label_width(rung));
  put_rung(figure, rung);
  return rung;
}

static void plot_ladder(struct gallery *gallery, const struct saved_problem *problem) {
  const struct saved_case *lead = problem->lead;
  const struct ranking ranking = ranking_of(lead);
  if (ranking.count < 2)
    return;
  struct figure *figure = start_figure(
      gallery,
      (struct figure){.problem = problem,
                      .kind = "ladder",
                      .drawing = "ladder",
                      .title = "from the plainest to the fastest",
                      .subtitle =
                          text("Speed on %s inputs at %s, with 95%% intervals; log scale. "
                               "Solid colour is the step's own gain.",
                               lead->family->name, shape_phrase(problem, lead->size, lead->steps)),
                      .description = as_plain(headline_sentence(problem)),
                      .x.unit = RATIO_AXIS,
                      .row_height = 41});
  put_rung(figure, (struct rung){.result = ranking.results[0]}); // the header
  bool has_loss = false;
  for (size_t i = ranking.count; i > 0; i--) {
    const struct rung rung = add_rung(figure, ranking.results[i - 1]);
    has_loss |= rung.speed.median < rung.base_speed;
  }
  add_flag_setting(figure, "has_loss", has_loss);
  finish_figure(gallery, figure);
}

// What one cell of a grid shows. Without a value it is grey.
struct grid_cell {
  double value;
  const char *label, *note;
};

static struct grid_cell ratio_cell(const struct result *result) {
  const char *note = shares_rank(result) ? text("tied %s", ordinal_phrase(result->rank)) : NULL;
  return (struct grid_cell){.value = result->ratio.median,
                            .label = factor_phrase(result->ratio.median),
                            .note = result->unchecked ? "unchecked" : note};
}

static const struct grid_cell uncounted_cell = {
    .value = (double)NAN, .label = "not", .note = "counted"};

// What follows the number, such as "million" or "kB", takes the second line.
static struct grid_cell two_line_cell(double value, const char *words) {
  const char *space = strchr(words, ' ');
  return (struct grid_cell){.value = value,
                            .label = text("%.*s", (int)strcspn(words, " "), words),
                            .note = space ? space + 1 : NULL};
}

static struct grid_cell allocations_cell(const struct result *result) {
  if (isnan(result->allocations))
    return uncounted_cell;
  return two_line_cell(result->allocations, count_phrase(result->allocations));
}

static struct grid_cell memory_cell(const struct result *result) {
  const size_t most_wide_columns = 5;
  if (isnan(result->peak_bytes))
    return uncounted_cell;
  const char *size = scaled(result->peak_bytes, BYTES);
  if (result->at->problem->main_suite.count > most_wide_columns)
    return two_line_cell(result->peak_bytes, size);
  return (struct grid_cell){.value = result->peak_bytes, .label = size};
}

static void put_grid_cell(struct figure *figure, const struct result *result,
                          struct grid_cell cell) {
  const struct saved_problem *problem = figure->problem;
  csv_text(&figure->csv, "strategy", result->strategy->name);
  csv_text(&figure->csv, "family", result->at->family->name);
  csv_count(&figure->csv, "row", (size_t)(result->strategy - problem->strategies) + 1);
  csv_count(&figure->csv, "column", (size_t)(result->at - problem->main_suite.cases) + 1);
  csv_number(&figure->csv, "value", cell.value, cell.value == floor(cell.value) ? 0 : 4);
  put_label(figure, "label", cell.label);
  put_label(figure, "note", cell.note);
  csv_count(&figure->csv, "has_value", isnan(cell.value) ? 0U : 1U);
  csv_end_row(&figure->csv);
}

// Six of the narrowest columns fit a plot of the usual width.
static const double least_column = 50, most_column = 110;

// A name may take two lines, if it has a hyphen to break at.
static double column_width_for(const char *name) {
  const char *hyphen = strchr(name, '-');
  double width = lettering_width(name);
  if (hyphen)
    width = fmax(lettering_width(hyphen + 1), width - lettering_width(hyphen + 1));
  return fmin(0.94 * width, most_column);
}

// Strategies by families.
static void plot_grid(struct gallery *gallery, struct figure settings,
                      struct grid_cell (*cell_of)(const struct result *result)) {
  const struct saved_problem *problem = settings.problem;
  const struct series suite = problem->main_suite;
  settings.drawing = "heatmap";
  settings.row_height = 40;
  struct figure *figure = start_figure(gallery, settings);
  double column_width = least_column;
  for (size_t i = 0; i < suite.count; i++) {
    const char *name = suite.cases[i].family->name;
    add_caption(figure, &figure->columns, (struct caption){.name = name});
    column_width = fmax(column_width, column_width_for(name));
  }
  struct axis shades = {0};
  struct words on_lead = {0};
  put_grid_cell(figure, suite.cases->results, uncounted_cell); // the header
  for (size_t s = 0; s < problem->strategy_count; s++) {
    add_caption(figure, &figure->rows, caption_for(&problem->strategies[s]));
    for (const struct saved_case *at = suite.cases; at < suite.cases + suite.count; at++) {
      const struct result *result = &at->results[s];
      struct grid_cell cell = {.value = (double)NAN, .label = status_phrase(result)};
      if (result->status == TIMED)
        cell = cell_of(result);
      put_grid_cell(figure, result, cell);
      cover_value(&shades, cell.value);
      if (at == problem->lead)
        add_word(&on_lead, text("%s%s for %s", cell.label, cell.note ? text(" %s", cell.note) : "",
                                result->strategy->name));
    }
  }
  add_number_setting(figure, "best", fmax(shades.low, 1));
  add_number_setting(figure, "worst", shades.high);
  figure->width = fmax(figure->width,
                       left_margin_of(figure) + (double)suite.count * column_width + figure_edge);
  figure->description =
      text("On %s, %s is %s.", problem->lead->family->name, figure->title, list_phrase(on_lead));
  finish_figure(gallery, figure);
}

// Round 0 stands for the median.
static void put_time(struct figure *figure, const struct result *result, size_t round) {
  struct estimate time = result->time;
  if (round > 0) {
    time = no_estimate;
    time.median = result->samples[round - 1];
  }
  put_strategy(figure, result->strategy);
  csv_count(&figure->csv, "row", figure->rows.count);
  const char *summary = result->status == TIMED ? "median" : "none";
  csv_text(&figure->csv, "kind", round > 0 ? "round" : summary);
  csv_number(&figure->csv, "round", round > 0 ? (double)round : (double)NAN, 0);
  put_estimate(figure, "ns", time);
  put_label(figure, "label", round > 0 ? NULL : time_phrase(result));
  csv_end_row(&figure->csv);
  cover_estimate(&figure->x, time);
}

static void plot_times(struct gallery *gallery, const struct saved_run *run,
                       const struct saved_case *at) {
  if (ranking_of(at).count < 2)
    return;
  struct figure *figure = start_figure(
      gallery, (struct figure){.problem = at->problem,
                               .kind = "times",
                               .subject = at->family->name,
                               .drawing = "times",
                               .title = text("one %s on %s", timed_noun(run), at->family->name),
                               .subtitle = "A dot is one round's time. The marker is their median, "
                                           "with its 95% interval; log scale.",
                               .x.unit = TIME_AXIS,
                               .row_height = 38});
  add_number_setting(figure, "rounds", fmax((double)at->rounds, 1));
  struct words times = {0};
  put_time(figure, at->results, 0); // the header
  for (size_t s = 0; s < at->problem->strategy_count; s++) {
    const struct result *result = &at->results[s];
    add_caption(figure, &figure->rows, caption_for(result->strategy));
    add_word(&times, text("%s for %s", time_phrase(result), result->strategy->name));
    put_time(figure, result, 0);
    if (result->status == TIMED)
      reserve_label(figure, fmax(result->time.median, result->time.high),
                    lettering_width(time_phrase(result)));
    for (size_t round = 1; result->samples && round <= at->rounds; round++)
      if (!isnan(result->samples[round - 1]))
        put_time(figure, result, round);
  }
  add_number_setting(figure, "left_end", figure->x.low); // for the status of one with no time
  figure->room_right = 12;
  figure->description = text("On %s, the time is %s.", at->family->name, list_phrase(times));
  finish_figure(gallery, figure);
}

void plot_ranking(struct gallery *gallery, const struct saved_run *run,
                  const struct saved_problem *problem) {
  if (!problem->lead || problem->strategy_count < 2)
    return;
  plot_ladder(gallery, problem);
  plot_grid(
      gallery,
      (struct figure){.problem = problem,
                      .kind = "heatmap",
                      .title = "time against the fastest",
                      .subtitle = "1× is the fastest in its column; tied strategies share a rank"},
      ratio_cell);
  if (!run->whole_process)
    plot_grid(gallery,
              (struct figure){.problem = problem,
                              .kind = "allocations",
                              .title = "allocation count",
                              .subtitle = "In one solve"},
              allocations_cell);
  plot_grid(gallery,
            (struct figure){.problem = problem,
                            .kind = "memory",
                            .title = "peak memory",
                            .subtitle = run->whole_process ? "Resident" : "On the heap"},
            memory_cell);
  for (size_t i = 0; i < problem->main_suite.count; i++)
    plot_times(gallery, run, &problem->main_suite.cases[i]);
}
