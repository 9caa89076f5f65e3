// Puts figures into words.
#include "bench/run/phrases.h"

#include "bench/run/find.h"

// A smaller ratio is given as a percentage, since "1.0×" would hide it.
static const double smallest_multiple = 1.0995;

const char *whole_phrase(double value) {
  const double whole = round(value);
  if (fabs(whole) < 1000)
    return text("%.0f", whole + 0.0); // never "-0"
  const char *digits = text("%.0f", whole);
  int head = (int)strlen(digits) - 3;
  const int sign = whole < 0;
  while (head > sign) {
    digits = text("%.*s,%s", head, digits, digits + head);
    head -= 3;
  }
  return digits;
}

const char *two_digits(double value) {
  const double size = fabs(value);
  if (size > 0 && size < 0.0995)
    return text("%.*f", 1 - (int)floor(log10(size)), value);
  if (size < 0.995)
    return text("%.2f", value);
  if (size < 9.95)
    return text("%.1f", value);
  const double unit = pow(10, fmax(0, floor(log10(size)) - 1));
  return whole_phrase(round(value / unit) * unit);
}

static const char *percent(double factor) {
  const double value = round(1000 * (factor - 1)) / 10 + 0.0; // never -0.0
  return fabs(value) < 9.95 ? text("%.1f", value) : two_digits(value);
}

const char *change_phrase(double speedup) {
  const double factor = fmax(speedup, 1 / speedup);
  const char *direction = speedup < 1 ? "slower" : "faster";
  if (factor < smallest_multiple)
    return text("%s%% %s", percent(factor), direction);
  return text("%s× %s", two_digits(factor), direction);
}

const char *speedup_phrase(double speedup) {
  return speedup < smallest_multiple ? change_phrase(speedup) : text("%s×", two_digits(speedup));
}

static const char *bound_phrase(double bound, struct estimate factor) {
  if (factor.median < smallest_multiple)
    return percent(bound);
  // Near 1, two digits would not show which side of it the interval ends on.
  const bool is_near_one = factor.low > 1 / smallest_multiple && factor.low < smallest_multiple;
  // Both bounds may have the same two digits, as in "11 to 11".
  const double second_digit = pow(10, floor(log10(factor.high)) - 1);
  const bool is_within_digit =
      round(factor.low / second_digit) == round(factor.high / second_digit);
  const bool needs_third_digit = is_within_digit || (is_near_one && bound < 2);
  return needs_third_digit && bound < 999.5 ? three_digits(bound) : two_digits(bound);
}

const char *interval_phrase(struct estimate speedup) {
  if (isnan(speedup.low))
    return "";
  const struct estimate factor = speedup.median < 1 ? inverse(speedup) : speedup;
  return text("(%s to %s)", bound_phrase(factor.low, factor), bound_phrase(factor.high, factor));
}

const char *verdict_phrase(const struct finding *finding) {
  if (finding->verdict == NOT_COMPARED)
    return "not compared";
  if (finding->verdict == SAME_CODE)
    return "the same machine code";
  const char *change = change_phrase(finding->speedup.median);
  if (is_clear(finding->verdict))
    return change;
  return text("%s: %s", finding->verdict == UNDECIDED ? "undecided" : "a tie", change);
}

const char *evidence_phrase(const struct finding *finding) {
  if (finding->verdict == NOT_COMPARED || finding->verdict == SAME_CODE)
    return "";
  return isnan(finding->speedup.low) ? "(no interval)" : interval_phrase(finding->speedup);
}

const char *finding_phrase(const struct finding *finding) {
  const char *evidence = evidence_phrase(finding);
  return text("%s%s%s", verdict_phrase(finding), evidence[0] ? " " : "", evidence);
}

const char *why_not_compared(const struct comparison *versions) {
  if (!versions->subject || versions->subject->status != OK)
    return text("%s now", time_phrase(versions->subject));
  if (!versions->baseline)
    return "new";
  if (versions->baseline->status != OK)
    return text("baseline %s", time_phrase(versions->baseline));
  return "no paired rounds";
}

// Whether the time does not grow along a sweep, as far as its exponent can tell.
static bool is_flat(struct estimate exponent) {
  const double negligible = 0.15; // ten times the size then costs under 1.5 times the time
  const bool may_be_zero = exponent.low <= 0 && exponent.high < 2 * negligible;
  return fabs(exponent.median) < negligible || may_be_zero;
}

static double rounded(double value, double step) {
  return round(value / step) * step + 0.0; // never -0.0
}

