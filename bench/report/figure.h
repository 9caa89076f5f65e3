// One plot: plots/NAME.csv, which has its figures, and plots/NAME.gp, which draws them. The script
// is this plot's settings, followed by the shared parts from scripts/plots/.
// Lengths are in pixels at the usual font size.
#pragma once

#include "bench/output/csv.h"
#include "bench/report/phrases.h"

// At this width the smallest type, 13 px, is still over 11 px on a phone.
static const double figure_width = 456;
static const double figure_edge = 14, line_height = 20;

// A name in the left margin, over a column or in the key.
struct caption {
  const char *name, *note;
  const struct saved_strategy *strategy; // whose marker it has, or NULL
  bool is_heading;
};
struct captions {
  struct caption *items;
  size_t count;
};

enum axis_unit { NO_AXIS, RATIO_AXIS, TIME_AXIS, WHOLE_AXIS };
// A logarithmic axis.
struct axis {
  enum axis_unit unit;
  double low, high;
};

// Text that stands to the right of a value.
struct end_label {
  double x, width;
  struct end_label *next;
};

struct figure {
  const struct saved_problem *problem;
  const char *kind, *subject; // its name is PROBLEM-KIND-SUBJECT, and `subject` may be ""
  const char *drawing;        // the file in scripts/plots/ that draws it, less ".gp"
  const char *title, *subtitle, *footnote;
  const char *description; // for those who cannot see it
  struct captions rows, columns, key;
  struct axis x, y;
  double width;
  double row_height;  // the least; a name that wraps makes every row taller
  double area_height; // of a plot that has no rows
  double room_above, room_below, room_right;
  const char *settings; // more lines for the script

  // These are set by the functions below.
  const char *name;
  struct csv csv;
  struct end_label *labels;
  struct marks marks;
  struct figure *next;
};

// The plots of a report, in the order that they were made.
struct gallery {
  const char *folder;
  struct figure *first;
};

// Opens the CSV file. As csv.h has it, the first row that is written is the header.
struct figure *start_figure(struct gallery *gallery, struct figure figure);
// Lays the plot out, and writes the script.
void finish_figure(const struct gallery *gallery, struct figure *figure);
// NULL if there was nothing to draw.
const struct figure *find_figure(const struct gallery *gallery, const struct saved_problem *problem,
                                 const char *kind, const char *subject);

// Returns its number, from 1.
size_t add_caption(struct figure *figure, struct captions *captions, struct caption caption);
struct caption caption_for(const struct saved_strategy *strategy);
// Widens the axis to hold these. NAN is ignored.
void cover_value(struct axis *axis, double value);
void cover_estimate(struct axis *axis, struct estimate estimate);
// Keeps room for a label of this width to the right of `x`.
void reserve_label(struct figure *figure, double x, double width);

void add_number_setting(struct figure *figure, const char *name, double value);
void add_flag_setting(struct figure *figure, const char *name, bool value);
void add_text_setting(struct figure *figure, const char *name, const char *value);
// The columns NAME, NAME_low and NAME_high.
void put_estimate(struct figure *figure, const char *name, struct estimate estimate);
// A figure in words, for label_in() in style.gp to draw. gnuplot ends a text at a comma, even in
// quotes, so "1,234×" is written "1_234×". `label` may be NULL.
void put_label(struct figure *figure, const char *column, const char *label);
// The columns `strategy` and `series`, of which the second picks the colour and marker.
void put_strategy(struct figure *figure, const struct saved_strategy *strategy);

// The width of the names in the left margin, with the space around them.
double left_margin_of(const struct figure *figure);
