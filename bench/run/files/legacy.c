// All that a run of format 1 needs, as releases 1.0.0 to 1.2.0 saved it. It has no comparisons.csv,
// so its comparisons are put together from summary.csv and its sentences. What it saved stands;
// only a pair that it did not save is judged, and is then held to its ranks.
#include "bench/base/files.h"
#include "bench/run/files/parts.h"
#include "bench/run/find.h"
#include "bench/run/judge.h"
#include "bench/run/phrases.h"
#include "bench/run/programs.h"

// Each exponent was fitted to the last points that its own strategy reached.
enum { FITTED_POINTS = 3 };

// Each release wrote a known key before its numbered sentences. A cut between two of those leaves
// no trace in this file, and is looked for in check_for_losses().
void check_legacy_facts(const struct loading *loading) {
  const char *version = fact(loading, "gridbench_version");
  const char *last_key = version ? "case_warnings" : "timed";
  if (version && starts_with(version, "1.0."))
    last_key = "false_alarms";
  if (version && starts_with(version, "1.1."))
    last_key = fact(loading, "warning_1") || fact(loading, "slowdown_1") ? "timed" : "not_counted";
  const char *case_warnings = fact(loading, "case_warnings");
  const bool lacks_warnings = case_warnings && strcmp(case_warnings, "0") != 0 &&
                              !fact(loading, text("warning_%s", case_warnings));

  const struct csv_table *table = loading->facts;
  const struct csv_record *last = table->records.items[table->records.count - 1];
  const bool is_sentence = strpbrk(cell_text(last, "key"), "0123456789");
  const bool ends_mid_sentence =
      !table->ends_with_line_end && is_sentence && !ends_with(cell_text(last, "value"), ".");
  if (!fact(loading, last_key) || lacks_warnings || ends_mid_sentence)
    refuse_cut_file(loading, "run.csv");
}

static bool is_listed_program(const struct run *run, const struct row *row) {
  FOR_EACH (program, run->programs)
    if (strcmp(program->name, row->strategy->name) == 0)
      return true;
  return false;
}

static double threshold_in_command(const struct run *run) {
  static const char flag[] = " --fail-slower";
  const char *command = run->repeat ? run->repeat : run->command;
  double threshold = NO_FIGURE;
  for (const char *at = strstr(command ? command : "", flag); at; at = strstr(at, flag)) {
    at += strlen(flag);
    threshold = strtod(at + strspn(at, " ='"), NULL) / 100;
  }
  return threshold;
}

static void check_for_losses(const struct loading *loading) {
  struct run *run = loading->run;
  // programs.csv came with `margin`. It always had the plainest strategy, after the user's
  // programs.
  const bool had_programs = run->programs.count > 0 || fact(loading, "margin");
  if (run->whole_process && had_programs && loading->rows.count > 0 &&
      !is_listed_program(run, loading->rows.items[0]->row))
    refuse_cut_file(loading, "programs.csv");

  const struct comparisons changes = comparisons_of_kind(run, VERSIONS);
  FOR_EACH (change, changes)
    if (run->gate == NO_GATE && change->usual.verdict == SLOWER &&
        1 / change->usual.speedup.median > 1 + threshold_in_command(run))
      refuse_cut_file(loading, "run.csv"); // it would have had a slowdown

  bool has_failure = false;
  FOR_EACH (loaded, loading->rows)
    if (has_failed(loaded->row) && loaded->row->build->kind != REVISION_BUILD)
      has_failure = true;
  // The sentences on failures came with `clock`.
  if (has_failure && run->clock && !fact(loading, "failure_1") && !run->whole_process)
    add_word(&run->damage, "run.csv is cut short: it lacks the failures that summary.csv has.");
}

// If no comparison is known to have failed the gate, these sentences alone say what did.
static void show_unmatched_slowdowns(const struct loading *loading) {
  struct run *run = loading->run;
  const struct comparisons changes = comparisons_of_kind(run, VERSIONS);
  FOR_EACH (change, changes)
    if (change->gate == GATE_FAILED)
      return;
  run->notes = joined_words(read_sentences(loading, "slowdown"), run->notes);
}

// Before there was a key for it, a slowdown stood for a failed gate.
static void complete_gate(const struct loading *loading) {
  struct run *run = loading->run;
  if (run->gate == NO_GATE && fact(loading, "slowdown_1"))
    run->gate = GATE_FAILED;
  if (run->gate != NO_GATE)
    run->gate_threshold = threshold_in_command(run);
}

static void complete_row(struct row *row) {
  if (isnan(row->rounds) && row->samples.count > 0)
    row->rounds = (double)row->samples.count;
  if (!isnan(row->mean_ns))
    row->timed_inputs = row->at->pool;
  if (!row->growth)
    row->growth = growth_phrase(
        (struct estimate){.median = row->exponent, .low = row->exponent, .high = row->exponent});
}

