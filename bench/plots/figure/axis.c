// Chooses round ticks, in readable units, that do not touch.
#include "bench/plots/figure/axis.h"

#include "bench/plots/figure/lettering.h"
#include "bench/run/phrases.h"

void cover_value(struct axis *axis, double value) {
  if (!isfinite(value) || value <= 0)
    return;
  axis->low = axis->low > 0 ? fmin(axis->low, value) : value;
  axis->high = fmax(axis->high, value);
}

void cover_estimate(struct axis *axis, struct estimate estimate) {
  cover_value(axis, estimate.low);
  cover_value(axis, estimate.median);
  cover_value(axis, estimate.high);
}

struct axis padded_axis(struct axis axis) {
  if (axis.low == 0)
    cover_value(&axis, 1);
  const double least_decades = 0.4; // or a difference of a few percent would look large
  const double decades = log10(axis.high / axis.low);
  const double padding = pow(10, fmax(0.04 * decades, (least_decades - decades) / 2));
  axis.low /= padding;
  axis.high *= padding;
  return axis;
}

double share_along(struct axis axis, double value) {
  return log(value / axis.low) / log(axis.high / axis.low);
}

static const char *tick_label(enum axis_unit unit, double value) {
  static const char *const time_units[] = {"ns", "µs", "ms", "s"};
  if (unit == RATIO_AXIS)
    return text("%s×", value < 1000 ? text("%g", value) : whole_phrase(value));
  if (unit == WHOLE_AXIS && value >= 1e6)
    return value < 1e9 ? text("%g million", value / 1e6) : text("%g billion", value / 1e9);
  if (unit == WHOLE_AXIS)
    return whole_phrase(value);
  size_t power = 0;
  for (; value >= 999.5 && power < 3; power++)
    value /= 1000;
  return text("%g %s", value, time_units[power]);
}

// Ticks at these multiples of every `stride`-th power of ten. The multiples end with 0.
struct spacing {
  double multiples[7];
  int stride;
};

// NULL if two labels would be too close.
static const char *tick_list(struct axis axis, char name, double pixels, struct spacing spacing) {
  const double gap = 12;
  const char *list = NULL;
  double last_end = -(double)INFINITY;
  for (int power = (int)floor(log10(axis.low)); power <= log10(axis.high); power++)
    for (const double *multiple = spacing.multiples; *multiple > 0; multiple++) {
      const double value = *multiple * pow(10, power);
      const bool is_fraction = axis.unit == WHOLE_AXIS && value != floor(value);
      if (power % spacing.stride != 0 || value < axis.low || value > axis.high || is_fraction)
        continue;
      const char *label = tick_label(axis.unit, value);
      const double half = (name == 'x' ? lettering_width(label) : line_height) / 2;
      const double middle = pixels * share_along(axis, value);
      if (middle - half < last_end + gap)
        return NULL;
      last_end = middle + half;
      list = listed(list, text("'%s' %g", label, value));
    }
  return list ? list : "";
}

const char *axis_commands(struct axis axis, char name, double pixels) {
  static const struct spacing dense[] = {{.multiples = {1, 1.5, 2, 3, 5, 7}, .stride = 1},
                                         {.multiples = {1, 2, 5}, .stride = 1},
                                         {.multiples = {1, 3}, .stride = 1}};
  const char *ticks = NULL;
  for (size_t i = 0; !ticks && i < sizeof dense / sizeof *dense; i++)
    ticks = tick_list(axis, name, pixels, dense[i]);
  for (int stride = 1; !ticks; stride++)
    ticks = tick_list(axis, name, pixels, (struct spacing){.multiples = {1}, .stride = stride});
  return text("set logscale %c\nset %crange [%.4e:%.4e]\nset %ctics (%s)\n", name, name, axis.low,
              axis.high, name, ticks);
}
