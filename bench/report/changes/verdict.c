// What the comparison with a revision comes to, and what that rests on.
#include "bench/report/changes/changes.h"

#include "bench/run/judge.h"

static const char *doubt_in(const struct run *run, const struct comparison *change) {
  if (has_failed(change->baseline))
    return "the revision's copy fails";
  if (change->other_inputs)
    return "families and answers both differ";
  if (change->verdict == NOT_COMPARED)
    return "a case is too slow to time";
  if (isnan(change->usual.speedup.low))
    return "there were too few rounds";
  if (gate_on(run, &change->usual) == GATE_PASSED && isnan(change->mean.speedup.low))
    return "a mean is too slow to measure";
  return "an interval reaches past it";
}

// The first reason why the gate is undecided. The table of changes marks every case that is one.
static const char *doubt_about(const struct run *run) {
  const struct comparisons changes = changes_in(run);
  FOR_EACH (change, changes)
    if (change->gate == GATE_UNDECIDED)
      return doubt_in(run, change);
  const struct tally tally = tally_of(run);
  if (tally.compared == 0)
    return "nothing was compared";
  return tally.may_hide_a_renaming ? "a renaming is possible" : "it cannot rule a slowdown out";
}

static const char *with_count(const char *list, size_t count, const char *what) {
  return count ? listed(list, text("%zu %s", count, what)) : list;
}

void write_grounds(struct document *document, const struct run *run) {
  const struct tally tally = tally_of(run);
  const char *kinds = with_count(NULL, tally.failing, "now failing");
  kinds = with_count(kinds, tally.by_verdict[SLOWER], "slower");
  kinds = with_count(kinds, tally.by_verdict[FASTER], "faster");
  kinds = with_count(kinds, tally.by_verdict[UNDECIDED], "undecided");
  write_paragraph(document, PLAIN,
                  text("%zu compared%s, %zu not compared.", tally.compared,
                       kinds ? text(" (%s)", kinds) : "", tally.not_compared));
  if (run->gate == GATE_UNDECIDED && tally.unsettled > 0)
    write_paragraph(document, DOUBTFUL, "More --rounds may settle the gate.");
  FOR_EACH (problem, run->problems)
    if (run->gate == GATE_UNDECIDED && may_hide_a_renaming(problem))
      write_paragraph(
          document, DOUBTFUL,
          text("Gone while something else is new, so perhaps renamed and never compared: %s.",
               list_phrase(problem->removed)));
  if (tally.has_other_inputs)
    write_paragraph(document, DOUBTFUL,
                    "A family's code has changed, and the two sides' answers differ, so they may "
                    "not be solving the same inputs. Commit a change to the families by itself.");
  if (run->merge_base)
    write_paragraph(document, DOUBTFUL,
                    text("%s is no ancestor of HEAD, so its own later changes count too. To leave "
                         "them out, use their merge base: %s",
                         revision_of(run)->name, in_code(text("--against %s", run->merge_base))));
}

static const char *verdict_sentence(const struct run *run, const char *revision) {
  const char *gate =
      text("The gate%s against %s",
           isnan(run->gate_threshold) ? "" : text(" of %g%%", 100 * run->gate_threshold), revision);
  if (run->gate == GATE_UNDECIDED)
    return text("%s is undecided: %s.", gate, doubt_about(run));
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
  const bool needs_commit = document->destination == TERMINAL && revision->description &&
                            strlen(revision->name) > longest_name;
  const char *sentence =
      verdict_sentence(run, needs_commit ? revision->description : revision->name);
  write_paragraph(document, STRONG, in_bold(sentence));
}
