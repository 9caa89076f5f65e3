// The plot of one small input of each family, side by side, from pictures.csv.
#include "bench/report/lettering.h"
#include "bench/report/plots.h"

enum { PANELS_ACROSS = 3, MOST_SIDE = 10000, MOST_VALUE = 1000000 };
static const double panel_title_height = 24;

static size_t panel_of(struct words families, const struct record *record) {
  size_t panel = 0;
  while (panel < families.count && !cell_is(record, "family", families.items[panel]))
    panel++;
  return panel;
}

static void put_picture_row(struct figure *figure, const struct record *record, size_t panel) {
  cell_choice(record, "layer", WORDS("cell", "path", "mark", "focus"));
  csv_text(&figure->csv, "family", cell_text(record, "family"));
  csv_count(&figure->csv, "panel", panel + 1);
  csv_text(&figure->csv, "layer", cell_text(record, "layer"));
  csv_count(&figure->csv, "column", cell_index(record, "column", 0, MOST_SIDE));
  csv_count(&figure->csv, "row", cell_index(record, "row", 0, MOST_SIDE));
  const bool has_value = cell_is(record, "layer", "cell") || cell_is(record, "layer", "focus");
  csv_count(&figure->csv, "value", has_value ? cell_index(record, "value", 0, MOST_VALUE) : 0);
  csv_end_row(&figure->csv);
}

static void describe_panels(struct figure *figure, struct words families, const double *sides) {
  const double panel_width = (figure->width - 2 * figure_edge) / (double)PANELS_ACROSS;
  const char *names = NULL;
  const char *cells = NULL;
  for (size_t i = 0; i < families.count; i++) {
    const char *name = shortened_to(families.items[i], 0.85 * panel_width);
    names = listed(names, gnuplot_text(name, (double)INFINITY));
    cells = listed(cells, text("%.0f", sides[i]));
  }
  figure->settings =
      text("%sarray panel_names = [%s]\narray panel_sides = [%s]\nacross_count = %d\n",
           figure->settings, names, cells, PANELS_ACROSS);
  figure->area_height =
      ceil((double)families.count / (double)PANELS_ACROSS) * (panel_width + panel_title_height);
  figure->description = text("One small input of each family: %s.", list_phrase(families));
}

void plot_inputs(struct gallery *gallery, const struct saved_run *run,
                 const struct saved_problem *problem) {
  struct figure *figure = NULL;
  struct words families = {0};
  double *sides = allocate_forever(run->pictures->count, sizeof *sides);
  double largest_value = 1;
  bool has_focus = false;
  bool has_marks = false;
  for (size_t i = 0; i < run->pictures->count; i++) {
    const struct record *record = &run->pictures->records[i];
    if (!cell_is(record, "problem", problem->name))
      continue;
    if (!figure) {
      figure = start_figure(gallery, (struct figure){.problem = problem,
                                                     .kind = "inputs",
                                                     .drawing = "inputs",
                                                     .title = "one small input of each family",
                                                     .subtitle = problem->caption,
                                                     .room_below = line_height});
      put_picture_row(figure, record, 0); // the header
    }
    const size_t panel = panel_of(families, record);
    if (panel == families.count)
      add_word(&families, cell_text(record, "family"));
    put_picture_row(figure, record, panel);
    sides[panel] =
        fmax(sides[panel], 1 + fmax(cell_whole(record, "column"), cell_whole(record, "row")));
    has_focus |= cell_is(record, "layer", "focus");
    has_marks |= cell_is(record, "layer", "mark");
    if (cell_is(record, "layer", "cell"))
      largest_value = fmax(largest_value, cell_whole(record, "value"));
  }
  if (!figure)
    return;
  add_number_setting(figure, "largest_value", largest_value);
  add_flag_setting(figure, "has_focus", has_focus);
  add_flag_setting(figure, "has_marks", has_marks);
  describe_panels(figure, families, sides);
  finish_figure(gallery, figure);
}
