// Finishes gnuplot's SVG for the page.
#pragma once

#include "bench/report/figure.h"

// Adds a title, a description and a dark mode, and gives it ids that can share a page with other
// plots. Returns NULL if the picture is cut short or has no figures in it, since gnuplot can exit
// with status 0 after drawing nothing.
const char *finished_svg(const struct figure *figure, char *drawn);
