// What has changed since the revision, for the terminal, comparison.md and the page.
#include "bench/report/changes/changes.h"

#include "bench/base/files.h"
#include "bench/run/judge.h"

// The worst comes first.
enum standing { FAILS, WORSE, IN_DOUBT, CHANGED, TIED, UNCHANGED };

static enum standing standing_of(const struct comparison *comparison) {
  if (has_failed(comparison->subject))
    return FAILS;
  if (comparison->verdict == SLOWER)
    return WORSE;
  if (comparison->verdict == NOT_COMPARED || comparison->verdict == UNDECIDED ||
      comparison->gate == GATE_UNDECIDED || lacks_mean(comparison))
    return IN_DOUBT;
  if (comparison->verdict == SAME_CODE)
    return UNCHANGED;
  return comparison->verdict == THE_SAME ? TIED : CHANGED;
}

static bool is_worse(const struct comparison *one, const struct comparison *other) {
  if (standing_of(one) != standing_of(other))
    return standing_of(one) < standing_of(other);
  return standing_of(one) == WORSE && loss_of(one) > loss_of(other);
}

// An insertion sort keeps equals in the catalog's order.
struct comparisons changes_in(const struct run *run) {
  const struct comparisons changes = changes_since_revision(run);
  for (size_t i = 1; i < changes.count; i++) {
    struct comparison *change = changes.items[i];
    size_t place = i;
    for (; place > 0 && is_worse(change, changes.items[place - 1]); place--)
      changes.items[place] = changes.items[place - 1];
    changes.items[place] = change;
  }
  return changes;
}

static const char *full_name(const struct row *row) {
  const struct problem_entry *problem = row->at->problem;
  return problem->run->problems.count > 1 ? text("%s %s", problem->name, row_link(row))
                                          : row_link(row);
}

static const char *change_cell(const struct comparison *comparison) {
  const enum tone tone = has_failed(comparison->subject) ? BAD : tone_of(comparison->verdict);
  return in_tone(tone, text("%s%s%s", change_of(comparison),
                            lacks_mean(comparison) ? "; the mean was not measured" : "",
                            comparison->gate == GATE_UNDECIDED ? "; the gate is undecided" : ""));
}

// Ties in every family take one line, with the range of their estimates.
static const char *ties_cell(struct comparisons ties) {
  double least = HUGE_VAL, most = 0;
  FOR_EACH (tie, ties) {
    least = fmin(least, tie->usual.speedup.median);
    most = fmax(most, tie->usual.speedup.median);
  }
  return text("a tie: from %s to %s", change_phrase(least), change_phrase(most));
}

// A small case gets a row only where it tells more than its family's usual case.
static bool is_worth_a_row(const struct comparison *change) {
  const struct row *row = change->subject;
  const struct bench_case *usual = main_case_of(row->at);
  if (row->at->suite != SMALL_SUITE || !usual || !change->baseline)
    return true;
  const struct comparison there = comparison_of(
      own_row_of(usual, row->strategy), row_of(usual, row->strategy, change->baseline->build));
  return standing_of(change) != TIED &&
         (change->verdict != there.verdict || change->gate != there.gate);
}

static struct comparisons changes_of(const struct strategy_entry *strategy,
                                     struct comparisons all) {
  struct comparisons changes = {0};
  FOR_EACH (change, all)
    if (change->subject->strategy == strategy)
      APPEND(changes, change);
  return changes;
}

// `changes` are of one strategy, the worst first.
static void add_strategy(struct table *table, struct comparisons changes) {
  const struct comparison *worst = changes.items[0];
  const struct row *row = worst->subject;
  bool is_one_outcome = !worst->baseline || has_failed(row) || worst->other_inputs;
  FOR_EACH (change, changes)
    is_one_outcome &= change->subject->status == row->status &&
                      change->other_inputs == worst->other_inputs &&
                      !change->baseline == !worst->baseline;
  if (changes.count > 1 && (is_one_outcome || standing_of(worst) == TIED)) {
    add_cells(table, WORDS(full_name(row), text("all %zu", changes.count),
                           is_one_outcome ? change_cell(worst) : ties_cell(changes)));
    return;
  }
  FOR_EACH (change, changes)
    if (change == worst || is_worth_a_row(change))
      add_cells(table, WORDS(change == worst ? full_name(row) : "", case_name(change->subject->at),
                             change_cell(change)));
}

