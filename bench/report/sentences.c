// Words the findings.
#include "bench/report/sentences.h"

const char *headline_sentence(const struct saved_problem *problem) {
  const struct ranking ranking = problem->lead ? ranking_of(problem->lead) : (struct ranking){0};
  if (ranking.count == 0)
    return problem->lead ? "No strategy has a time." : "This run has only sweeps.";
  const struct result *fastest = ranking.results[0];
  const char *name = strategy_link(fastest->strategy);
  const char *family = family_link(problem->lead->family);
  if (ranking.count == 1)
    return text("%s was timed alone, and takes %s on %s inputs.", name, time_phrase(fastest),
                family);

  struct words leaders = {0};
  for (size_t i = 0; i < ranking.count; i++)
    if (ranking.results[i]->rank == fastest->rank)
      add_word(&leaders, strategy_link(ranking.results[i]->strategy));
  const struct result *plainest = plainest_in(problem->lead);
  const struct comparison gain = compare_results(fastest, plainest);
  const char *over_plainest = plainest != fastest && gain.verdict == FASTER
                                  ? text("%s, the plainest", versus_phrase(gain))
                                  : NULL;
  if (leaders.count == 1)
    return text("%s on %s inputs: %s.", in_bold(text("%s is the fastest", name)), family,
                over_plainest ? over_plainest
                              : versus_phrase(compare_results(fastest, ranking.results[1])));
  return text("%s on %s inputs: %s is %s%s.",
              in_bold(text("%s share the first rank", list_phrase(leaders))), family, name,
              versus_phrase(compare_results(fastest, ranking.results[1])),
              over_plainest ? text(", and %s", over_plainest) : "");
}

const char *step_sentence(const struct saved_problem *problem,
                          const struct saved_strategy *strategy) {
  if (!problem->lead)
    return "";
  const struct comparison step = compare_strategies(problem->lead, strategy, strategy->base);
  const char *family = family_link(problem->lead->family);
  if (step.subject->status != TIMED)
    return text("It has no time on %s: %s.", family, in_bold(status_phrase(step.subject)));
  if (step.verdict == NOT_COMPARED)
    return text("On %s it takes %s.", family, in_bold(time_phrase(step.subject)));
  return text("On %s it is %s.", family, versus_phrase(step));
}

// "7.6× fewer instructions"
static const char *count_difference(const struct result *subject, const struct result *baseline,
                                    enum count_kind kind) {
  static const char *const nouns[COUNT_KINDS] = {"instructions", "mispredicted branches",
                                                 "cache misses"};
  const double own = count_in(subject, kind);
  const double other = count_in(baseline, kind);
  const double factor = fmax(own, other) / fmin(own, other);
  const char *direction = own < other ? "fewer" : "more";
  if (factor < 1.05)
    return text("about as many %s", nouns[kind]);
  if (factor >= 1000) // one count is next to nothing, so the factor is mostly chance
    return text("far %s %s (%s against %s)", direction, nouns[kind], count_phrase(own),
                count_phrase(other));
  return text("%.*f× %s %s", factor < 9.95 ? 1 : 0, factor, direction, nouns[kind]);
}

static double allocator_share(const struct result *result) {
  return result->allocator_instructions / result->instructions;
}

const char *counts_sentence(const struct saved_problem *problem,
                            const struct saved_strategy *strategy) {
  const double notable_share = 0.2;
  const struct result *own = first_counted(problem, strategy);
  if (!own)
    return "";
  const char *family = family_link(own->at->family);
  const struct result *base = strategy->base ? result_of(own->at, strategy->base, NULL) : NULL;
  if (!base || !(base->instructions > 0))
    return text("On %s it runs %s instructions%s.", family, count_phrase(own->instructions),
                allocator_share(own) >= notable_share
                    ? text(", %s of them in the allocator", share_phrase(allocator_share(own)))
                    : "");

  struct words differences = {0};
  for (enum count_kind kind = INSTRUCTION_COUNT; kind < COUNT_KINDS; kind++)
    if (kind == INSTRUCTION_COUNT || misses_stand_out(own, base, kind))
      add_word(&differences, count_difference(own, base, kind));
  const char *sentence = text("Compared with %s%s, %s has %s.", strategy_link(base->strategy),
                              own->at == problem->lead ? "" : text(" on %s", family),
                              marked_name(strategy), list_phrase(differences));
  if (!(fmax(allocator_share(own), allocator_share(base)) >= notable_share))
    return sentence;
  return text("%s The allocator's share of the instructions goes from %s to %s.", sentence,
              share_phrase(allocator_share(base)), share_phrase(allocator_share(own)));
}

