// Whether the ranking holds from one build to another, or from one run to another.
#include "bench/report/changes/changes.h"

struct findings {
  struct words failures, changes; // sentences
  size_t cases;                   // that every side has
  // Pairs of strategies, each in one case, that differ clearly on some side: those that do so on
  // every side, and those that are tied, undecided or not timed on another.
  size_t confirmed, unconfirmed;
};

const struct bench_case *case_in(const struct run *run, const struct bench_case *like) {
  const struct problem_entry *problem = problem_named(run, like->problem->name);
  if (problem)
    FOR_EACH (at, problem->main_suite)
      if (strcmp(at->family->name, like->family->name) == 0 && at->shape.size == like->shape.size &&
          at->shape.steps == like->shape.steps)
        return at;
  return NULL;
}

struct row *row_on(const struct side *side, const struct row *like) {
  const struct bench_case *at = case_in(side->run, like->at);
  return at ? row_of(at, strategy_named(at->problem, like->strategy->name), side->build) : NULL;
}

static const char *place_of(const struct bench_case *at) {
  return text("In %s on %s", at->problem->name, at->family->name);
}

static void find_failures(struct findings *findings, const struct side *side) {
  FOR_EACH (problem, side->run->problems)
    FOR_EACH (at, problem->main_suite)
      FOR_EACH (row, at->rows) {
        if (row->build != side->build || !has_failed(row))
          continue;
        const char *sentence = text("%s %s fails (%s) %s.", problem->name, row->strategy->name,
                                    status_names[row->status], side->where);
        if (!words_contain(findings->failures, sentence))
          add_word(&findings->failures, sentence);
      }
}

static struct words winners_on(const struct side *side, const struct bench_case *at) {
  struct words names = {0};
  FOR_EACH (row, at->rows)
    if (row->build == side->build && row->rank == 1)
      add_word(&names, row->strategy->name);
  return names;
}

// Returns whether it has changed, which is so if no strategy has the first rank on every side.
static bool find_new_winner(struct findings *findings, struct sides sides,
                            const struct bench_case *like) {
  struct words always = winners_on(sides.items[0], like);
  struct words claims = {0};
  const char *last_winners = "";
  FOR_EACH (side, sides) {
    const struct words winners = winners_on(side, case_in(side->run, like));
    if (winners.count == 0)
      continue;
    const char *names = joined_by(winners, " or ");
    if (claims.count > 0 && strcmp(names, last_winners) == 0)
      claims.items[claims.count - 1] =
          text("%s and %s", claims.items[claims.count - 1], side->where);
    else
      add_word(&claims, text("%s %s", names, side->where));
    last_winners = names;
    struct words still = {0};
    FOR_EACH (name, always)
      if (words_contain(winners, name))
        add_word(&still, name);
    always = still;
  }
  if (always.count > 0 || claims.count < 2)
    return false;
  add_word(&findings->changes,
           text("%s, the fastest is %s.", place_of(like), joined_by(claims, ", and ")));
  return true;
}

static void follow_pair(struct findings *findings, struct sides sides, const struct row *one,
                        const struct row *other, bool is_told) {
  struct words faster = {0}, slower = {0};
  size_t sides_with_both = 0;
  FOR_EACH (side, sides) {
    const struct comparison pair = comparison_of(row_on(side, one), row_on(side, other));
    sides_with_both += pair.subject && pair.baseline;
    if (is_clear(pair.verdict))
      add_word(pair.verdict == FASTER ? &faster : &slower, side->where);
  }
  const size_t clear = faster.count + slower.count;
  if (sides_with_both < 2 || clear == 0)
    return;
  if (faster.count == 0 || slower.count == 0) {
    findings->confirmed += clear == sides_with_both;
    findings->unconfirmed += clear < sides_with_both;
  } else if (!is_told) {
    add_word(&findings->changes, text("%s, %s is faster than %s %s, but slower %s.",
                                      place_of(one->at), one->strategy->name, other->strategy->name,
                                      list_phrase(faster), list_phrase(slower)));
  }
}

static void follow_case(struct findings *findings, struct sides sides,
                        const struct bench_case *at) {
  FOR_EACH (side, sides)
    if (!case_in(side->run, at))
      return;
  findings->cases++;
  const bool has_new_winner = find_new_winner(findings, sides, at);
  FOR_EACH (pair, at->comparisons) {
    const bool are_rivals = pair->kind == RIVALS || pair->kind == STEP;
    const bool has_the_winner = pair->subject->rank == 1 || pair->baseline->rank == 1;
    if (are_rivals && pair->subject->build == sides.items[0]->build)
      follow_pair(findings, sides, pair->subject, pair->baseline, has_new_winner && has_the_winner);
  }
}

static const char *answer_of(const struct findings *findings) {
  if (findings->changes.count > 0)
    return in_bold("The ranking changes.");
  if (findings->cases == 0)
    return in_bold("The runs have no case in common, so their rankings cannot be compared.");
  if (findings->failures.count > 0)
    return in_bold("Some strategies fail. Of the rest, none was seen to overtake another.");
  if (findings->confirmed == 0)
    return text("%s No difference between two strategies is clear everywhere.",
                in_bold("Whether the ranking holds is undecided."));
  if (findings->unconfirmed == 0)
    return text("%s Every clear difference between two strategies is found again.",
                in_bold("The ranking holds."));
  return text("%s No strategy overtakes another, though %zu of the %zu clear differences are not "
              "clear everywhere.",
              in_bold("The ranking holds."), findings->unconfirmed,
              findings->unconfirmed + findings->confirmed);
}

void write_whether_the_ranking_holds(struct document *document, struct sides sides) {
  enum { MOST_CHANGES = 6 };
  struct findings findings = {0};
  FOR_EACH (side, sides)
    find_failures(&findings, side);
  FOR_EACH (problem, sides.items[0]->run->problems)
    FOR_EACH (at, problem->main_suite)
      follow_case(&findings, sides, at);
  write_paragraph(document, STRONG, answer_of(&findings));
  FOR_EACH (sentence, findings.failures)
    write_item(document, in_tone(BAD, sentence));
  for (size_t i = 0; i < findings.changes.count && i < MOST_CHANGES; i++)
    write_item(document, findings.changes.items[i]);
  if (findings.changes.count > MOST_CHANGES)
    write_item(document, text("And %zu more.", findings.changes.count - MOST_CHANGES));
}
