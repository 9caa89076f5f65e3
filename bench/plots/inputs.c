// The plot of one small input of each family, side by side.
#include "bench/plots/kinds.h"

#include "bench/base/options.h"
#include "bench/run/phrases.h"

enum { PANELS_ACROSS = 3 };
static const double panel_title_height = 24;

struct panels {
  struct words names, titles, sides; // the last two are for the script
  double largest_value;
  bool has_focus, has_marks;
};

// Older runs saved a picture of every family.
static bool was_measured(const struct problem_entry *problem, const struct picture *picture) {
  FOR_EACH (family, problem->families)
    if (strcmp(family_name_in(family->name), picture->family) == 0)
      return true;
  return false;
}

static double panel_width(void) {
  return (figure_width - 2 * figure_edge) / (double)PANELS_ACROSS;
}

static void add_panel(struct figure *figure, struct panels *panels, const struct picture *picture) {
  static const char *const layer_names[] = {
      [CELL_LAYER] = "cell", [PATH_LAYER] = "path", [MARK_LAYER] = "mark", [FOCUS_LAYER] = "focus"};
  const char *name = picture->family;
  if (picture->setting > 0)
    name = text("%s:%.0f", name, (double)picture->setting);
  add_word(&panels->names, name);
  double side = 1;
  for (size_t i = 0; i < picture->points.count; i++) {
    const struct picture_point point = picture->points.items[i];
    const bool has_value = point.layer == CELL_LAYER || point.layer == FOCUS_LAYER;
    const double value = has_value ? (double)point.value : 0;
    put_text(figure, "family", picture->family);
    put_count(figure, "panel", panels->names.count);
    put_text(figure, "layer", layer_names[point.layer]);
    put_count(figure, "column", point.column);
    put_count(figure, "row", point.row);
    put_number(figure, "value", value, 0);
    end_record(figure);
    side = fmax(side, 1 + fmax((double)point.column, (double)point.row));
    panels->largest_value = fmax(panels->largest_value, value);
    panels->has_focus |= point.layer == FOCUS_LAYER;
    panels->has_marks |= point.layer == MARK_LAYER;
  }
  add_word(&panels->titles, gnuplot_lines(WORDS(shortened_to(name, 0.85 * panel_width()))));
  add_word(&panels->sides, text("%.0f", side));
}

void plot_inputs(struct gallery *gallery, const struct problem_entry *problem) {
  struct figure figure = {.problem = problem,
                          .kind = "inputs",
                          .drawing = "inputs",
                          .title = "one small input of each family",
                          .subtitle = problem->caption ? problem->caption : "",
                          .is_unmeasured = true,
                          .room_below = line_height - 4};
  struct panels panels = {.largest_value = 1};
  FOR_EACH (picture, problem->pictures)
    if (was_measured(problem, picture))
      add_panel(&figure, &panels, picture);
  set_array(&figure, "panel", "names", panels.titles);
  set_array(&figure, "panel", "sides", panels.sides);
  set_number(&figure, "across_count", PANELS_ACROSS);
  set_number(&figure, "largest_value", panels.largest_value);
  set_number(&figure, "has_focus", panels.has_focus);
  set_number(&figure, "has_marks", panels.has_marks);
  const double rows = ceil((double)panels.names.count / (double)PANELS_ACROSS);
  figure.area_height = rows * (panel_width() + panel_title_height);
  figure.description = text("One small input of each family: %s.", list_phrase(panels.names));
  finish_figure(gallery, &figure);
}
