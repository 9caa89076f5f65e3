// The range and the ticks of a logarithmic axis.
#pragma once

#include "bench/report/figure.h"

// With a little room around what it covers.
struct axis padded_axis(struct axis axis);
// Where a value lies along the axis, from 0 to 1.
double share_along(struct axis axis, double value);
// The gnuplot commands for the axis 'x' or 'y', with as many round ticks as `pixels` have room for.
const char *axis_commands(struct axis axis, char name, double pixels);