static const char *family_change_sentence(struct change change) {
  const struct result *subject = change.after.subject;
  const char *name = strategy_link(subject->strategy);
  if (!change.of_winner)
    return text("On %s, %s is %s.", family_link(subject->at->family), name,
                versus_phrase(change.after));
  return text("On %s, %s ranks %s: it is %s.", family_link(subject->at->family), name,
              rank_phrase(subject), versus_phrase(change.after));
}

// "from 10 moves", "from 10 to 100 moves" or "at 10 moves"
static const char *extent_of(struct change change) {
  const struct saved_case *first = change.after.subject->at;
  const char *values = whole_phrase(first->swept);
  if (change.until && change.until != first)
    values = text("%s to %s", values, whole_phrase(change.until->swept));
  return text("%s %s", change.until == first ? "at" : "from", swept_phrase(first, values));
}

// So that a range that ends for lack of evidence is not taken for another crossing.
static const char *open_end_of(struct change change) {
  const enum verdict verdict = change.beyond.verdict;
  if (!change.until || (verdict != UNDECIDED && verdict != NOT_COMPARED))
    return "";
  return text(" At %s it is %s.", whole_phrase(change.beyond.subject->at->swept),
              verdict == UNDECIDED ? "undecided" : "not compared");
}

const char *change_sentence(struct change change) {
  if (change.after.subject->at->suite == IN_MAIN_SUITE)
    return family_change_sentence(change);
  const char *name = strategy_link(change.after.subject->strategy);
  const char *rival = strategy_link(change.after.baseline->strategy);
  const char *earlier = whole_phrase(change.before.subject->at->swept);
  if (change.of_winner)
    return text("%s ranks first %s; at %s, %s is faster.%s", name, in_bold(extent_of(change)),
                earlier, rival, open_end_of(change));
  const bool pays = change.after.verdict == FASTER;
  return text("%s is %s than %s %s; at %s it is %s.%s", name, pays ? "faster" : "slower", rival,
              in_bold(extent_of(change)), earlier, pays ? "slower" : "faster", open_end_of(change));
}

// A strategy's outcomes on all families, sorted by kind.
struct outcomes {
  struct words changes, undecided, reasons;
  bool same_code;
};

static struct outcomes outcomes_since(const struct saved_problem *problem,
                                      const struct saved_strategy *strategy,
                                      const struct saved_build *revision) {
  struct outcomes outcomes = {0};
  const struct series suite = problem->main_suite;
  struct words missed = {0};
  for (const struct saved_case *at = suite.cases; at < suite.cases + suite.count; at++) {
    const struct result *old = result_of(at, strategy, revision);
    const struct comparison now = compare_builds(old);
    const char *family = family_link(at->family);
    if (old->same_code) {
      outcomes.same_code = true;
    } else if (now.verdict == NOT_COMPARED) {
      add_word(&missed, text("%s on %s", why_not_compared(old), family));
      if (!words_contain(outcomes.reasons, why_not_compared(old)))
        add_word(&outcomes.reasons, why_not_compared(old));
    } else if (now.verdict == UNDECIDED) {
      add_word(&outcomes.undecided, family);
    } else if (now.verdict != THE_SAME) {
      const char *verdict = verdict_phrase(now);
      add_word(&outcomes.changes,
               text("%s on %s", is_clear(now.verdict) ? in_bold(verdict) : verdict, family));
    }
  }
  if (missed.count < suite.count || outcomes.reasons.count > 1)
    outcomes.reasons = missed;
  return outcomes;
}

static void add_group(struct words *sentences, const char *title, struct words members) {
  if (members.count)
    add_word(sentences, text("%s: %s.", title, list_phrase(members)));
}

struct words revision_sentences(const struct saved_problem *problem,
                                const struct saved_build *revision) {
  struct words sentences = {0};
  struct words undecided = {0};
  struct words not_compared = {0};
  struct words the_same = {0};
  struct words same_code = {0};
  for (size_t i = 0; i < problem->strategy_count; i++) {
    const char *name = strategy_link(&problem->strategies[i]);
    const struct outcomes found = outcomes_since(problem, &problem->strategies[i], revision);
    if (found.changes.count)
      add_word(&sentences, text("%s is now %s.", name, list_phrase(found.changes)));
    if (found.undecided.count)
      add_word(&undecided, text("%s (on %s)", name, list_phrase(found.undecided)));
    if (found.reasons.count)
      add_word(&not_compared, text("%s (%s)", name, list_phrase(found.reasons)));
    if (found.same_code)
      add_word(&same_code, name);
    else if (found.changes.count + found.undecided.count + found.reasons.count == 0)
      add_word(&the_same, name);
  }
  add_group(&sentences, in_bold("Not compared"), not_compared);
  add_group(&sentences, in_bold("Undecided"), undecided);
  add_group(&sentences, text("The same within %g%%", 100 * problem->margin), the_same);
  add_group(&sentences, "The same machine code", same_code);
  return sentences;
}
