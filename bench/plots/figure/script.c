// Works out a plot's size and margins from its text, and writes its gnuplot script.
#include "bench/base/files.h"
#include "bench/plots/figure/figure.h"
#include "bench/run/phrases.h"

static const double name_room = 150, marker_room = 18, y_axis_room = 64, x_axis_room = 37;
static const double title_line = 25, note_height = 15, label_gap = 10;

struct layout {
  double top, bottom, left, right; // the margins
  double area_height, key_row_height, footnote_height;
  struct words title, subtitle, footnote; // as lines
};

static double text_room(const struct figure *figure) {
  return figure->width - 2 * figure_edge;
}

static double room_for(const struct figure *figure, struct caption caption, double room) {
  return caption.is_heading ? (text_room(figure) - 2 * marker_room) / bold_scale : room;
}

static double key_room(const struct figure *figure) {
  return text_room(figure) / 2 - marker_room - 4;
}

static double column_room(const struct figure *figure, const struct layout *layout) {
  const double area = figure->width - layout->left - layout->right;
  return area / fmax((double)figure->columns.count, 1) / small_scale;
}

static double tallest(const struct figure *figure, struct captions captions, double room) {
  double height = 0;
  for (size_t i = 0; i < captions.count; i++) {
    const struct caption caption = captions.items[i];
    const size_t lines = wrapped_lines(caption.name, room_for(figure, caption, room)).count;
    const size_t notes = wrapped_lines(caption.note, room / small_scale).count;
    const double note = notes > 0 ? note_height + (double)(notes - 1) * line_height : 0;
    height = fmax(height, (double)lines * line_height + note);
  }
  return height;
}

double left_margin_of(const struct figure *figure) {
  if (figure->rows.count == 0)
    return figure->y.unit == NO_AXIS ? figure_edge : y_axis_room;
  double widest = 0;
  for (size_t i = 0; i < figure->rows.count; i++) {
    const struct caption row = figure->rows.items[i];
    const double width = fmax(lettering_width(row.name), small_scale * lettering_width(row.note));
    if (!row.is_heading)
      widest = fmax(widest, width);
  }
  return figure_edge + marker_room + fmin(widest, name_room) + 6;
}

// The least margin with which every label ends inside the picture.
static double right_margin_of(const struct figure *figure, double left) {
  const double room = figure->width - figure_edge - left;
  double overhang = figure->room_right;
  for (size_t i = 0; i < figure->labels.count; i++) {
    const struct end_label label = figure->labels.items[i];
    const double along = share_along(figure->x, label.x);
    overhang = fmax(overhang, room - (room - label.width - label_gap) / fmax(along, 0.01));
  }
  return figure_edge + fmin(overhang, 0.7 * room);
}

// A plot may be posted alone, so it ends by saying where it was measured.
static struct words footnote_lines(const struct figure *figure, double room) {
  struct words sentences = joined_words((struct words){0}, figure->footnotes);
  const struct words meanings = mark_meanings(figure->marks);
  FOR_EACH (meaning, meanings)
    add_word(&sentences, text("%s.", meaning));
  if (!figure->is_unmeasured)
    add_word(&sentences, text("Measured on %s.", machine_phrase(figure->problem->run)));
  return wrapped_lines(joined_by(sentences, "\n"), room);
}

static struct layout layout_of(const struct figure *figure, const char *title) {
  const double small_room = text_room(figure) / small_scale;
  struct layout layout = {.title = wrapped_lines(title, text_room(figure) / title_scale),
                          .subtitle = wrapped_lines(figure->subtitle, small_room),
                          .footnote = footnote_lines(figure, small_room),
                          .left = left_margin_of(figure)};
  layout.right = right_margin_of(figure, layout.left);
  layout.top = figure_edge + title_line * (double)layout.title.count +
               line_height * (double)layout.subtitle.count + figure->room_above + 6;
  if (figure->columns.count > 0)
    layout.top += tallest(figure, figure->columns, column_room(figure, &layout)) + 2;

  const double row_height = fmax(figure->row_height, tallest(figure, figure->rows, name_room));
  layout.area_height = figure->area_height + row_height * (double)figure->rows.count;
  layout.key_row_height = tallest(figure, figure->key, key_room(figure)) + 2;
  layout.footnote_height = line_height * (double)layout.footnote.count;
  layout.bottom = (figure->x.unit == NO_AXIS ? 8 : x_axis_room) + figure->room_below +
                  layout.key_row_height * ceil((double)figure->key.count / 2) +
                  layout.footnote_height + 10;
  return layout;
}

// The arrays PREFIX_names, PREFIX_notes, PREFIX_series and PREFIX_is_heading.
static void set_captions(struct figure *figure, const char *prefix, struct captions captions,
                         double room) {
  struct words names = {0};
  struct words notes = {0};
  struct words series = {0};
  struct words is_heading = {0};
  for (size_t i = 0; i < captions.count; i++) {
    const struct caption caption = captions.items[i];
    add_word(&names, text("\\\n  %s", gnuplot_text(caption.name, room_for(figure, caption, room))));
    add_word(&notes, gnuplot_text(caption.note, room / small_scale));
    add_word(&series, text("%zu", caption.strategy ? caption.strategy->order : 0));
    add_word(&is_heading, caption.is_heading ? "1" : "0");
  }
  if (captions.count == 0)
    return;
  set_array(figure, text("%s_names", prefix), names);
  set_array(figure, text("%s_notes", prefix), notes);
  set_array(figure, text("%s_series", prefix), series);
  set_array(figure, text("%s_is_heading", prefix), is_heading);
}

static const char *words_and_size(const struct figure *figure, const struct layout *layout,
                                  const char *name) {
  return text("# `gnuplot ./%s.gp` draws %s.csv as %s.svg.\n"
              "# This plot's own settings come first; then the colours and fonts; then the "
              "drawing.\n"
              "set encoding utf8\n"
              "name = '%s'\n"
              "width = %.0f\nheight = %.0f\nfont_size = 14\n"
              "heading = %s\nsubheading = %s\nfootnote = %s\n",
              name, name, name, name, figure->width,
              layout->top + layout->area_height + layout->bottom, gnuplot_lines(layout->title),
              gnuplot_lines(layout->subtitle), gnuplot_lines(layout->footnote));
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
  return read_file(text("%s/scripts/plots/%s.gp", source_root(), name), NULL);
}

const char *script_of(struct figure figure, const struct plot *plot) {
  figure.width = fmax(figure.width, figure_width);
  figure.x = padded_axis(figure.x);
  figure.y = padded_axis(figure.y);
  const struct layout layout = layout_of(&figure, plot->title);
  set_captions(&figure, "row", figure.rows, name_room);
  set_captions(&figure, "column", figure.columns, column_room(&figure, &layout));
  set_captions(&figure, "key", figure.key, key_room(&figure));

  struct words parts = {0};
  add_word(&parts, words_and_size(&figure, &layout, plot->name));
  add_word(&parts, joined_by(figure.settings, "\n"));
  add_word(&parts, margins_and_axes(&figure, &layout));
  add_word(&parts, shared_part("style"));
  if (figure.rows.count > 0)
    add_word(&parts, shared_part("rows"));
  if (figure.key.count > 0)
    add_word(&parts, shared_part("key"));
  add_word(&parts, shared_part(figure.drawing));
  return joined_by(parts, "\n");
}
