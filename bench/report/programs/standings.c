// Says which programs are faster, and what the rounds could not settle.
#include "bench/report/programs/parts.h"

// With more programs than this, the ranks say who is faster, and only the lead gets a sentence.
enum { MOST_PROGRAMS_NAMED = 5 };

static const char *pair_sentence(const struct program *first, const struct program *next,
                                 enum measure measure) {
  const struct standing *lead = &first->by[measure];
  const char *opening = measure == WORK ? "Start-up aside, " : "";
  if (lead->beats_next != 1)
    return text("%s%s and %s cannot be told apart.", opening, first->name, next->name);
  if (isnan(lead->next_ratio.median))
    return text("%s%s is faster than %s.", opening, first->name, next->name);
  return text("%s%s is %s than %s %s.", opening, first->name, estimate_phrase(lead->next_ratio),
              next->name, ratio_interval(lead->next_ratio));
}

static bool has_too_few_rounds(struct programs programs) {
  FOR_EACH (program, programs)
    if (program->rounds < (double)fewest_rounds_to_rank(programs.count))
      return true;
  return false;
}

bool has_any_rank(const struct run *run) {
  FOR_EACH (program, run->programs)
    if (!isnan(program->by[ranked_measure(run)].best_rank))
      return true;
  return false;
}

struct words standing_sentences(const struct run *run) {
  const enum measure measure = ranked_measure(run);
  const struct programs programs = programs_by(run, measure);
  struct words sentences = {0};
  if (programs.count < 2)
    return sentences;
  if (!has_any_rank(run) && has_too_few_rounds(programs)) {
    add_word(&sentences, "There were too few rounds to compare the programs.");
  } else if (!has_any_rank(run) && programs.count > 2) {
    add_word(&sentences,
             text("None of the %zu programs can be told from another.", programs.count));
  } else {
    const size_t named = programs.count > MOST_PROGRAMS_NAMED ? 2 : programs.count;
    for (size_t i = 1; i < named; i++)
      add_word(&sentences, pair_sentence(programs.items[i - 1], programs.items[i], measure));
  }
  return sentences;
}

const char *programs_doubts(const struct run *run) {
  const struct programs programs = programs_by(run, WHOLE_RUN);
  if (has_too_few_rounds(programs))
    return text("%s needs --rounds %zu or more.",
                programs.count > 1 ? text("Comparing %zu programs", programs.count)
                                   : "A confidence interval",
                fewest_rounds_to_rank(programs.count));
  FOR_EACH (program, programs)
    if (program->by[WHOLE_RUN].beats_next == 0)
      return text("More than %.0f --rounds may tell the programs apart.", program->rounds);
  return NULL;
}