static void write_changed(struct document *document, struct table *table) {
  // With the lines around them, these keep a note to about 40.
  const size_t most_in_note = 20;
  const size_t rows = table->rows.count;
  if (document->destination == NOTE && rows > most_in_note)
    table->rows.count = most_in_note;
  open_block(document, "changes", NULL);
  write_table(document, table);
  close_block(document);
  if (table->rows.count < rows)
    write_paragraph(document, PLAIN,
                    text("%zu more rows are in summary.csv.", rows - table->rows.count));
}

static void write_unchanged(struct document *document, struct words names) {
  const size_t most_named = 3; // on one line of a terminal
  const bool is_counted = document->destination == TERMINAL && names.count > most_named;
  if (names.count > 0)
    write_paragraph(document, PLAIN,
                    text("The same machine code: %s.",
                         is_counted ? text("%zu strategies", names.count) : list_phrase(names)));
}

static void write_worst_inputs(struct document *document, struct comparisons worst) {
  const size_t most_in_note = 3;
  if (document->destination == NOTE && worst.count > most_in_note)
    worst.count = most_in_note;
  FOR_EACH (change, worst) {
    // A page may be read on any machine.
    const struct worst_input input = worst_input_of(change, self_as_typed());
    write_paragraph(document, PLAIN, input.sentence);
    write_code(document, input.command);
  }
}

void write_changes(struct document *document, const struct run *run) {
  struct table *table = new_table(NULL, WORDS("strategy", "family", "now"));
  table->first_of_words = 1;
  table->keeps_columns = true;
  struct words unchanged = {0}, heaps = {0};
  struct comparisons worst = {0}; // of each strategy that is slower
  const struct comparisons all = changes_in(run);
  FOR_EACH (change, all) {
    const struct comparisons changes = changes_of(change->subject->strategy, all);
    if (changes.count == 0 || change != changes.items[0])
      continue;
    if (heap_change_in(changes))
      add_word(&heaps, heap_change_in(changes));
    if (standing_of(change) == WORSE)
      APPEND(worst, change);
    if (standing_of(change) == UNCHANGED)
      add_word(&unchanged, row_link(change->subject));
    else
      add_strategy(table, changes);
  }
  write_changed(document, table);
  write_unchanged(document, unchanged);
  FOR_EACH (sentence, heaps)
    write_paragraph(document, PLAIN, sentence);
  write_worst_inputs(document, worst);
  open_block(document, "pair", NULL);
  FOR_EACH (problem, run->problems)
    show_plot(document, problem, "builds", "");
  close_block(document);
}

void write_count_changes(struct document *document, const struct run *run) {
  const struct comparisons all = comparisons_of_kind(run, VERSIONS);
  FOR_EACH (comparison, all)
    if (comparison->verdict != SAME_CODE)
      write_changed_functions(document, comparison);
}

struct words describe_slowdowns(const struct run *run) {
  const struct comparisons all = changes_in(run);
  struct words sentences = {0};
  FOR_EACH (comparison, all) {
    if (comparison->gate != GATE_FAILED || comparison->verdict != SLOWER)
      continue;
    const struct row *row = comparison->subject;
    const struct worst_input input = worst_input_of(comparison, self_as_typed());
    add_word(&sentences,
             as_plain(text("%s is slower than at %s in %s on %s: %s.%s", row->strategy->name,
                           comparison->baseline->build->name, row->at->problem->name,
                           case_name(row->at), change_of(comparison),
                           input.command ? text(" %s %s", input.sentence, input.command) : "")));
  }
  return sentences;
}
