// Works out a plot's size and margins from its text, and writes its gnuplot script.
#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/report/axis.h"
#include "bench/report/lettering.h"

#include <string.h>

static const double name_room = 150, marker_room = 18, y_axis_room = 64, x_axis_room = 32;
static const double title_line = 25, note_height = 15, label_gap = 10;
// How much wider than the usual type these are.
static const double title_scale = 1.3, bold_scale = 1.1, small_scale = 0.93;

struct layout {
  double top, bottom, left, right; // the margins
  double area_height, key_row_height, footnote_height;
  const char *title, *footnote;
};

static double text_room(const struct figure *figure) {
  return figure->width - 2 * figure_edge;
}

static double line_count(const char *string, double room) {
  return (double)wrapped_lines(string, room).count;
}

static double room_for(const struct figure *figure, struct caption caption, double room) {
  return caption.is_heading ? (text_room(figure) - 2 * marker_room) / bold_scale : room;
}

static double key_room(const struct figure *figure) {
  return text_room(figure) / 2 - marker_room - 4;
}

static double column_room(const struct figure *figure, const struct layout *layout) {
  const double area = figure->width - layout->left - layout->right;
  return area / (double)figure->columns.count / small_scale;
}

static double tallest(const struct figure *figure, struct captions captions, double room) {
  double height = 0;
  for (size_t i = 0; i < captions.count; i++) {
    const struct caption caption = captions.items[i];
    const double lines = line_count(caption.name, room_for(figure, caption, room));
    height = fmax(height, lines * line_height + (caption.note[0] ? note_height : 0));
  }
  return height;
}

double left_margin_of(const struct figure *figure) {
  if (figure->rows.count == 0)
    return figure->y.unit == NO_AXIS ? figure_edge : y_axis_room;
  double widest = 0;
  for (size_t i = 0; i < figure->rows.count; i++) {
    const struct caption row = figure->rows.items[i];
    if (!row.is_heading)
      widest =
          fmax(widest, fmax(lettering_width(row.name), small_scale * lettering_width(row.note)));
  }
  return figure_edge + marker_room + fmin(widest, name_room) + 6;
}

// The least margin with which every label ends inside the picture.
static double right_margin_of(const struct figure *figure, double left) {
  const double room = figure->width - figure_edge - left;
  double overhang = figure->room_right;
  for (const struct end_label *label = figure->labels; label; label = label->next) {
    const double along = share_along(figure->x, label->x);
    overhang = fmax(overhang, room - (room - label->width - label_gap) / fmax(along, 0.01));
  }
  return figure_edge + fmin(overhang, 0.7 * room);
}

static const char *footnote_of(const struct figure *figure) {
  const char *footnote = figure->footnote ? text("%s ", figure->footnote) : "";
  if (figure->marks.keeps_state)
    footnote = text("%s† %s. ", footnote, keeps_state_caveat);
  if (figure->marks.uncounted)
    footnote = text("%s‡ %s. ", footnote, uncounted_caveat);
  return footnote[0] ? text("%.*s", (int)strlen(footnote) - 1, footnote) : "";
}

static struct layout layout_of(const struct figure *figure) {
  const double small_room = text_room(figure) / small_scale;
  struct layout layout = {.title = text("%s: %s", figure->problem->name, figure->title),
                          .footnote = footnote_of(figure),
                          .left = left_margin_of(figure)};
  layout.right = right_margin_of(figure, layout.left);
  layout.top = figure_edge +
               title_line * line_count(layout.title, text_room(figure) / title_scale) +
               line_height * line_count(figure->subtitle, small_room) + figure->room_above + 6;
  if (figure->columns.count)
    layout.top += tallest(figure, figure->columns, column_room(figure, &layout)) + 2;

  const double row_height = fmax(figure->row_height, tallest(figure, figure->rows, name_room));
  layout.area_height = figure->area_height + row_height * (double)figure->rows.count;
  layout.key_row_height = tallest(figure, figure->key, key_room(figure)) + 2;
  layout.footnote_height = line_height * line_count(layout.footnote, small_room);
  layout.bottom = (figure->x.unit == NO_AXIS ? 4 : x_axis_room) + figure->room_below +
                  layout.key_row_height * ceil((double)figure->key.count / 2) +
                  layout.footnote_height + 10;
  return layout;
}

