// The grids of strategies by families: time against the fastest, allocations and memory.
#include "bench/plots/kinds.h"

#include "bench/run/find.h"
#include "bench/run/overview.h"
#include "bench/run/phrases.h"

// Six of the narrowest columns fit a plot of the usual width.
static const double least_column = 50, most_column = 110;

// What one cell shows, in one or two lines. Without a value it is grey.
struct grid_cell {
  double value;
  const char *label, *note;
  bool is_tied, is_unchecked;
};

// What follows the first word, such as "slower" or "kB", takes the second line.
static struct grid_cell two_line_cell(double value, const char *words) {
  const char *space = strchr(words, ' ');
  return (struct grid_cell){.value = value,
                            .label = text("%.*s", (int)strcspn(words, " "), words),
                            .note = space ? space + 1 : NULL};
}

static bool shares_its_rank(const struct row *row) {
  FOR_EACH (other, row->at->rows)
    if (other != row && other->build == row->build && other->rank == row->rank)
      return true;
  return false;
}

static struct grid_cell ratio_cell(const struct row *row) {
  const double ratio = row->ratio.median;
  if (isnan(ratio))
    return two_line_cell(ratio, "not compared");
  const bool is_fastest = ratio == 1 && row->rank == 1;
  struct grid_cell cell = two_line_cell(ratio, is_fastest ? "fastest" : change_phrase(1 / ratio));
  cell.is_tied = shares_its_rank(row);
  cell.is_unchecked = row->checker == UNCHECKED;
  return cell;
}

static struct grid_cell allocations_cell(const struct row *row) {
  if (isnan(row->allocations))
    return two_line_cell(NO_FIGURE, "not counted");
  return two_line_cell(row->allocations, count_phrase(row->allocations));
}

static struct grid_cell memory_cell(const struct row *row) {
  const size_t most_wide_columns = 5;
  if (isnan(row->peak_bytes))
    return two_line_cell(NO_FIGURE, "not counted");
  const char *size = scaled(row->peak_bytes, BYTES);
  if (row->at->problem->main_suite.count > most_wide_columns)
    return two_line_cell(row->peak_bytes, size);
  return (struct grid_cell){.value = row->peak_bytes, .label = size};
}

// A name may take two lines, if it has a hyphen to break at.
static double column_width_for(const char *name) {
  const char *hyphen = strchr(name, '-');
  double width = lettering_width(name);
  if (hyphen)
    width = fmax(lettering_width(hyphen + 1), width - lettering_width(hyphen + 1));
  return fmin(0.94 * width, most_column);
}

static void put_cell(struct figure *figure, const struct strategy_entry *strategy, size_t column,
                     struct grid_cell cell) {
  const char *family = figure->columns.items[column].name;
  if (cell.is_unchecked) {
    cell.label = text("%s?", cell.label);
    add_footnote(figure, "? is unchecked: nothing confirmed its answers.");
  }
  if (cell.is_tied) {
    cell.label = text("%s*", cell.label);
    add_footnote(figure, "* shares its rank with another in its column.");
  }
  const char *words = cell.note ? text("%s %s", cell.label, cell.note) : cell.label;
  add_reading(&figure->rows, text("%s on %s", words, family));
  put_text(figure, "strategy", strategy->name);
  put_count(figure, "row", figure->rows.count);
  put_count(figure, "column", column + 1);
  put_number(figure, "value", cell.value, cell.value == floor(cell.value) ? 0 : 4);
  put_label(figure, "label", cell.label);
  put_label(figure, "note", cell.note);
  put_count(figure, "has_value", isnan(cell.value) ? 0U : 1U);
  put_text(figure, "family", family);
  end_record(figure);
}

static void plot_grid(struct gallery *gallery, struct figure figure,
                      struct grid_cell (*cell_of)(const struct row *row)) {
  const struct cases suite = figure.problem->main_suite;
  figure.drawing = "heatmap";
  figure.row_height = 40;
  double column_width = least_column;
  FOR_EACH (at, suite) {
    add_caption(&figure.columns, (struct caption){.name = at->family->name});
    column_width = fmax(column_width, column_width_for(at->family->name));
  }
  struct axis shades = {0};
  const struct rows rows = slowest_first(suite.items[0]);
  FOR_EACH (first, rows) {
    const struct strategy_entry *strategy = first->strategy;
    add_caption(&figure.rows, caption_for(&figure, strategy));
    for (size_t column = 0; column < suite.count; column++) {
      const struct row *row = own_row_of(suite.items[column], strategy);
      struct grid_cell cell = two_line_cell(NO_FIGURE, time_phrase(row));
      if (row && row->status == OK)
        cell = cell_of(row);
      put_cell(&figure, strategy, column, cell);
      cover_value(&shades, cell.value);
    }
  }
  set_number(&figure, "best", fmax(shades.low, 1));
  set_number(&figure, "worst", shades.high);
  figure.width = fmax(figure_width,
                      left_margin_of(&figure) + (double)suite.count * column_width + figure_edge);
  finish_figure(gallery, &figure);
}

void plot_grids(struct gallery *gallery, const struct problem_entry *problem) {
  if (problem->strategies.count < 2)
    return;
  const bool of_processes = problem->run->whole_process;
  const struct figure heatmap = {.problem = problem,
                                 .kind = "heatmap",
                                 .title = "how much slower than the fastest",
                                 .subtitle = "Time against the fastest in each column; darker is "
                                             "slower"};
  const struct figure allocations = {.problem = problem,
                                     .kind = "allocations",
                                     .title = "allocations on the heap",
                                     .subtitle = "In one solve; darker is more"};
  struct figure memory = {.problem = problem,
                          .kind = "memory",
                          .title = "peak memory on the heap",
                          .subtitle = "In one solve, without the stack or static arrays; darker is "
                                      "more"};
  if (of_processes) {
    memory.title = "peak resident memory";
    memory.subtitle = "Of the whole process; darker is more";
  }
  if (problem->main_suite.count > 1) // or it would repeat the ladder
    plot_grid(gallery, heatmap, ratio_cell);
  if (!takes_memory(problem))
    return;
  if (!of_processes)
    plot_grid(gallery, allocations, allocations_cell);
  plot_grid(gallery, memory, memory_cell);
}
