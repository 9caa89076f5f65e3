// What the comparison with a revision comes to, and what that rests on.
#include "bench/report/changes/changes.h"

#include "bench/run/judge.h"

// Why a gate is undecided. The verdict's line has room for the first that holds.
enum doubt {
  COPY_FAILS,
  NOTHING_COMPARED,
  NOT_TIMED,
  NO_INTERVAL,
  WIDE_INTERVAL,
  NO_MEAN,
  RENAMING,
  DOUBT_COUNT
};

static const struct {
  const char *briefly, *in_full; // the latter is followed by where it is so
} doubt_phrases[DOUBT_COUNT] = {
    [COPY_FAILS] = {"the revision's copy fails", "The revision's copy fails, so it has no times"},
    [NOTHING_COMPARED] = {"nothing was compared", NULL},
    [NOT_TIMED] = {"a case is too slow to time", "Too slow to time on both sides"},
    [NO_INTERVAL] = {"there were too few rounds", "Too few rounds for an interval"},
    [WIDE_INTERVAL] = {"an interval reaches past it",
                       "An interval reaches past the gate, and more --rounds may settle it"},
    [NO_MEAN] = {"a mean is too slow to measure",
                 "The mean over all inputs is too slow to measure"},
    [RENAMING] = {"a renaming is possible",
                  "Gone while another strategy is new, so perhaps renamed and never compared"}};

static enum doubt doubt_about(const struct run *run, const struct comparison *comparison) {
  if (has_failed(comparison->baseline))
    return COPY_FAILS;
  if (comparison->verdict == NOT_COMPARED)
    return NOT_TIMED;
  if (isnan(comparison->usual.speedup.low))
    return NO_INTERVAL;
  if (gate_on(run, &comparison->usual) != GATE_PASSED)
    return WIDE_INTERVAL;
  return isnan(comparison->mean.speedup.low) ? NO_MEAN : WIDE_INTERVAL;
}

// Where each doubt holds.
struct doubts {
  struct words places[DOUBT_COUNT];
};

static struct doubts doubts_in(const struct run *run) {
  struct doubts doubts = {0};
  const struct comparisons all = comparisons_of_kind(run, VERSIONS);
  FOR_EACH (comparison, all) {
    if (run->gate != GATE_UNDECIDED || comparison->gate != GATE_UNDECIDED)
      continue;
    const struct row *row = comparison->subject;
    const enum doubt doubt = doubt_about(run, comparison);
    const char *place = doubt == COPY_FAILS
                            ? row->strategy->name
                            : text("%s on %s", row->strategy->name, row->at->family->name);
    if (!words_contain(doubts.places[doubt], place))
      add_word(&doubts.places[doubt], place);
  }
  FOR_EACH (problem, run->problems)
    if (may_hide_a_renaming(problem))
      doubts.places[RENAMING] = joined_words(doubts.places[RENAMING], problem->removed);
  if (run->compared == 0)
    add_word(&doubts.places[NOTHING_COMPARED], "");
  return doubts;
}

// Of today's rows in the main suites.
struct tally {
  size_t failing, compared, not_compared;
  size_t by_verdict[VERDICT_COUNT];
};

static struct tally tally_of(const struct run *run) {
  struct tally tally = {0};
  FOR_EACH (problem, run->problems)
    FOR_EACH (at, problem->main_suite)
      FOR_EACH (row, at->rows) {
        if (row->build->kind != OWN_BUILD)
          continue;
        const struct comparison change =
            comparison_of(row, row_of(at, row->strategy, revision_of(run)));
        tally.failing += has_failed(row);
        tally.by_verdict[change.verdict]++;
        if (change.verdict != NOT_COMPARED || (change.baseline && has_failed(row)))
          tally.compared++;
        else
          tally.not_compared++;
      }
  return tally;
}

static const char *with_count(const char *list, size_t count, const char *what) {
  return count ? listed(list, text("%zu %s", count, what)) : list;
}

static const char *tally_sentence(struct tally tally) {
  const char *kinds = with_count(NULL, tally.failing, "now failing");
  kinds = with_count(kinds, tally.by_verdict[SLOWER], "slower");
  kinds = with_count(kinds, tally.by_verdict[FASTER], "faster");
  kinds = with_count(kinds, tally.by_verdict[UNDECIDED], "undecided");
  return text("%zu compared%s, %zu not compared.", tally.compared,
              kinds ? text(" (%s)", kinds) : "", tally.not_compared);
}

static const char *brief_list(struct words items) {
  const size_t most_named = 4;
  if (items.count <= most_named)
    return list_phrase(items);
  struct words named = joined_words((struct words){.items = items.items, .count = most_named - 1},
                                    WORDS(text("%zu more", items.count - (most_named - 1))));
  return list_phrase(named);
}

void write_grounds(struct document *document, const struct run *run) {
  write_paragraph(document, PLAIN, tally_sentence(tally_of(run)));
  const struct doubts doubts = doubts_in(run);
  for (enum doubt doubt = 0; doubt < DOUBT_COUNT; doubt++)
    if (doubts.places[doubt].count > 0 && doubt_phrases[doubt].in_full)
      write_paragraph(
          document, DOUBTFUL,
          text("%s: %s.", doubt_phrases[doubt].in_full, brief_list(doubts.places[doubt])));
  if (run->merge_base)
    write_paragraph(document, DOUBTFUL,
                    text("%s is no ancestor of HEAD, so its own later changes count too. To leave "
                         "them out, use their merge base: %s",
                         revision_of(run)->name, in_code(text("--against %s", run->merge_base))));
}

static const char *why_undecided(const struct run *run) {
  const struct doubts doubts = doubts_in(run);
  for (enum doubt doubt = 0; doubt < DOUBT_COUNT; doubt++)
    if (doubts.places[doubt].count > 0)
      return doubt_phrases[doubt].briefly;
  return "it cannot rule a slowdown out";
}

static const char *verdict_sentence(const struct run *run, const char *revision) {
  const char *gate =
      text("The gate%s against %s",
           isnan(run->gate_threshold) ? "" : text(" of %g%%", 100 * run->gate_threshold), revision);
  if (run->gate == GATE_UNDECIDED)
    return text("%s is undecided: %s.", gate, why_undecided(run));
  if (run->gate != NO_GATE)
    return text("%s %s.", gate, run->gate == GATE_PASSED ? "passed" : "failed");
  const struct tally tally = tally_of(run);
  if (tally.by_verdict[SLOWER] > 0 || tally.failing > 0)
    return text("There is a regression against %s.", revision);
  if (tally.compared == 0)
    return text("Nothing could be compared with %s.", revision);
  if (tally.by_verdict[UNDECIDED] > 0)
    return text("No regression against %s was found, but some cases are undecided.", revision);
  return text("No regression against %s was found.", revision);
}

void write_verdict(struct document *document, const struct run *run) {
  // A long name gives way to the commit, so that the verdict stays on a terminal's last line.
  const size_t longest_name = 12;
  const struct build *revision = revision_of(run);
  const bool needs_commit = destination_of(document) == TERMINAL && revision->description &&
                            strlen(revision->name) > longest_name;
  const char *sentence =
      verdict_sentence(run, needs_commit ? revision->description : revision->name);
  write_paragraph(document, STRONG, in_bold(sentence));
}
