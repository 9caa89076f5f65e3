// A problem's answer: one short table, and a sentence.
#include "bench/report/ranking/ranking.h"

#include "bench/report/context/context.h"

// `where` follows the claim, and is "" if the table just above says it.
static const char *headline(const struct bench_case *lead, const char *where) {
  const struct rows ranking = ranking_of(lead);
  if (ranking.count == 0)
    return "No strategy has a time.";
  struct row *fastest = ranking.items[0];
  if (ranking.count == 1)
    return text("Only %s has a time: %s.", row_link(fastest), time_phrase(fastest));

  struct words leaders = {0};
  FOR_EACH (row, ranking)
    if (row->rank == fastest->rank)
      add_word(&leaders, row_link(row));
  const struct comparison over_next = comparison_of(fastest, ranking.items[1]);
  const struct comparison over_plainest = comparison_of(fastest, plainest_in(lead));
  const bool has_gained = over_plainest.verdict == FASTER;
  if (leaders.count <= 1)
    return text("%s%s: %s", in_bold(text("%s is the fastest", row_link(fastest))), where,
                versus_sentence(has_gained ? &over_plainest : &over_next));
  return text("%s%s. %s is %s%s", in_bold(text("%s share the first rank", list_phrase(leaders))),
              where, row_link(fastest),
              has_gained ? text("%s It is ", versus_sentence(&over_plainest)) : "",
              versus_sentence(&over_next));
}

static void add_strategy(struct table *table, struct row *row) {
  struct row *plainest = plainest_in(row->at);
  const struct estimate total = comparison_of(row, plainest).usual.speedup;
  const char *speedup = row == plainest ? "1×" : "";
  if (!isnan(total.median))
    speedup = text("%s%s", ratio_phrase(total), in_small(ratio_interval(total)));
  const char *loss = loss_phrase(worst_loss_of(row->at->problem, row->strategy));
  add_cells(table, WORDS(in_tone(row->rank == 1 ? GOOD : PLAIN, row_link(row)), time_cell(row),
                         rate_phrase(row), speedup,
                         loss[0] ? in_tone(BAD, loss) : in_tone(MUTED, remark_on(row))));
}

static void write_short_table(struct document *document, const struct bench_case *lead,
                              const char *caption) {
  struct table *table =
      new_table(caption, WORDS("strategy", "time", rate_unit(lead), "speed-up (95%)", ""));
  table->first_of_words = 3;
  table->keeps_columns = true;
  const struct rows rows = slowest_first(lead);
  FOR_EACH (row, rows)
    add_strategy(table, row);
  write_table(document, table);
  struct words failed = {0};
  FOR_EACH (row, lead->rows)
    if (row->build->kind == OWN_BUILD && has_failed(row))
      add_word(&failed, text("%s (%s)", row_link(row), time_cell(row)));
  if (failed.count > 0)
    write_paragraph(document, PLAIN, text("Not ranked: %s.", list_phrase(failed)));
  write_notes_on_direction(document, lead);
}

// "; 24 to 58 rounds"
static const char *rounds_in(const struct bench_case *lead) {
  double fewest = HUGE_VAL, most = 0;
  const struct rows ranking = ranking_of(lead);
  FOR_EACH (row, ranking) {
    fewest = fmin(fewest, row->rounds);
    most = fmax(most, row->rounds);
  }
  if (most == 0)
    return "";
  return text("; %s%s", fewest < most ? text("%s to ", whole_phrase(fewest)) : "",
              plural_phrase(most, "round"));
}

void write_answer(struct document *document, const struct problem_entry *problem) {
  if (problem->main_suite.count == 0) {
    write_heading(document, 2, problem->name, NULL);
    write_paragraph(document, PLAIN, "This run has only sweeps.");
    return;
  }
  const struct bench_case *lead = problem->main_suite.items[0];
  const char *where = text(" on %s inputs", family_link(lead));
  const char *what =
      text("%s: one %s%s, at %s", problem->name, problem->run->whole_process ? "process" : "solve",
           where, case_shape(lead));
  if (is_full(document)) {
    write_heading(document, 2, problem->name, NULL);
    write_paragraph(document, MUTED, problem->description);
    write_paragraph(document, STRONG, headline(lead, where));
    write_short_table(document, lead,
                      text("%s%s on %s", what, rounds_in(lead), machine_phrase(problem->run)));
  } else {
    const bool is_unoptimised = own_build(problem->run)->unoptimised;
    write_heading(document, 2, text("%s%s", what, is_unoptimised ? " (unoptimised)" : ""), NULL);
    write_short_table(document, lead, NULL);
    write_paragraph(document, STRONG, headline(lead, ""));
    write_order(document, problem);
  }
  write_marks(document, problem);
}
