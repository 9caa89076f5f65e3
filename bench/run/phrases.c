// Puts figures into words.
#include "bench/run/phrases.h"

#include "bench/run/find.h"
#include "bench/run/overview.h"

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

static double rounded_to(double value, int digits) {
  return strtod(text("%.*e", digits - 1, value), NULL);
}

static const char *with_digits(double value, int digits) {
  const double rounded = rounded_to(value, digits);
  const int decimals = digits - 1 - (rounded == 0 ? 0 : (int)floor(log10(fabs(rounded))));
  return decimals > 0 ? text("%.*f", decimals, rounded) : whole_phrase(rounded);
}

const char *two_digits(double value) {
  return isfinite(value) ? with_digits(value, 2) : text("%g", value);
}

static bool is_near_one(double ratio) {
  return ratio >= 0.95 && ratio < 1.095;
}

// All parts of an estimate are rounded alike, so they stay in order. They take more digits where
// two would hide on which side of 1 they lie, or that the bounds differ.
static const char *part_of(struct estimate ratio, double part) {
  if (fabs(ratio.median - 1) < 0.0095)
    return text("%.3f", part);
  const bool are_alike = rounded_to(ratio.low, 2) == rounded_to(ratio.high, 2);
  const bool needs_third =
      are_alike || is_near_one(ratio.low) || is_near_one(ratio.median) || is_near_one(ratio.high);
  if (!needs_third || !isfinite(part) || part < 0.1)
    return two_digits(part);
  return part < 1 ? text("%.2f", part) : with_digits(part, 3);
}

// It keeps to two digits, unless they would lie outside its interval.
const char *ratio_phrase(struct estimate ratio) {
  const double brief = rounded_to(ratio.median, 2);
  const bool is_misleading = is_near_one(ratio.median) || brief < ratio.low || brief > ratio.high;
  return text("%s×", is_misleading ? part_of(ratio, ratio.median) : two_digits(brief));
}

const char *ratio_interval(struct estimate ratio) {
  if (isnan(ratio.low))
    return "";
  return text("(%s to %s)", part_of(ratio, ratio.low), part_of(ratio, ratio.high));
}

static struct estimate as_factor(struct estimate speedup) {
  return speedup.median < 1 ? inverse(speedup) : speedup;
}

const char *estimate_phrase(struct estimate speedup) {
  return text("%s %s", ratio_phrase(as_factor(speedup)), speedup.median < 1 ? "slower" : "faster");
}

const char *change_phrase(double speedup) {
  return estimate_phrase((struct estimate){.median = speedup, .low = NO_FIGURE, .high = NO_FIGURE});
}

const char *verdict_phrase(const struct finding *finding) {
  if (finding->verdict == NOT_COMPARED)
    return "not compared";
  if (finding->verdict == SAME_CODE)
    return "the same machine code";
  const char *change = estimate_phrase(finding->speedup);
  if (is_clear(finding->verdict))
    return change;
  return text("%s: %s", finding->verdict == UNDECIDED ? "undecided" : "a tie", change);
}

const char *evidence_phrase(const struct finding *finding) {
  if (finding->verdict == NOT_COMPARED || finding->verdict == SAME_CODE)
    return "";
  return isnan(finding->speedup.low) ? "(no interval)"
                                     : ratio_interval(as_factor(finding->speedup));
}

const char *finding_phrase(const struct finding *finding) {
  const char *evidence = evidence_phrase(finding);
  return text("%s%s%s", verdict_phrase(finding), evidence[0] ? " " : "", evidence);
}

const char *tie_phrase(enum verdict verdict) {
  return verdict == UNDECIDED ? "undecided against" : "tied with";
}

const char *remark_on(struct row *row) {
  const struct comparison gain = gain_of(row);
  struct words parts = {0};
  if (row->strategy->remark)
    add_word(&parts, row->strategy->remark);
  if (!is_clear(gain.verdict) && gain.verdict != NOT_COMPARED)
    add_word(&parts, text("%s %s", tie_phrase(gain.verdict), gain.baseline->strategy->name));
  else if (is_clear(gain.verdict) && gain.baseline != plainest_in(row->at))
    add_word(&parts,
             text("%s over %s", ratio_phrase(gain.usual.speedup), gain.baseline->strategy->name));
  return joined_by(parts, "; ");
}

const char *loss_phrase(const struct comparison *versions) {
  if (!versions || versions->verdict != SLOWER)
    return "";
  const struct row *now = versions->subject, *then = versions->baseline;
  const struct bench_case *at = now->at;
  const struct finding *loss = leading_finding(versions);
  const char *phrase =
      text("%s than at %s on %s", loss->verdict == SLOWER ? verdict_phrase(loss) : "slower",
           printable(then->build->name), at->family->name);
  if (at->suite != MAIN_SUITE)
    phrase = text("%s at %s", phrase, case_shape(at));
  if (loss == &versions->mean)
    phrase = text("%s over all inputs", phrase);
  if (versions->mean.verdict != SLOWER || isnan(now->mean_ns) || isnan(then->mean_ns))
    return phrase;
  return text("%s: its mean went from %s to %s", phrase, scaled(then->mean_ns, NANOSECONDS),
              scaled(now->mean_ns, NANOSECONDS));
}

const char *why_not_compared(const struct comparison *versions) {
  if (!versions->subject || versions->subject->status != OK)
    return text("%s now", time_phrase(versions->subject));
  if (!versions->baseline)
    return "new";
  if (versions->other_inputs)
    return "the families and the answers both differ";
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

const char *case_name(const struct bench_case *at) {
  if (at->suite != SMALL_SUITE)
    return at->family->name;
  const struct bench_case *usual = main_case_of(at);
  const bool has_fewer_steps = usual && usual->shape.size == at->shape.size;
  return text("%s at %s", at->family->name,
              has_fewer_steps
                  ? counted(whole_phrase((double)at->shape.steps), steps_noun(at->problem))
                  : size_phrase(at->problem, whole_phrase((double)at->shape.size)));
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

// "gcc version 12.2.0 (Debian 12.2.0-14)" becomes "gcc 12.2". So does "cc
// (Debian 12.2.0-14) 12.2.0", which older runs have: only gcc puts its packager there.
static const char *compiler_phrase(const struct run *run) {
  const char *line = run->compiler ? run->compiler : "an unknown compiler";
  if (starts_with(line, "cc (") && strstr(line, ") "))
    line = text("gcc%s", strstr(line, ") ") + 1);
  line = replaced(line, " version ", " ");
  const size_t dot = strcspn(line, ".");
  return line[dot] ? text("%.*s", (int)(dot + 1 + strspn(line + dot + 1, "0123456789")), line)
                   : line;
}

// With those of its flags that choose the optimisation and the processor.
static const char *own_build_name(const struct run *run) {
  const char *name = compiler_phrase(run);
  char *flags = text("%s", run->flags ? run->flags : "");
  while (flags) {
    const char *flag = strsep(&flags, " ");
    if (starts_with(flag, "-O") || starts_with(flag, "-m"))
      name = text("%s %s", name, flag);
  }
  return name;
}

const char *build_phrase(const struct run *run, const struct build *build) {
  return text("%s%s", printable(build->name ? build->name : own_build_name(run)),
              build->unoptimised ? " (unoptimised)" : "");
}

const char *machine_phrase(const struct run *run) {
  return text("%s, %s%s", run->cpu ? run->cpu : "an unknown CPU", compiler_phrase(run),
              own_build(run)->unoptimised ? " (unoptimised)" : "");
}
