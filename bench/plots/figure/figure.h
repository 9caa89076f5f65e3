// A plot in the making: plots/NAME.csv, which has its figures, and plots/NAME.gp, which draws them.
// The script is this plot's settings, followed by the shared parts from scripts/plots/.
// Lengths are in pixels at the usual font size. bench/plots/times.c is a short example.
#pragma once

#include "bench/base/csv.h"
#include "bench/base/folder.h"
#include "bench/plots/figure/axis.h"
#include "bench/plots/figure/lettering.h"
#include "bench/plots/figure/plot.h"

// At this width the smallest type, 13 px, is still over 11 px on a phone.
static const double figure_width = 456, figure_edge = 14;

// A name in the left margin, over a column or in the key.
struct caption {
  const char *name, *note;               // `note` may be NULL
  const struct strategy_entry *strategy; // whose marker it has, or NULL
  bool is_heading;
  const char *reading; // what is drawn for it, in words, or NULL
};
struct captions {
  LIST_OF(struct caption);
};

// Words to the right of a value and its interval.
struct end_label {
  const char *words; // may be NULL
  double scale;      // of their type; see lettering.h
  double x;          // they are to the right of this too
};

struct figure {
  const struct problem_entry *problem;
  const char *kind, *subject; // `subject` may be NULL
  const char *drawing;        // the file in scripts/plots/ that draws it, less ".gp"
  const char *title, *subtitle;
  const char *description; // if NULL, it is made of the captions and their readings
  bool is_unmeasured;      // so it names no CPU or compiler
  struct captions rows, columns, key;
  struct axis x, y;
  double width;       // 0 for the usual one
  double row_height;  // the least; a name that wraps makes every row taller
  double area_height; // of a plot that has no rows
  double room_above, room_below, room_right;

  // These are filled by the functions below.
  struct words footnotes, settings, header;
  LIST(struct end_label) labels;
  struct csv csv; // writes to `records`, so a figure stays where it is once it has a cell
  char *records;
  size_t records_size;
};

// The plots of a run, in the order in which they were made.
struct gallery {
  struct folder *folder;
  struct plots plots;
  struct words names; // of their files
};

// Lays the plot out, and stages its two files. A figure that has no records is dropped.
void finish_figure(struct gallery *gallery, struct figure *figure);
// In place of that, for one that turns out to show nothing.
void drop_figure(struct figure *figure);

// Adds it to the figure's rows, columns or key.
void add_caption(struct captions *captions, struct caption caption);
// Adds to the last caption's reading.
void add_reading(struct captions *captions, const char *words);
// A sentence is shown once, however often it is added.
void add_footnote(struct figure *figure, const char *sentence);
// The strategy's name with the signs of its marks and of a loss, which the footnote will then
// explain.
const char *name_in(struct figure *figure, const struct strategy_entry *strategy);
// That name, with the strategy's marker.
struct caption caption_for(struct figure *figure, const struct strategy_entry *strategy);
// The row's time, with any sign explained in the same way. `row` may be NULL.
const char *time_in(struct figure *figure, const struct row *row);

// Variables for the script.
void set_number(struct figure *figure, const char *name, double value);
void set_text(struct figure *figure, const char *name, const char *value);
// Sets PREFIX_NAME. Each item is a gnuplot expression.
void set_array(struct figure *figure, const char *prefix, const char *name, struct words items);
// Sets the arrays PREFIX_names, PREFIX_notes, PREFIX_series and PREFIX_is_heading, with the text
// wrapped to `room`. Returns the height of the tallest caption.
double set_captions(struct figure *figure, const char *prefix, struct captions captions,
                    double room);

// Cells of the CSV file. Every record has the same columns, in the same order.

// NULL is an empty cell. gnuplot miscounts the columns after a text that has a quote and a comma,
// so names that users choose freely go last.
void put_text(struct figure *figure, const char *column, const char *value);
// NAN is an empty cell.
void put_number(struct figure *figure, const char *column, double value, int decimals);
void put_count(struct figure *figure, const char *column, size_t value);
// The columns NAME, NAME_low and NAME_high.
void put_estimate(struct figure *figure, const char *name, struct estimate estimate);
// A figure in words, for label_in() in style.gp to draw. gnuplot ends a text at a comma, even in
// quotes, so "1,234×" is written "1_234×". `label` may be NULL.
void put_label(struct figure *figure, const char *column, const char *label);
// A value along x in the last row: put_estimate(), and the columns `row`, `label_at` and `label`.
// The axis and the margin make room for it, and the label joins the row's reading.
void put_value(struct figure *figure, const char *name, struct estimate value,
               struct end_label label);
// The columns `strategy` and `series`, of which the second picks the colour and marker.
void put_strategy(struct figure *figure, const struct strategy_entry *strategy);
void end_record(struct figure *figure);

// The width of the names in the left margin, with the space around them.
double left_margin_of(const struct figure *figure);
// The whole of plots/NAME.gp.
const char *script_of(struct figure *figure, const struct plot *plot);
// gnuplot's SVG with the plot's title and description, a dark mode, and ids of its own. NULL if the
// picture is empty, which gnuplot's exit status does not tell.
const char *finished_svg(const struct plot *plot, const char *drawn);