// The arrays PREFIX_names, PREFIX_notes and PREFIX_series.
static const char *caption_arrays(const struct figure *figure, const char *prefix,
                                  struct captions captions, double room) {
  if (captions.count == 0)
    return "";
  const char *names = NULL;
  const char *notes = NULL;
  const char *series = NULL;
  for (size_t i = 0; i < captions.count; i++) {
    const struct caption caption = captions.items[i];
    const char *note = shortened_to(caption.note, room / small_scale);
    names = listed(names,
                   text("\\\n  %s", gnuplot_text(caption.name, room_for(figure, caption, room))));
    notes = listed(notes, gnuplot_text(note, (double)INFINITY));
    series = listed(series, text("%zu", caption.strategy ? caption.strategy->order : 0));
  }
  return text("array %s_names = [%s]\narray %s_notes = [%s]\narray %s_series = [%s]\n", prefix,
              names, prefix, notes, prefix, series);
}

static const char *heading_array(struct captions rows) {
  const char *flags = NULL;
  for (size_t i = 0; i < rows.count; i++)
    flags = listed(flags, rows.items[i].is_heading ? "1" : "0");
  return flags ? text("array row_is_heading = [%s]\n", flags) : "";
}

static const char *words_and_size(const struct figure *figure, const struct layout *layout) {
  const double small_room = text_room(figure) / small_scale;
  return text(
      "# `gnuplot ./%s.gp` draws %s.csv as %s.svg.\n"
      "# This plot's own settings come first; then the colours and fonts; then the drawing.\n"
      "set encoding utf8\n"
      "name = '%s'\n"
      "width = %.0f\nheight = %.0f\nfont_size = 14\n"
      "heading = %s\nsubheading = %s\nfootnote = %s\n",
      figure->name, figure->name, figure->name, figure->name, figure->width,
      layout->top + layout->area_height + layout->bottom,
      gnuplot_text(layout->title, text_room(figure) / title_scale),
      gnuplot_text(figure->subtitle, small_room), gnuplot_text(layout->footnote, small_room));
}

static const char *series_of(const struct figure *figure, const struct layout *layout) {
  const double columns = figure->columns.count ? column_room(figure, layout) : 0;
  return text("\n%s%s%s%s%s", caption_arrays(figure, "row", figure->rows, name_room),
              heading_array(figure->rows),
              caption_arrays(figure, "column", figure->columns, columns),
              caption_arrays(figure, "key", figure->key, key_room(figure)), figure->settings);
}

static const char *margins_and_axes(const struct figure *figure, const struct layout *layout) {
  const double area_width = figure->width - layout->left - layout->right;
  return text("\n# Lengths are in pixels at font_size = 14, and grow with it.\n"
              "margin_top = %.0f; margin_bottom = %.0f; margin_left = %.0f; margin_right = %.0f\n"
              "footnote_height = %.0f; key_row_height = %.0f\n%s%s",
              layout->top, layout->bottom, layout->left, layout->right, layout->footnote_height,
              layout->key_row_height,
              figure->x.unit == NO_AXIS ? "" : axis_commands(figure->x, 'x', area_width),
              figure->y.unit == NO_AXIS ? "" : axis_commands(figure->y, 'y', layout->area_height));
}

static const char *shared_part(const char *name) {
  return text("\n%s", read_file(text("%s/scripts/plots/%s.gp", source_root(), name), NULL));
}

void finish_figure(const struct gallery *gallery, struct figure *figure) {
  const bool has_failed = ferror(figure->csv.file);
  if (fclose(figure->csv.file) != 0 || has_failed)
    fail("cannot write %s/%s.csv", printable(gallery->folder), figure->name);
  if (figure->x.unit != NO_AXIS)
    figure->x = padded_axis(figure->x);
  if (figure->y.unit != NO_AXIS)
    figure->y = padded_axis(figure->y);
  const struct layout layout = layout_of(figure);
  write_file(text("%s/%s.gp", gallery->folder, figure->name),
             text("%s%s%s%s%s%s%s", words_and_size(figure, &layout), series_of(figure, &layout),
                  margins_and_axes(figure, &layout), shared_part("style"),
                  figure->rows.count ? shared_part("rows") : "",
                  figure->key.count ? shared_part("key") : "", shared_part(figure->drawing)));
}
