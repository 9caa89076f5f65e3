// Works out a plot's size and margins from its text, and writes its gnuplot script.
#include "bench/base/files.h"
#include "bench/plots/figure/figure.h"
#include "bench/run/phrases.h"

static const double name_room = 150, marker_room = 18, y_axis_room = 64, x_axis_room = 37;
static const double title_line = 25, note_overlap = 5, label_gap = 10;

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
    const double width = label.scale * lettering_width(label.words);
    overhang = fmax(overhang, room - (room - width - label_gap) / fmax(along, 0.01));
  }
  return figure_edge + fmin(overhang, 0.7 * room);
}

void set_array(struct figure *figure, const char *prefix, const char *name, struct words items) {
  add_word(&figure->settings, text("array %s_%s = [%s]", prefix, name, joined_by(items, ", ")));
}

double set_captions(struct figure *figure, const char *prefix, struct captions captions,
                    double room) {
  if (captions.count == 0)
    return 0;
  const double heading_room = (figure->width - 2 * (figure_edge + marker_room)) / bold_scale;
  struct words names = {0};
  struct words notes = {0};
  struct words series = {0};
  struct words is_heading = {0};
  double tallest = 0;
  for (size_t i = 0; i < captions.count; i++) {
    const struct caption caption = captions.items[i];
    const struct words name =
        lettering_lines(caption.name, caption.is_heading ? heading_room : room);
    const struct words note = lettering_lines(caption.note, room / small_scale);
    add_word(&names, text("\\\n  %s", gnuplot_lines(name)));
    add_word(&notes, gnuplot_lines(note));
    add_word(&series, text("%zu", caption.strategy ? caption.strategy->order : 0));
    add_word(&is_heading, caption.is_heading ? "1" : "0");
    const double height = line_height * (double)(name.count + note.count);
    tallest = fmax(tallest, note.count > 0 ? height - note_overlap : height);
  }
  set_array(figure, prefix, "names", names);
  set_array(figure, prefix, "notes", notes);
  set_array(figure, prefix, "series", series);
  set_array(figure, prefix, "is_heading", is_heading);
  return tallest;
}

// Sets a variable to the wrapped text, and returns the number of its lines.
static double set_paragraph(struct figure *figure, const char *name, const char *words,
                            double scale) {
  const struct words lines = lettering_lines(words, (figure->width - 2 * figure_edge) / scale);
  add_word(&figure->settings, text("%s = %s", name, gnuplot_lines(lines)));
  return (double)lines.count;
}

// Sets what stands above the figures, and returns its height.
static double set_top(struct figure *figure, const char *title, double area_width) {
  const double title_lines = set_paragraph(figure, "heading", title, title_scale);
  const double subtitle_lines = set_paragraph(figure, "subheading", figure->subtitle, small_scale);
  const double top = figure_edge + title_line * title_lines + line_height * subtitle_lines +
                     figure->room_above + 6;
  if (figure->columns.count == 0)
    return top;
  const double column_room = area_width / (double)figure->columns.count / small_scale;
  return top + set_captions(figure, "column", figure->columns, column_room) + 2;
}

// The same for what stands below. A plot may be posted alone, so it says where it was measured.
static double set_bottom(struct figure *figure) {
  if (!figure->is_unmeasured)
    add_footnote(figure, text("Measured on %s.", machine_phrase(figure->problem->run)));
  const char *footnote = joined_by(figure->footnotes, "\n");
  const double footnote_height =
      line_height * set_paragraph(figure, "footnote", footnote, small_scale);
  const double key_room = figure->width / 2 - figure_edge - marker_room - 4;
  const double key_row_height = set_captions(figure, "key", figure->key, key_room) + 2;
  set_number(figure, "footnote_height", footnote_height);
  set_number(figure, "key_row_height", key_row_height);
  return (figure->x.unit == NO_AXIS ? 8 : x_axis_room) + figure->room_below +
         key_row_height * ceil((double)figure->key.count / 2) + footnote_height + 10;
}

static const char *shared_part(const char *name) {
  return read_file(text("%s/scripts/plots/%s.gp", source_root(), name), NULL);
}

const char *script_of(struct figure *figure, const struct plot *plot) {
  set_number(figure, "left_end", figure->x.low); // the least figure
  if (figure->width == 0)
    figure->width = figure_width;
  figure->x = padded_axis(figure->x);
  figure->y = padded_axis(figure->y);
  const double left = left_margin_of(figure);
  const double right = right_margin_of(figure, left);
  const double area_width = figure->width - left - right;
  const double top = set_top(figure, plot->title, area_width);
  const double bottom = set_bottom(figure);
  const double row_height =
      fmax(figure->row_height, set_captions(figure, "row", figure->rows, name_room));
  const double area_height = figure->area_height + row_height * (double)figure->rows.count;

  struct words parts = {0};
  add_word(&parts,
           text("# `gnuplot ./%s.gp` draws %s.csv as %s.svg.\n"
                "# Its own settings come first; then the colours and fonts; then the drawing.\n"
                "set encoding utf8\nname = '%s'\nwidth = %.0f\nheight = %.0f\nfont_size = 14\n"
                "# Other lengths are in pixels at font_size = 14, and grow with it.\n"
                "margin_top = %.0f; margin_bottom = %.0f; margin_left = %.0f; margin_right = %.0f",
                plot->name, plot->name, plot->name, plot->name, figure->width,
                top + area_height + bottom, top, bottom, left, right));
  add_word(&parts, joined_by(figure->settings, "\n"));
  if (figure->x.unit != NO_AXIS)
    add_word(&parts, axis_commands(figure->x, 'x', area_width));
  if (figure->y.unit != NO_AXIS)
    add_word(&parts, axis_commands(figure->y, 'y', area_height));
  add_word(&parts, shared_part("style"));
  if (figure->rows.count > 0)
    add_word(&parts, shared_part("rows"));
  if (figure->key.count > 0)
    add_word(&parts, shared_part("key"));
  add_word(&parts, shared_part(figure->drawing));
  return joined_by(parts, "\n");
}
