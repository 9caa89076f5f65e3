// Says which programs are faster, and what the rounds could not settle.
#include "bench/report/programs/parts.h"

// With more programs than this, the ranks say who is faster, and only the lead gets a sentence.
enum { MOST_PROGRAMS_NAMED = 5 };

static const char *const openings[MEASURE_COUNT] = {
    [WHOLE_RUN] = "In all", [WORK] = "Start-up aside"};

const char *cost_phrase(struct estimate cost, enum unit unit) {
  if (isnan(cost.median))
    return "";
  if (isnan(cost.low))
    return "too few rounds";
  if (!stands_out(cost)) {
    const char *bound = cost.high > 0 ? text("(under %s)", scaled(cost.high, unit)) : "";
    return text("in the noise%s", in_small(bound));
  }
  return estimate_cell(cost, unit);
}

static const char *pair_sentence(const struct program *first, const struct program *next,
                                 enum measure measure) {
  const struct standing *lead = &first->by[measure];
  const char *opening = openings[measure];
  if (lead->beats_next != 1)
    return text("%s, %s and %s cannot be told apart.", opening, first->name, next->name);
  const char *saving = scaled(lead->saving_ns.median, NANOSECONDS);
  if (isnan(lead->next_ratio.median))
    return text("%s, %s is faster than %s: it saves %s.", opening, first->name, next->name, saving);
  return text("%s, %s is %s than %s %s: it saves %s.", opening, first->name,
              change_phrase(lead->next_ratio.median), next->name, interval_phrase(lead->next_ratio),
              saving);
}

static bool has_too_few_rounds(struct programs programs) {
  FOR_EACH (program, programs)
    if (program->rounds < (double)fewest_rounds_to_rank(programs.count))
      return true;
  return false;
}

static bool has_any_rank(struct programs programs, enum measure measure) {
  FOR_EACH (program, programs)
    if (!isnan(program->by[measure].best_rank))
      return true;
  return false;
}

struct words standing_sentences(const struct run *run, enum measure measure) {
  const struct programs programs = programs_by(run, measure);
  struct words sentences = {0};
  if (programs.count < 2)
    return sentences;
  if (!has_any_rank(programs, measure) && has_too_few_rounds(programs)) {
    add_word(&sentences, text("There were too few rounds to compare the programs' %s.",
                              measure == WORK ? "work" : "whole runs"));
  } else if (!has_any_rank(programs, measure) && programs.count > 2) {
    add_word(&sentences, text("%s, none of the %zu programs can be told from another.",
                              openings[measure], programs.count));
  } else {
    const size_t named = programs.count > MOST_PROGRAMS_NAMED ? 2 : programs.count;
    for (size_t i = 1; i < named; i++)
      add_word(&sentences, pair_sentence(programs.items[i - 1], programs.items[i], measure));
  }
  return sentences;
}

const char *programs_doubts(const struct run *run) {
  const struct programs programs = programs_by(run, WORK);
  if (has_too_few_rounds(programs))
    return text("%s needs --rounds %zu or more.",
                programs.count > 1 ? text("Comparing %zu programs", programs.count)
                                   : "A confidence interval",
                fewest_rounds_to_rank(programs.count));
  double fewest_rounds = (double)INFINITY;
  bool is_settled = true;
  FOR_EACH (program, programs) {
    fewest_rounds = fmin(fewest_rounds, program->rounds);
    if (!stands_out(program->by[WORK].ns) || program->by[WORK].beats_next == 0 ||
        program->by[WHOLE_RUN].beats_next == 0)
      is_settled = false;
  }
  if (is_settled)
    return NULL;
  return text("More than %.0f --rounds may settle what is lost in the noise%s.", fewest_rounds,
              programs.count > 1 ? " or cannot be told apart" : "");
}