const char *growth_phrase(struct estimate exponent) {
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

const char *count_phrase(double value) {
  if (value < 1e6)
    return whole_phrase(value);
  if (value < 999.5e6)
    return text("%s million", three_digits(value / 1e6));
  return text("%s billion", three_digits(value / 1e9));
}

const char *plural_phrase(double count, const char *noun) {
  return text("%s %s%s", whole_phrase(count), noun, count == 1 ? "" : "s");
}

const char *share_phrase(double share) {
  return share < 0.005 ? "under 1%" : text("%.0f%%", 100 * share);
}

const char *list_phrase(struct words items) {
  const char *list = items.count ? items.items[0] : "";
  for (size_t i = 1; i < items.count; i++)
    list = text("%s%s%s", list, i + 1 < items.count ? ", " : " and ", items.items[i]);
  return list;
}

// The noun is a plural, perhaps with more words after it: "cells in a group".
static const char *counted(const char *values, const char *noun) {
  const size_t first_word = strcspn(noun, " ");
  if (strcmp(values, "1") == 0 && first_word > 1 && noun[first_word - 1] == 's')
    return text("1 %.*s%s", (int)first_word - 1, noun, noun + first_word);
  return text("%s %s", values, noun);
}

static const char *size_noun(const struct problem_entry *problem) {
  return problem->size_means ? problem->size_means : "size";
}

static const char *steps_noun(const struct problem_entry *problem) {
  return problem->steps_means ? problem->steps_means : "steps";
}

// A problem's file gives its unit as a plural, and one in impl/ names a measure.
static const char *size_phrase(const struct problem_entry *problem, const char *values) {
  if (problem->file && problem->size_means)
    return counted(values, problem->size_means);
  return text("%s %s", size_noun(problem), values);
}

const char *shape_phrase(const struct problem_entry *problem, double size, double steps) {
  const char *phrase = size_phrase(problem, whole_phrase(size));
  if (problem->has_no_steps)
    return phrase;
  return text("%s and %s", phrase, counted(whole_phrase(steps), steps_noun(problem)));
}

// For a problem's file, the size of what --input names is its length, whatever the unit is.
static bool is_sized_in_bytes(const struct bench_case *at) {
  return at->problem->file && at->family->checksum;
}

const char *case_shape(const struct bench_case *at) {
  if (is_sized_in_bytes(at))
    return plural_phrase((double)at->shape.size, "byte");
  return shape_phrase(at->problem, (double)at->shape.size, (double)at->shape.steps);
}

const char *swept_noun(const struct bench_case *at) {
  if (at->suite == SETTING_SWEEP)
    return at->family->setting_means ? at->family->setting_means : "as the setting";
  return at->suite == STEPS_SWEEP ? steps_noun(at->problem) : size_noun(at->problem);
}

const char *swept_phrase(const struct bench_case *at, const char *values) {
  if (at->suite == SIZE_SWEEP)
    return size_phrase(at->problem, values);
  return counted(values, swept_noun(at));
}

const char near_call_meaning[] =
    "¶ This time is near the cost of the call itself, which hides differences.";

// Rounded down to two digits, so that it is still a bound.
static const char *over_phrase(const struct row *row) {
  const double step = pow(10, floor(log10(row->bound_ns)) - 1);
  const double bound = floor(row->bound_ns / step) * step;
  const char *unit = strchr(scaled(bound, NANOSECONDS), ' ');
  return text("over %g%s", bound / unit_size(bound, NANOSECONDS), unit);
}

const char *time_phrase(const struct row *row) {
  if (!row)
    return "not run";
  if (row->status == OK)
    return text("%s%s", scaled(row->time.median, NANOSECONDS),
                row->marks.near_call_cost ? "¶" : "");
  return row->status == TOO_SLOW && row->bound_ns > 0 ? over_phrase(row)
                                                      : status_names[row->status];
}

static bool counts_bytes(const struct bench_case *at) {
  return is_sized_in_bytes(at) || strcmp(size_noun(at->problem), "bytes") == 0;
}

const char *rate_unit(const struct bench_case *at) {
  return counts_bytes(at) ? "rate" : text("%s/s", size_noun(at->problem));
}

const char *rate_phrase(const struct row *row) {
  if (!row->at->problem->shows_rate || row->status != OK)
    return "";
  const double per_ns = (double)row->at->shape.size / row->time.median;
  if (!counts_bytes(row->at))
    return scaled(1e9 * per_ns, ITEMS);
  return text("%s GB/s", per_ns < 1 ? two_digits(per_ns) : three_digits(per_ns));
}

const char *rank_phrase(const struct row *row) {
  static const char *const endings[] = {"th", "st", "nd", "rd"};
  if (isnan(row->rank))
    return "unranked";
  bool is_shared = false;
  FOR_EACH (other, row->at->rows)
    is_shared |= other != row && other->build == row->build && other->rank == row->rank;
  const size_t rank = (size_t)row->rank;
  const size_t last_digit = rank % 10;
  const bool is_teen = rank % 100 / 10 == 1;
  return text("%s%zu%s", is_shared ? "joint " : "", rank,
              endings[is_teen || last_digit > 3 ? 0 : last_digit]);
}

const char *mark_signs(struct marks marks) {
  return text("%s%s%s", marks.keeps_state ? "†" : "", marks.uncounted ? "‡" : "",
              marks.prints ? "§" : "");
}

struct words mark_meanings(struct marks marks) {
  struct words meanings = {0};
  if (marks.keeps_state)
    add_word(&meanings, "† keeps state between solves, so its time may be too good");
  if (marks.uncounted)
    add_word(&meanings, "‡ takes memory from mmap or the like, which is not counted");
  if (marks.prints)
    add_word(&meanings, "§ prints while it solves, so its time includes printing");
  return meanings;
}

const char *marked_name(const struct problem_entry *problem,
                        const struct strategy_entry *strategy) {
  return text("%s%s", strategy->name, mark_signs(marks_of(problem, strategy)));
}

const char *build_phrase(const struct build *build) {
  return text("%s%s", build->name ? printable(build->name) : "this build",
              build->unoptimised ? " (unoptimised)" : "");
}

// "cc (Debian 12.2.0-14) 12.2.0" becomes "cc 12.2.0".
static const char *without_packager(const char *compiler) {
  const char *open = strstr(compiler, " (");
  const char *close = open ? strrchr(open, ')') : NULL;
  return close ? text("%.*s%s", (int)(open - compiler), compiler, close + 1) : compiler;
}

const char *machine_phrase(const struct run *run) {
  return text("%s, %s%s", run->cpu ? run->cpu : "an unknown CPU",
              run->compiler ? without_packager(run->compiler) : "an unknown compiler",
              own_build(run)->unoptimised ? " (unoptimised)" : "");
}
