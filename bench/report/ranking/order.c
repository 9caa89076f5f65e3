// Whether the first family's ranking holds on the others. Only clear differences count.
#include "bench/report/ranking/ranking.h"

static bool beats(const struct bench_case *at, const struct strategy_entry *winner,
                  const struct strategy_entry *loser) {
  const struct comparison pair = comparison_of(own_row_of(at, winner), own_row_of(at, loser));
  return finding_with_bounds(&pair).verdict == FASTER;
}

// "cut-waves overtakes run-lengths and local-waves", for each strategy that does.
static struct words overtakings_in(const struct bench_case *at) {
  const struct problem_entry *problem = at->problem;
  struct words phrases = {0};
  FOR_EACH (winner, problem->strategies) {
    struct words losers = {0};
    FOR_EACH (loser, problem->strategies)
      if (beats(at, winner, loser) && beats(problem->main_suite.items[0], loser, winner))
        add_word(&losers, loser->name);
    if (losers.count > 0)
      add_word(&phrases, text("%s overtakes %s", winner->name, list_phrase(losers)));
  }
  return phrases;
}

static const char *fate_of(const struct row *leader) {
  const struct problem_entry *problem = leader->at->problem;
  struct words defeats = {0};
  FOR_EACH (at, problem->main_suite) {
    struct words rivals = {0};
    FOR_EACH (rival, problem->strategies)
      if (beats(at, rival, leader->strategy))
        add_word(&rivals, rival->name);
    const struct row *row = own_row_of(at, leader->strategy);
    if (rivals.count > 0)
      add_word(&defeats, text("loses to %s on %s", list_phrase(rivals), at->family->name));
    else if (!row || row->status != OK)
      add_word(&defeats, text("has no time on %s", at->family->name));
  }
  if (defeats.count > 0)
    return text("%s %s.", leader->strategy->name, joined_by(defeats, "; it "));
  return text("Nothing clearly beats %s on the %zu families.", leader->strategy->name,
              problem->main_suite.count);
}

void write_order(struct document *document, const struct problem_entry *problem) {
  if (problem->main_suite.count < 2)
    return;
  const struct rows ranking = ranking_of(problem->main_suite.items[0]);
  if (ranking.count == 0 || problem->strategies.count < 2 || isnan(ranking.items[0]->time.low))
    return;
  struct words families = {0}, details = {0};
  FOR_EACH (at, problem->main_suite) {
    const struct words phrases = overtakings_in(at);
    if (phrases.count == 0)
      continue;
    add_word(&families, family_link(at));
    add_word(&details, text("On %s, %s.", at->family->name, joined_by(phrases, "; ")));
  }
  const char *changes =
      families.count > 0 ? text(" The order changes on %s.", list_phrase(families)) : "";
  const char *sentences = text("%s%s", fate_of(ranking.items[0]), changes);
  if (!is_full(document)) {
    write_paragraph(document, PLAIN, sentences);
    return;
  }
  write_point(document, PLAIN, text("%s:", problem->name), sentences);
  FOR_EACH (detail, details)
    write_item(document, detail);
}