static void complete_exponents(const struct cases *sweep, const struct strategy_entry *strategy) {
  struct rows fitted = {0};
  FOR_EACH (at, *sweep) {
    struct row *row = own_row_of(at, strategy);
    if (row && !isnan(row->exponent))
      APPEND(fitted, row);
  }
  const size_t first = fitted.count > FITTED_POINTS ? fitted.count - FITTED_POINTS : 0;
  FOR_EACH (row, fitted) {
    row->exponent_from = (double)swept_value(fitted.items[first]->at);
    row->exponent_to = (double)swept_value(fitted.items[fitted.count - 1]->at);
  }
}

// `speedup` is the cells' figure, as a speed-up of the row that has them.
static struct finding saved_finding(struct finding_cells cells, struct estimate speedup,
                                    double margin) {
  struct finding finding = blank_comparison(RIVALS, NULL, NULL).usual;
  finding.speedup = speedup;
  finding.verdict = verdict_on(speedup, margin); // for what has no cell, such as the kind of a tie
  if (isnan(speedup.median) && cells.verdict != SAME_CODE)
    return finding;
  if (is_clear(cells.verdict) || cells.verdict == SAME_CODE)
    finding.verdict = cells.verdict;
  else if (cells.tie != NOT_COMPARED)
    finding.verdict = speedup.median > 1 ? cells.tie : opposite(cells.tie);
  else if (cells.verdict == UNDECIDED && is_clear(finding.verdict))
    finding.verdict = UNDECIDED;
  return finding;
}

// What the run said of a change: its slowdown_N, or else its part of comparison.md.
static const char *words_on(const struct loading *loading, const struct comparison *change) {
  const struct row *row = change->subject;
  const char *family = row->at->family->name;
  const char *start = text("%s is slower than at %s in %s on %s: ", row->strategy->name,
                           change->baseline->build->name, row->at->problem->name, family);
  const struct words slowdowns = read_sentences(loading, "slowdown");
  FOR_EACH (sentence, slowdowns)
    if (starts_with(sentence, start))
      return sentence;

  // - **PROBLEM STRATEGY**. On FAMILY, FAMILY: WORDS. On FAMILY: WORDS.
  const char *markdown = attachment_named(loading->run, "comparison.md");
  const char *note = replaced(markdown ? markdown : "", "\\", "");
  const char *line = strstr(note, text("- **%s %s**", row->at->problem->name, row->strategy->name));
  for (const char *part = strstr(first_line(line ? line : ""), ". On "); part;) {
    part += strlen(". On ");
    const char *next = strstr(part, ". On ");
    const char *words = text("%.*s", (int)(next ? (size_t)(next - part) : strlen(part)), part);
    const char *colon = strstr(words, ": ");
    if (colon && strstr(text(", %.*s,", (int)(colon - words), words), text(", %s,", family)))
      return words;
    part = next;
  }
  return "";
}

static double number_after(const char *words, const char *start) {
  const char *at = strstr(words, start);
  return at ? strtod(at + strlen(start), NULL) : NO_FIGURE;
}

static enum gate saved_gate(const struct run *run, const struct comparison *change,
                            double fails_gate) {
  if (run->gate == NO_GATE)
    return NO_GATE;
  if (fails_gate > 0 || has_failed(change->subject))
    return GATE_FAILED;
  if (change->verdict == NOT_COMPARED)
    return NO_GATE;
  const bool is_ruled_out = 1 / change->usual.speedup.low < 1 + run->gate_threshold;
  return run->gate != GATE_PASSED && change->verdict == UNDECIDED && !is_ruled_out ? GATE_UNDECIDED
                                                                                   : GATE_PASSED;
}

// The cells are on the revision's row, and say how that did against today's code.
static void restore_change(const struct loading *loading, struct comparison *change,
                           const struct summary_record *then) {
  const struct run *run = loading->run;
  struct finding_cells cells = then->versus;
  cells.verdict = opposite(cells.verdict);
  change->usual = saved_finding(cells, cells.figure, run->margin);

  const char *words = words_on(loading, change);
  const bool is_named = strstr(words, " is slower than at ");
  // Before there was a column for it, the sentence alone said so.
  const double fails_gate = is_named ? 1 : then->fails_gate;
  change->unfinished = strstr(words, "now too-slow") ||
                       (change->subject->status == TOO_SLOW && change->baseline->status == OK);
  if (strstr(words, "now too-slow at size ")) {
    change->unfinished_size = number_after(words, "now too-slow at size ");
    change->unfinished_steps = number_after(words, ", steps ");
  }

  // The mean's interval was not saved, so only what the run made of it can be known.
  change->mean.speedup.median = then->versus_mean.figure.median;
  const bool fails_by_mean =
      fails_gate > 0 && change->usual.verdict != SLOWER && !change->unfinished;
  if (!isnan(change->mean.speedup.median))
    change->mean.verdict =
        fails_by_mean || strstr(words, " in the mean over all inputs;") ? SLOWER : UNDECIDED;

  const bool is_slower = fails_gate > 0 || change->unfinished || change->mean.verdict == SLOWER;
  change->verdict = is_slower ? SLOWER : change->usual.verdict;
  change->gate = saved_gate(run, change, fails_gate);
}

