// Text in a plot: how wide it is, where it wraps, and how a gnuplot script holds it.
#pragma once

#include "bench/base/text.h"

static const double line_height = 20;
// How much wider than the usual type these are.
static const double title_scale = 1.3, bold_scale = 1.1, small_scale = 0.93;

// In pixels at the plots' usual font size, erring on the wide side.
double lettering_width(const char *string);
// Lines no wider than `room`, broken at a newline, and where possible at a space or a dash.
struct words lettering_lines(const char *string, double room);
// Cut short with "…" if it is wider than `room`.
const char *shortened_to(const char *string, double room);
// A gnuplot expression for these lines, in which nothing is expanded or run. It takes one
// line of the script, so that sed can replace it.
const char *gnuplot_lines(struct words lines);
