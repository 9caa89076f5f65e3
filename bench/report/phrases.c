// Words single names and figures.
#include "bench/report/phrases.h"

#include "bench/model/wording.h"

#include <string.h>

const char keeps_state_caveat[] = "keeps state between solves, so its time may be too good";
const char uncounted_caveat[] = "takes memory from outside heap.h, which is not counted";

const char *whole_phrase(double value) {
  const char *digits = text("%.0f", value);
  const char *groups = "";
  size_t length = strlen(digits);
  for (; length > 3; length -= 3)
    groups = text(",%.3s%s", digits + length - 3, groups);
  return text("%.*s%s", (int)length, digits, groups);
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

static const char *factor_digits(double factor) {
  if (factor < 0.1)
    return text("%.2g", factor);
  return factor < 999.5 ? three_digits(factor) : whole_phrase(factor);
}

const char *factor_phrase(double factor) {
  return text("%s×", factor_digits(factor));
}

const char *share_phrase(double share) {
  return share < 0.005 ? "under 1%" : text("%.0f%%", 100 * share);
}

const char *interval_phrase(struct estimate ratio) {
  return isnan(ratio.low) ? ""
                          : text("%s to %s", factor_digits(ratio.low), factor_digits(ratio.high));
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

const char *shape_phrase(const struct saved_problem *problem, double size, double steps) {
  return text("%s %s and %s", problem->size_means, whole_phrase(size),
              counted(whole_phrase(steps), problem->steps_means));
}

const char *swept_noun(const struct saved_case *point) {
  if (point->suite == OVER_SETTING)
    return point->family->setting_means[0] ? point->family->setting_means : "as the setting";
  return point->suite == OVER_SIZE ? point->problem->size_means : point->problem->steps_means;
}

const char *swept_phrase(const struct saved_case *point, const char *values) {
  if (point->suite == OVER_SIZE)
    return text("%s %s", swept_noun(point), values);
  return counted(values, swept_noun(point));
}

const char *mark_signs(struct marks marks) {
  return text("%s%s", marks.keeps_state ? "†" : "", marks.uncounted ? "‡" : "");
}

const char *marked_name(const struct saved_strategy *strategy) {
  return text("%s%s", strategy->name, mark_signs(strategy->marks));
}

const char *strategy_link(const struct saved_strategy *strategy) {
  return linked_to(strategy->id, marked_name(strategy));
}

const char *family_link(const struct saved_family *family) {
  return linked_to(family->id, family->name);
}

const char *status_phrase(const struct result *result) {
  return result->record ? cell_text(result->record, "status") : "not run";
}

const char *time_phrase(const struct result *result) {
  return result->status == TIMED ? scaled(result->time.median, NANOSECONDS) : status_phrase(result);
}

const char *ordinal_phrase(size_t rank) {
  static const char *const endings[] = {"th", "st", "nd", "rd"};
  const size_t last_digit = rank % 10;
  const bool is_teen = rank % 100 / 10 == 1;
  return text("%zu%s", rank, endings[is_teen || last_digit > 3 ? 0 : last_digit]);
}

const char *rank_phrase(const struct result *result) {
  return text("%s%s", shares_rank(result) ? "joint " : "", ordinal_phrase(result->rank));
}

const char *verdict_phrase(struct comparison comparison) {
  if (comparison.verdict == UNDECIDED && isnan(comparison.speedup.low))
    return text("undecided (%s as fast, with no interval)",
                factor_phrase(comparison.speedup.median));
  return describe_speedup(comparison.speedup, comparison.subject->at->problem->margin);
}

const char *verdict_label(struct comparison comparison) {
  const double speedup = comparison.speedup.median;
  switch (comparison.verdict) {
  case FASTER: return factor_phrase(speedup);
  case SLOWER: return text("%s slower", factor_phrase(1 / speedup));
  case SLIGHTLY_FASTER: return text("only %.1f%% faster", 100 * (speedup - 1));
  case SLIGHTLY_SLOWER: return text("only %.1f%% slower", 100 * (1 / speedup - 1));
  case UNDECIDED: return "undecided";
  case THE_SAME:
  case NOT_COMPARED: break;
  }
  return verdict_phrase(comparison);
}

const char *versus_phrase(struct comparison comparison) {
  const char *baseline = strategy_link(comparison.baseline->strategy);
  const char *verdict = verdict_phrase(comparison);
  switch (comparison.verdict) {
  case FASTER:
  case SLOWER: return text("%s than %s", in_bold(verdict), baseline);
  case SLIGHTLY_FASTER:
  case SLIGHTLY_SLOWER: return text("%s than %s", verdict, baseline);
  case THE_SAME:
    return text("the same as %s within %g%%", baseline,
                100 * comparison.subject->at->problem->margin);
  case UNDECIDED: return text("%s against %s", verdict, baseline);
  case NOT_COMPARED: break;
  }
  return text("not compared with %s", baseline);
}

const char *why_not_compared(const struct result *other) {
  const struct result *own = result_of(other->at, other->strategy, NULL);
  const bool is_revision = other->build->is_revision;
  if (other->status == NOT_RUN && is_revision)
    return "new";
  if (other->status != TIMED)
    return text("%s%s", status_phrase(other), is_revision ? " before" : "");
  if (own->status != TIMED)
    return text("%s %s", status_phrase(own), is_revision ? "now" : "in this run's own build");
  return "no paired rounds";
}

const char *timed_noun(const struct saved_run *run) {
  return run->whole_process ? "process" : "solve";
}

const char *sweep_name(struct series sweep) {
  static const char *const names[] = {
      [OVER_SIZE] = "size", [OVER_STEPS] = "steps", [OVER_SETTING] = "setting"};
  return names[sweep.cases->suite];
}
