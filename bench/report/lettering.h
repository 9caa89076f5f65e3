// Text in a plot: how wide it is, where it wraps, and how a gnuplot script holds it.
#pragma once

#include "bench/base/text.h"

// In pixels at the plots' usual font size, erring on the wide side.
double lettering_width(const char *string);
// Lines no wider than `room`, broken at a space or after a dash where there is one.
struct words wrapped_lines(const char *string, double room);
// Cut short with "…" if it is wider than `room`.
const char *shortened_to(const char *string, double room);
// A gnuplot expression for the wrapped text, in which nothing is expanded or run.
const char *gnuplot_text(const char *string, double room);
