// From gnuplot's SVG to one that is fit to publish.
#pragma once

#include "bench/plots/plots.h"

// With the plot's title and description, a dark mode, and ids that are its own. NULL if the picture
// is empty, which gnuplot's exit status does not tell. It cuts `drawn` up.
const char *finished_svg(const struct plot *plot, char *drawn);
