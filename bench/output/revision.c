// Words and prints how today's code compares with the revision.
#include "bench/output/revision.h"

#include "bench/base/files.h"
#include "bench/model/wording.h"
#include "bench/output/output.h"
#include "bench/output/terminal.h"

#include <inttypes.h>

static const char *why_not_compared(const struct change *change) {
  if (!change->then)
    return "the revision has no such strategy";
  switch (status_of(change->then)) {
  case WRONG: return "the revision's copy is wrong";
  case CRASHED: return "the revision's copy crashes";
  case HUNG: return "the revision's copy hangs";
  default:
    return change->now->too_slow ? "both are too-slow here" : "the revision is too-slow here";
  }
}

static const char *describe_unfinished(const struct change *change) {
  const struct shape shape = change->now->contender->too_slow_at;
  if (change->now->too_slow && !change->then->too_slow)
    return "now too-slow here, where the revision finished";
  if (shape.size)
    return text("now too-slow at size %" PRId64 ", steps %" PRId64 ", where the revision finished",
                shape.size, shape.steps);
  return "now too-slow on a known answer's input, where the revision finished";
}

static const char *describe_times(const struct run *run, const struct change *change) {
  const struct row *then = change->then;
  const char *words = describe_speedup(then->versus, margin_of(run));
  if (change->mean_is_slower)
    words = text("%s in the mean over all inputs; on the usual input, %s",
                 describe_speedup(then->versus_mean, margin_of(run)), words);
  else if (isnan(then->versus_mean.median) && run->options->fail_slower)
    words = text("%s; the mean over all inputs was too slow to measure", words);
  if (then->contender->files_not_compared)
    words = text("%s; changes to %s were not compared", words, then->contender->files_not_compared);
  return words;
}

const char *describe_change(const struct run *run, const struct change *change) {
  switch (change->kind) {
  case TIMED: return describe_times(run, change);
  case SAME_CODE: return "the same machine code";
  case FAILS_NOW: return text("now %s", status_names[status_of(change->now)]);
  case UNFINISHED_NOW: return describe_unfinished(change);
  case NOT_COMPARABLE: break;
  }
  return text("not compared: %s", why_not_compared(change));
}

const char *command_for_worst_input(const struct run *run, const struct change *change) {
  const struct bench_case *at = change->at;
  if (change->kind != TIMED || !is_slower(change) || at->own_input || !change->now->input_ns ||
      !change->then->input_ns)
    return NULL;
  return text("%s gen %s %s --size %" PRId64 " --steps %" PRId64 " --seed %" PRIu64,
              shell_word(self_as_typed()), at->lineup->problem->name, shell_word(at->family.name),
              at->shape.size, at->shape.steps,
              run->options->seed + slowest_input_of(at, change->now, change->then));
}

static enum style style_of(const struct change *change) {
  if (is_slower(change) || change->kind == FAILS_NOW)
    return RED;
  if (change->kind == NOT_COMPARABLE || change->verdict == UNDECIDED)
    return YELLOW;
  return change->verdict == FASTER ? GREEN : PLAIN;
}

void print_changes(const struct run *run, const struct lineup *lineup) {
  const struct build *revision = &run->builds[run->build_count - 1];
  putchar('\n');
  for (const struct bench_case *at = run->cases; at; at = at->next) {
    if (at->lineup != lineup)
      continue;
    printf("%s: now, against %s (%s)\n", styled(BOLD, clipped(at->family.name, 32)),
           clipped(printable(revision->name), 40), revision->description);
    for (const struct row *now = at->rows; now < at->rows + lineup->own_count; now++) {
      const struct change change = change_of(run, at, now);
      printf("     %s %s\n", padded(clipped(now->contender->strategy->name, 30), -NAME_WIDTH),
             styled(style_of(&change), describe_change(run, &change)));
      print_marks(now, "now");
      if (change.then)
        print_marks(change.then, "then");
    }
  }
}

static const char *describe_regression(const struct run *run, const struct change *change) {
  const struct bench_case *at = change->at;
  const char *sentence =
      text("%s is slower than at %s in %s on %s: %s.", change->now->contender->strategy->name,
           printable(run->options->against), at->lineup->problem->name, at->family.name,
           describe_change(run, change));
  const char *command = command_for_worst_input(run, change);
  if (!command)
    return sentence;
  const size_t worst = slowest_input_of(at, change->now, change->then);
  return text("%s The input that suffers most went from %s to %s: %s", sentence,
              scaled(change->then->input_ns[worst], NANOSECONDS),
              scaled(change->now->input_ns[worst], NANOSECONDS), command);
}

struct words regressions_in(const struct run *run) {
  struct words sentences = {0};
  for (const struct bench_case *at = run->cases; at; at = at->next)
    for (size_t i = 0; i < at->lineup->own_count && run->options->fail_slower; i++) {
      const struct change change = change_of(run, at, &at->rows[i]);
      if (change.fails_gate)
        add_word(&sentences, describe_regression(run, &change));
    }
  return sentences;
}

const char *describe_verdict(const struct run *run) {
  const struct tally tally = tally_changes(run);
  const char *revision = printable(run->options->against);
  const double percent = 100 * run->fail_slower;
  if (tally.compared == 0)
    return text("Nothing could be compared with %s.", revision);
  switch (gate_of(run)) {
  case GATE_PASSED: return text("The gate of %g%% against %s passed.", percent, revision);
  case GATE_FAILED: return text("The gate of %g%% against %s failed.", percent, revision);
  case GATE_UNDECIDED:
    return text("The gate of %g%% against %s found no regression, but cannot rule one out.",
                percent, revision);
  case NO_GATE: break;
  }
  if (tally.slower || tally.failing)
    return text("There is a regression against %s.", revision);
  if (tally.undecided)
    return text("No regression against %s was found, but some comparisons are undecided.",
                revision);
  return text("No regression against %s was found.", revision);
}

static const char *with_count(const char *list, size_t count, const char *what) {
  return count ? listed(list, text("%zu %s", count, what)) : list;
}

const char *describe_tally(const struct run *run) {
  const struct tally tally = tally_changes(run);
  const char *kinds = with_count(NULL, tally.failing, "now failing");
  kinds = with_count(kinds, tally.slower, "slower");
  kinds = with_count(kinds, tally.faster, "faster");
  kinds = with_count(kinds, tally.undecided, "undecided");
  return text("%zu compared%s, %zu not compared.", tally.compared,
              kinds ? text(" (%s)", kinds) : "", tally.not_compared);
}

void print_tally(const struct run *run) {
  printf("%s %s\n", styled(BOLD, describe_verdict(run)), describe_tally(run));
}
