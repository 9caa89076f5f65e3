// `compare` for an edit: each strategy that changed, with a line for each family and one verdict.
#include "bench/report/changes/changes.h"

#include "bench/report/context/context.h"
#include "bench/run/judge.h"

static const char *families_with(struct comparisons comparisons, enum verdict verdict) {
  struct words families = {0};
  FOR_EACH (comparison, comparisons)
    if (comparison->verdict == verdict)
      add_word(&families, comparison->subject->at->family->name);
  return families.count > 0 ? list_phrase(families) : NULL;
}

// What is no clear difference is told by the most that it can be.
static const char *overall_phrase(const struct finding *overall) {
  const double most = fmax(overall->speedup.high, 1 / overall->speedup.low) - 1;
  if (overall->verdict != UNDECIDED || isnan(most))
    return finding_cell(overall);
  return text("a change of at most %.1f%% either way", ceil(1000 * most) / 10);
}

// The figure over the families that could be compared, and those that go against it.
static void write_overall(struct document *document, struct comparisons comparisons) {
  struct comparisons timed = {0};
  FOR_EACH (comparison, comparisons)
    if (comparison->usual.verdict != NOT_COMPARED)
      APPEND(timed, comparison);
  if (timed.count < 2)
    return;
  bool has_hidden_loss = false;
  FOR_EACH (comparison, comparisons)
    has_hidden_loss |=
        leading_finding(comparison) == &comparison->mean && mean_tells_more(comparison);
  const char *slower = families_with(comparisons, SLOWER);
  const char *faster = families_with(comparisons, FASTER);
  const struct finding overall = overall_finding(timed);
  struct words sentences = {0};
  if (slower && (has_hidden_loss || overall.verdict != SLOWER))
    add_word(&sentences, text("It is %s on %s.", in_tone(BAD, "slower"), slower));
  add_word(&sentences,
           text("Overall%s%s: %s.",
                timed.count < comparisons.count ? text(", on %zu families", timed.count) : "",
                has_hidden_loss ? ", on the usual inputs" : "", overall_phrase(&overall)));
  if (faster && overall.verdict != FASTER)
    add_word(&sentences, text("It is %s on %s.", in_tone(GOOD, "faster"), faster));
  write_paragraph(document, STRONG, in_bold(joined_by(sentences, " ")));
}

static void write_where_the_mean_is_unknown(struct document *document,
                                            struct comparisons comparisons) {
  struct words families = {0};
  FOR_EACH (comparison, comparisons)
    if (lacks_mean(comparison))
      add_word(&families, comparison->subject->at->family->name);
  if (families.count > 0)
    write_paragraph(
        document, DOUBTFUL,
        text("There was no time to solve every input of %s, so a loss on a few of them "
             "would go unseen. One --family gets more time, and `run --against` the most.",
             list_phrase(families)));
}

static const char *baseline_name(const struct comparison *comparison) {
  const struct build *build = comparison->baseline->build;
  if (build->kind == OWN_BUILD)
    return comparison->baseline->strategy->name;
  return text("%s%s", build->name, build->description ? text(" (%s)", build->description) : "");
}

static void write_edit(struct document *document, const struct comparison *edit) {
  const struct comparisons comparisons = on_every_family(edit);
  const struct problem_entry *problem = edit->subject->at->problem;
  const struct strategy_entry *subject = edit->subject->strategy;
  const bool is_version = edit->kind == VERSIONS;
  write_heading(
      document, 2,
      text("%s: %s against %s", problem->name, marked_name(problem, subject), baseline_name(edit)),
      NULL);
  struct table *table =
      new_table(NULL, WORDS("family", is_version ? "before" : baseline_name(edit),
                            is_version ? "now" : subject->name,
                            text("change (%.3g%%)", 100 * (1 - edit->usual.risk))));
  table->first_of_words = 3;
  FOR_EACH (comparison, comparisons)
    add_cells(table, WORDS(comparison->subject->at->family->name, time_phrase(comparison->baseline),
                           time_phrase(comparison->subject),
                           in_tone(tone_of(comparison->verdict), change_of(comparison))));
  write_table(document, table);
  write_overall(document, comparisons);
  write_paragraph(document, PLAIN, heap_change_in(comparisons));
  write_where_the_mean_is_unknown(document, comparisons);
  FOR_EACH (comparison, comparisons) {
    if (comparison->verdict == NOT_COMPARED)
      continue;
    write_note_on_direction(document, comparison);
    write_changed_functions(document, comparison);
    write_changed_lines(document, comparison);
  }
}

static void write_times(struct document *document, const struct problem_entry *problem,
                        const struct comparisons *edits) {
  struct table *table = new_table(NULL, WORDS("family"));
  FOR_EACH (at, problem->main_suite)
    add_cells(table, WORDS(at->family->name));
  FOR_EACH (edit, *edits) {
    if (edit->baseline)
      continue;
    add_word(&table->header, marked_name(problem, edit->subject->strategy));
    for (size_t i = 0; i < problem->main_suite.count; i++)
      add_word(table->rows.items[i],
               time_phrase(own_row_of(problem->main_suite.items[i], edit->subject->strategy)));
  }
  if (table->header.count == 1)
    return;
  write_heading(
      document, 2,
      text("%s: one solve at %s", problem->name, case_shape(problem->main_suite.items[0])), NULL);
  write_table(document, table);
}

void print_comparison(const struct run *run, struct words remarks, struct comparisons edits) {
  const struct problem_entry *problem = run->problems.items[0];
  struct document *document = new_document(TERMINAL);
  FOR_EACH (sentence, remarks)
    write_paragraph(document, STRONG, sentence);
  FOR_EACH (edit, edits)
    if (edit->baseline)
      write_edit(document, edit);
  write_times(document, problem, &edits);
  write_gap(document);
  write_marks(document, problem);
  write_notes_and_warnings(document, run);
  write_paragraph(document, MUTED,
                  text("A tie is under %g%%. %s", 100 * run->margin, conditions_of(run)));
  print_document(document);
}
