// What each strategy's idea buys, and on which families that is otherwise.
#include "bench/report/ranking/ranking.h"

static struct row *winner_of(const struct bench_case *at) {
  const struct rows ranking = ranking_of(at);
  return ranking.count ? ranking.items[0] : NULL;
}

// Adds a sentence for each outcome in this case that is not as in the first.
static void add_differences(struct words *sentences, const struct bench_case *at,
                            const struct bench_case *lead) {
  struct row *winner = winner_of(at);
  const struct row *usual_winner = winner_of(lead);
  const struct comparison upset =
      comparison_of(winner, usual_winner ? own_row_of(at, usual_winner->strategy) : NULL);
  if (upset.verdict == FASTER)
    add_word(sentences, text("On %s, %s ranks %s: it is %s", family_link(at), row_link(winner),
                             rank_phrase(winner), versus_sentence(&upset)));
  FOR_EACH (strategy, at->problem->strategies) {
    struct row *here = own_row_of(at, strategy), *there = own_row_of(lead, strategy);
    if (!here || !there)
      continue;
    const struct comparison step = step_of(here);
    if (verdicts_differ(step.verdict, step_of(there).verdict))
      add_word(sentences,
               text("On %s, %s is %s", family_link(at), row_link(here), versus_sentence(&step)));
  }
}

void write_families_compared(struct document *document, const struct problem_entry *problem) {
  const struct cases suite = problem->main_suite;
  if (suite.count == 0 || problem->strategies.count < 2)
    return;
  const struct bench_case *lead = suite.items[0];
  struct words sentences = {0};
  for (size_t i = 1; i < suite.count; i++)
    add_differences(&sentences, suite.items[i], lead);

  write_heading(document, 3, "Which is fastest, on each family", "Ranking");
  open_block(document, "pair", NULL);
  show_plot(document, problem, "heatmap", "", id_of(problem, "figures", ""));
  open_block(document, NULL, NULL);
  if (sentences.count > 0)
    write_paragraph(document, PLAIN,
                    text("Where the outcome differs from that on %s:", family_link(lead)));
  else if (suite.count > 1)
    write_paragraph(
        document, PLAIN,
        text("No family clearly has another winner than %s, or turns a gain into a loss.",
             family_link(lead)));
  FOR_EACH (sentence, sentences)
    write_item(document, sentence, NULL);
  close_block(document);
  close_block(document);
}

static const char *step_sentence(const struct bench_case *lead,
                                 const struct strategy_entry *strategy) {
  struct row *row = own_row_of(lead, strategy);
  if (!row || row->status != OK)
    return text("It has no time on %s: %s.", family_link(lead), in_bold(time_phrase(row)));
  const struct comparison step = step_of(row);
  const char *sentence =
      step.verdict == NOT_COMPARED
          ? text("On %s it takes %s.", family_link(lead), in_bold(time_phrase(row)))
          : text("On %s it is %s", family_link(lead), versus_sentence(&step));
  const struct comparison tuning =
      comparison_of(row, own_row_of(lead, untuned_version_of(lead->problem, strategy)));
  if (tuning.baseline == step.baseline || tuning.verdict == NOT_COMPARED)
    return sentence;
  return text("%s The plain strategy with its idea is %s, and tuned it is %s", sentence,
              row_link(tuning.baseline), versus_sentence(&tuning));
}

static void write_card(struct document *document, const struct problem_entry *problem,
                       const struct strategy_entry *strategy) {
  open_block(document, "card", id_of(problem, "strategy", strategy->name));
  write_heading(document, 5,
                text("%s%s", marked_name(problem, strategy), strategy->tuned ? " (tuned)" : ""),
                NULL);
  write_paragraph(document, PLAIN, strategy->description);
  if (problem->main_suite.count > 0)
    write_paragraph(document, PLAIN, step_sentence(problem->main_suite.items[0], strategy));
  open_block(document, "counts", NULL);
  write_paragraph(document, PLAIN, counts_sentence(problem, strategy));
  close_block(document);
  open_block(document, "path", NULL);
  write_paragraph(document, PLAIN,
                  source_named(problem->run, strategy->source)
                      ? linked_to(id_of(problem, "source", strategy->name), strategy->source)
                      : strategy->source);
  close_block(document);
  close_block(document);
}

// The strategies that build on `base`, side by side; for NULL, those that have none in this run.
static void write_cards(struct document *document, const struct problem_entry *problem,
                        const struct strategy_entry *base) {
  LIST(const struct strategy_entry *) group = {0};
  FOR_EACH (strategy, problem->strategies)
    if (strategy_named(problem, strategy->builds_on) == base)
      APPEND(group, strategy);
  if (group.count == 0)
    return;
  open_block(document, "group", NULL);
  write_heading(document, 4,
                base ? text("Built on %s", strategy_link(problem, base)) : "To start with", NULL);
  open_block(document, "cards", NULL);
  FOR_EACH (strategy, group)
    write_card(document, problem, strategy);
  close_block(document);
  close_block(document);
}

void write_ideas(struct document *document, const struct problem_entry *problem) {
  write_heading(document, 3, "What each idea buys", "Ideas");
  write_paragraph(document, MUTED,
                  "A step is a strategy set against the one that it builds on. Brackets hold 95% "
                  "confidence intervals.");
  write_cards(document, problem, NULL);
  FOR_EACH (strategy, problem->strategies)
    write_cards(document, problem, strategy);
  open_block(document, "pair", NULL);
  show_plot(document, problem, "ideas", "", id_of(problem, "steps", ""));
  show_plot(document, problem, "tuned", "", id_of(problem, "steps", ""));
  close_block(document);
}
