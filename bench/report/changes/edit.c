// `compare` for a strategy: a line for each family, and the verdict.
#include "bench/report/changes/changes.h"

#include "bench/report/context/context.h"

// The subject against the strategy and build of `other`, on each family that has both.
static struct comparisons comparisons_with(const struct strategy_entry *subject,
                                           const struct row *other) {
  struct comparisons found = {0};
  FOR_EACH (at, other->at->problem->main_suite) {
    struct comparison *comparison = allocate_forever(1, sizeof *comparison);
    *comparison = comparison_of(own_row_of(at, subject), row_of(at, other->strategy, other->build));
    if (comparison->subject && comparison->baseline)
      APPEND(found, comparison);
  }
  return found;
}

// Adds "slower on a and b", for the families with any of these verdicts, each a bit of `verdicts`.
static void add_outcome(struct words *outcomes, struct comparisons comparisons, const char *outcome,
                        unsigned verdicts) {
  struct words families = {0};
  FOR_EACH (comparison, comparisons)
    if (verdicts >> comparison->verdict & 1)
      add_word(&families, comparison->subject->at->family->name);
  if (families.count > 1 && families.count == comparisons.count)
    add_word(outcomes, text("%s on all %zu families", outcome, families.count));
  else if (families.count > 0)
    add_word(outcomes, text("%s on %s", outcome, list_phrase(families)));
}

static const char *verdict_sentence(struct comparisons comparisons) {
  struct words outcomes = {0};
  add_outcome(&outcomes, comparisons, in_tone(GOOD, "faster"), 1U << FASTER);
  add_outcome(&outcomes, comparisons, in_tone(BAD, "slower"), 1U << SLOWER);
  add_outcome(&outcomes, comparisons, "tied",
              1U << THE_SAME | 1U << SLIGHTLY_FASTER | 1U << SLIGHTLY_SLOWER);
  add_outcome(&outcomes, comparisons, "undecided", 1U << UNDECIDED);
  add_outcome(&outcomes, comparisons, "the same machine code", 1U << SAME_CODE);
  add_outcome(&outcomes, comparisons, "not compared", 1U << NOT_COMPARED);
  return in_bold(
      text("%s is %s.", comparisons.items[0]->subject->strategy->name, joined_by(outcomes, "; ")));
}

static void write_against(struct document *document, const struct strategy_entry *subject,
                          const struct row *other) {
  const struct problem_entry *problem = other->at->problem;
  const struct comparisons comparisons = comparisons_with(subject, other);
  if (comparisons.count == 0)
    return;
  const bool is_version = other->build->kind != OWN_BUILD;
  const char *name =
      is_version ? build_phrase(other->at->problem->run, other->build) : other->strategy->name;
  const char *detail = is_version ? other->build->description : NULL;
  write_heading(document, 2,
                text("%s: %s against %s%s", problem->name, marked_name(problem, subject), name,
                     detail ? text(" (%s)", detail) : ""),
                NULL);
  struct table *table = new_table(
      NULL, WORDS("family", is_version ? "before" : name, is_version ? "now" : subject->name,
                  text("change (%.3g%%)", 100 * (1 - comparisons.items[0]->usual.risk))));
  table->first_of_words = 3;
  FOR_EACH (comparison, comparisons)
    add_cells(table, WORDS(comparison->subject->at->family->name, time_phrase(comparison->baseline),
                           time_phrase(comparison->subject),
                           in_tone(tone_of(comparison->verdict), change_of(comparison))));
  write_table(document, table);
  write_paragraph(document, STRONG, verdict_sentence(comparisons));
  FOR_EACH (comparison, comparisons) {
    write_note_on_direction(document, comparison);
    write_changed_functions(document, comparison);
    write_changed_lines(document, comparison);
  }
}

static void write_if_sampled(struct document *document, const struct problem_entry *problem) {
  const struct row *fewest = NULL;
  FOR_EACH (at, problem->main_suite)
    FOR_EACH (row, at->rows)
      if (row->timed_inputs < at->pool && (!fewest || row->timed_inputs < fewest->timed_inputs))
        fewest = row;
  if (fewest)
    write_paragraph(document, PLAIN,
                    text("Only a sample of the inputs was timed: as few as %s of %s, on %s.",
                         whole_phrase(fewest->timed_inputs), whole_phrase(fewest->at->pool),
                         fewest->at->family->name));
}

void print_comparison(const struct run *run, const struct strategy_entry *subject) {
  const struct problem_entry *problem = run->problems.items[0];
  struct document *document = new_document(TERMINAL);
  FOR_EACH (row, problem->main_suite.items[0]->rows)
    if (row->build->kind == OWN_BUILD ? row->strategy != subject : row->strategy == subject)
      write_against(document, subject, row);
  write_gap(document);
  write_marks(document, problem);
  write_if_sampled(document, problem);
  write_notes_and_warnings(document, run);
  write_paragraph(document, MUTED,
                  text("A tie is under %g%%. %s", 100 * run->margin, conditions_of(run)));
  print_document(document);
}
