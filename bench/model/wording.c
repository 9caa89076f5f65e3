// Puts estimates and verdicts into words.
#include "bench/model/wording.h"

#include "bench/base/text.h"

const char *describe_ratio(struct estimate ratio) {
  const char *median = text("%s×", three_digits(ratio.median));
  if (isnan(ratio.low))
    return median;
  return text("%s (%s to %s)", median, three_digits(ratio.low), three_digits(ratio.high));
}

// A smaller ratio is given as a percentage, since "1.02×" hides its digits.
static const double smallest_as_multiple = 1.1;

// `ratio` is above 1.
static const char *describe_difference(struct estimate ratio, const char *direction) {
  if (ratio.median < smallest_as_multiple)
    return text("%.1f%% %s (%.1f to %.1f)", 100 * (ratio.median - 1), direction,
                100 * (ratio.low - 1), 100 * (ratio.high - 1));
  return text("%s× %s (%s to %s)", three_digits(ratio.median), direction, three_digits(ratio.low),
              three_digits(ratio.high));
}

static const char *describe_bound(double speedup) {
  const double ratio = fmax(speedup, 1 / speedup);
  const char *direction = speedup < 1 ? "slower" : "faster";
  if (ratio < smallest_as_multiple)
    return text("%.1f%% %s", 100 * (ratio - 1), direction);
  return text("%s× %s", three_digits(ratio), direction);
}

static const char *describe_undecided(struct estimate speedup) {
  if (isnan(speedup.low))
    return "undecided (too few rounds)";
  return text("undecided (%s to %s)", describe_bound(speedup.low), describe_bound(speedup.high));
}

const char *describe_speedup(struct estimate speedup, double margin) {
  switch (verdict_on(speedup, margin)) {
  case FASTER: return describe_difference(speedup, "faster");
  case SLOWER: return describe_difference(inverse(speedup), "slower");
  case SLIGHTLY_FASTER: return text("only %s", describe_difference(speedup, "faster"));
  case SLIGHTLY_SLOWER: return text("only %s", describe_difference(inverse(speedup), "slower"));
  case THE_SAME: return text("the same within %g%%", 100 * margin);
  case UNDECIDED: return describe_undecided(speedup);
  case NOT_COMPARED: break;
  }
  return "not compared";
}

const char *verdict_name(enum verdict verdict) {
  switch (verdict) {
  case NOT_COMPARED: return NULL;
  case FASTER: return "faster";
  case SLOWER: return "slower";
  default: return "tie";
  }
}

const char *tie_name(enum verdict verdict) {
  switch (verdict) {
  case THE_SAME: return "same";
  case SLIGHTLY_FASTER:
  case SLIGHTLY_SLOWER: return "small";
  case UNDECIDED: return "undecided";
  default: return NULL;
  }
}

bool is_flat(struct estimate exponent) {
  const double negligible = 0.15; // ten times the size then costs under 1.5 times the time
  const bool may_be_zero = exponent.low <= 0 && exponent.high < 2 * negligible;
  return fabs(exponent.median) < negligible || may_be_zero;
}

static double rounded(double value, double step) {
  return round(value / step) * step + 0.0; // never -0.0
}

const char *describe_growth(struct estimate exponent) {
  const double widest_as_one_number = 0.2;
  if (isnan(exponent.median))
    return NULL;
  if (is_flat(exponent))
    return "flat";
  if (isnan(exponent.low))
    return text("about %g", rounded(exponent.median, 0.5));
  if (exponent.high - exponent.low <= widest_as_one_number)
    return text("%.1f", rounded(exponent.median, 0.1));
  return text("%.1f to %.1f", rounded(exponent.low, 0.1), rounded(exponent.high, 0.1));
}