static bool is_fastest(const struct row *row) {
  return row->ratio.median == 1 && !(row->ratio.high > 1) && !(row->ratio.low < 1);
}

// Two strategies were saved as a pair only if one builds on the other, or is the fastest.
static void restore_rivals(struct comparison *pair, const struct summary_record *subject) {
  const double margin = pair->subject->at->problem->run->margin;
  const struct finding_cells none = {.figure = no_estimate};
  if (pair->kind == STEP && !isnan(subject->step.figure.median))
    pair->usual = saved_finding(subject->step, subject->step.figure, margin);
  else if (is_fastest(pair->baseline))
    pair->usual = saved_finding(none, inverse(pair->subject->ratio), margin);
  else if (is_fastest(pair->subject))
    pair->usual = saved_finding(none, pair->baseline->ratio, margin);
  else
    judge(pair);
  pair->verdict = pair->usual.verdict;
}

// Where the saved ranks overrule the samples, the samples' interval would contradict the verdict.
static void overrule(struct comparison *pair, const struct row *winner) {
  struct finding *finding = &pair->usual;
  finding->verdict = UNDECIDED;
  if (winner)
    finding->verdict = winner == pair->subject ? FASTER : SLOWER;
  if (winner || isnan(finding->speedup.median))
    finding->speedup.median = pair->baseline->ratio.median / pair->subject->ratio.median;
  finding->speedup.low = NO_FIGURE;
  finding->speedup.high = NO_FIGURE;
  pair->verdict = finding->verdict;
}

struct rival {
  struct comparison *pair;
  const struct row *row;
  double lead; // the least by which it beats the row in question; or 0 if its rank forbids that
  bool wins;
};

static int clearest_first(const void *first, const void *second) {
  const struct rival *a = first;
  const struct rival *b = second;
  if (a->wins != b->wins && a->lead > 0 && b->lead > 0)
    return a->wins ? -1 : 1;
  return (a->lead < b->lead) - (a->lead > b->lead);
}

// A rank is 1 plus the number of rows that are clearly faster. Those are the saved steps that say
// so, and then the rows of a better rank whose lead is the clearest.
static void hold_to_rank(struct row *row) {
  double winners = 0;
  LIST(struct rival) rivals = {0};
  FOR_EACH (pair, row->at->comparisons) {
    const bool is_subject = pair->subject == row;
    const struct row *other = is_subject ? pair->baseline : pair->subject;
    if ((!is_subject && pair->baseline != row) || pair->kind > STEP || other->status != OK)
      continue;
    const bool wins = pair->verdict == (is_subject ? SLOWER : FASTER);
    const double lead = other->rank < row->rank ? row->ratio.median / other->ratio.median : 0;
    if (pair->kind == STEP)
      winners += wins;
    else
      APPEND(rivals, (struct rival){.pair = pair, .row = other, .lead = lead, .wins = wins});
  }
  SORT(rivals, clearest_first);
  for (size_t i = 0; i < rivals.count; i++) {
    const struct rival *rival = &rivals.items[i];
    const bool should_win = rival->lead > 1 && winners < row->rank - 1;
    winners += should_win;
    if (should_win != rival->wins)
      overrule(rival->pair, should_win ? rival->row : NULL);
  }
}

static void restore_comparison(const struct loading *loading, struct comparison *pair) {
  const struct run *run = loading->run;
  const struct row *holder = pair->kind == VERSIONS ? pair->baseline : pair->subject;
  const struct summary_record *saved = &loaded_with_key(loading, key_of(holder))->saved;
  const bool has_times = pair->subject->status == OK && pair->baseline->status == OK;
  if (pair->kind == CONTROL) {
    judge(pair);
    if (is_clear(pair->verdict) && run->false_alarms == 0)
      overrule(pair, NULL);
  } else if (pair->kind == VERSIONS) {
    restore_change(loading, pair, saved);
  } else if (pair->kind == BUILDS && has_times) {
    pair->usual = saved_finding(saved->versus, inverse(saved->versus.figure), run->margin);
    pair->verdict = pair->usual.verdict;
  } else if (has_times) {
    restore_rivals(pair, saved);
  }
}

void complete_legacy_run(struct loading *loading) {
  struct run *run = loading->run;
  const char *note = read_if_present(text("%s/comparison.md", loading->path), NULL);
  if (note) // even without a manifest
    attach(run, "comparison.md", note);
  complete_gate(loading);
  if (isnan(run->margin))
    run->margin = usual_margin;
  FOR_EACH (loaded, loading->rows)
    complete_row(loaded->row);
  FOR_EACH (problem, run->problems)
    FOR_EACH (sweep, problem->sweeps)
      FOR_EACH (strategy, problem->strategies)
        complete_exponents(sweep, strategy);

  const struct cases cases = all_cases(run);
  FOR_EACH (at, cases) {
    list_comparisons(at);
    FOR_EACH (pair, at->comparisons)
      restore_comparison(loading, pair);
    FOR_EACH (row, at->rows)
      if (row->status == OK)
        hold_to_rank(row);
  }
  check_for_losses(loading);
  show_unmatched_slowdowns(loading);
}
