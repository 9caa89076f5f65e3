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

// The least and the most of the same speed-up, over the families.
static const char *range_cell(const struct comparison *gain) {
  const struct cases suite = gain->subject->at->problem->main_suite;
  double least = HUGE_VAL, most = 0;
  size_t compared = 0;
  FOR_EACH (at, suite) {
    const struct comparison here = comparison_of(own_row_of(at, gain->subject->strategy),
                                                 own_row_of(at, gain->baseline->strategy));
    if (here.verdict == NOT_COMPARED)
      continue;
    compared++;
    least = fmin(least, here.usual.speedup.median);
    most = fmax(most, here.usual.speedup.median);
  }
  if (suite.count == 1 || compared == 0)
    return "";
  return text("%s× to %s×%s", two_digits(least), two_digits(most),
              in_small(compared < suite.count ? text("(on %zu)", compared) : ""));
}

static void add_strategy(struct table *table, struct row *row) {
  const struct comparison gain = gain_of(row);
  const char *name = in_tone(row->rank == 1 ? GOOD : PLAIN, row_link(row));
  if (gain.baseline)
    add_cells(table, WORDS(name, time_phrase(row), rate_phrase(row), speedup_cell(&gain),
                           row_link(gain.baseline), range_cell(&gain)));
  else
    add_cells(table, WORDS(name, time_phrase(row), rate_phrase(row)));
}

// The slowest comes first, so that the table reads as the steps to the fastest.
static void write_short_table(struct document *document, const struct bench_case *lead,
                              const char *caption) {
  const struct problem_entry *problem = lead->problem;
  struct table *table =
      new_table(caption, WORDS("strategy", family_link(lead), rate_unit(lead), "speed-up (95%)",
                               "over", text("on %zu families", problem->main_suite.count)));
  table->first_of_words = 3;
  table->keeps_columns = true;
  const struct rows ranking = ranking_of(lead);
  for (size_t i = ranking.count; i > 0; i--)
    add_strategy(table, ranking.items[i - 1]);
  FOR_EACH (row, lead->rows)
    if (row->build->kind == OWN_BUILD && row->status != OK)
      add_cells(table, WORDS(row_link(row), time_cell(row)));
  write_table(document, table);
  write_notes_on_direction(document, lead);
}

void write_answer(struct document *document, const struct problem_entry *problem) {
  if (problem->main_suite.count == 0) {
    write_heading(document, 2, problem->name, NULL);
    write_paragraph(document, PLAIN, "This run has only sweeps.");
    return;
  }
  const struct bench_case *lead = problem->main_suite.items[0];
  const char *what = text("%s: one %s at %s", problem->name,
                          problem->run->whole_process ? "process" : "solve", case_shape(lead));
  if (is_full(document)) {
    write_heading(document, 2, problem->name, NULL);
    write_paragraph(document, MUTED, problem->description);
    write_paragraph(document, STRONG, headline(lead, text(" on %s inputs", family_link(lead))));
    write_short_table(document, lead, text("%s, on %s", what, machine_phrase(problem->run)));
  } else {
    const bool is_unoptimised = own_build(problem->run)->unoptimised;
    write_heading(document, 2, text("%s%s", what, is_unoptimised ? " (unoptimised)" : ""), NULL);
    write_short_table(document, lead, NULL);
    write_paragraph(document, STRONG, headline(lead, ""));
  }
  write_marks(document, problem);
}
