// The range and the ticks of a logarithmic axis.
#pragma once

#include "bench/run/stats.h"

enum axis_unit { NO_AXIS, RATIO_AXIS, TIME_AXIS, WHOLE_AXIS };
struct axis {
  enum axis_unit unit;
  double low, high;
};

// These widen the axis to hold a figure. What is not finite, or not above 0, is ignored.
void cover_value(struct axis *axis, double value);
void cover_estimate(struct axis *axis, struct estimate estimate);

// With a little room around what it covers.
struct axis padded_axis(struct axis axis);
// Where a value lies along the axis, from 0 to 1.
double share_along(struct axis axis, double value);
// The gnuplot commands for the axis 'x' or 'y', with as many round ticks as `pixels` have room for.
const char *axis_commands(struct axis axis, char name, double pixels);
