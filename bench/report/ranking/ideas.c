// What each strategy's idea buys.
#include "bench/report/ranking/ranking.h"

static const char *step_sentence(const struct bench_case *lead,
                                 const struct strategy_entry *strategy) {
  struct row *row = own_row_of(lead, strategy);
  if (row && has_failed(row))
    return text("It has no times, since it failed: %s.", time_cell(row));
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
  write_heading(document, 4,
                text("%s%s", marked_name(problem, strategy), strategy->tuned ? " (tuned)" : ""),
                NULL);
  write_paragraph(document, PLAIN, strategy->description);
  if (problem->main_suite.count > 0)
    write_paragraph(document, PLAIN, step_sentence(problem->main_suite.items[0], strategy));
  const struct comparison *loss = worst_loss_of(problem, strategy);
  if (loss)
    write_paragraph(document, BAD, text("It is %s.", loss_phrase(loss)));
  write_paragraph(document, PLAIN, counts_sentence(problem, strategy));
  write_paragraph(document, MUTED,
                  source_named(problem->run, strategy->source)
                      ? linked_to(id_of(problem, "source", strategy->source), strategy->source)
                      : strategy->source);
  close_block(document);
}

void write_ideas(struct document *document, const struct problem_entry *problem) {
  write_heading(document, 3, "What each idea buys", "Ideas");
  open_block(document, "cards", NULL);
  FOR_EACH (strategy, problem->strategies)
    write_card(document, problem, strategy);
  close_block(document);
  open_block(document, "pair", NULL);
  show_plot(document, problem, "ideas", "");
  show_plot(document, problem, "tuned", "");
  close_block(document);
}
