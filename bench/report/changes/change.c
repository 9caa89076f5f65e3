// Words one comparison of a strategy with an older version.
#include "bench/report/changes/changes.h"

#include <inttypes.h>

static const char *unfinished_phrase(const struct comparison *comparison) {
  const char *where = "on a known answer's input";
  if (comparison->subject->status == TOO_SLOW && comparison->baseline->status == OK)
    where = "here";
  else if (comparison->unfinished_size > 0)
    where = text("at %s", shape_phrase(comparison->subject->at->problem,
                                       comparison->unfinished_size, comparison->unfinished_steps));
  return text("slower: now too-slow %s, where the older version finished", where);
}

double loss_of(const struct comparison *comparison) {
  if (comparison->unfinished)
    return HUGE_VAL;
  const double speedup = leading_finding(comparison)->speedup.median;
  return isnan(speedup) ? 1 : 1 / speedup;
}

static const char *times_phrase(const struct comparison *comparison) {
  const char *usual = finding_cell(&comparison->usual);
  const struct finding *mean = &comparison->mean;
  if (leading_finding(comparison) == mean)
    return text("%s in the mean over all inputs; on the usual input, %s", finding_cell(mean),
                usual);
  // An older run may have saved the verdict without the finding that it came from.
  if (comparison->verdict == SLOWER && comparison->usual.verdict != SLOWER)
    return text("slower; on the usual input, %s", usual);
  if (mean->verdict == NOT_COMPARED)
    return usual;
  if (comparison->gate == GATE_UNDECIDED || comparison->verdict == SLOWER ||
      verdicts_differ(mean->verdict, comparison->usual.verdict))
    return text("%s on the usual input; in the mean over all inputs, %s", usual,
                finding_cell(mean));
  return usual;
}

const char *change_of(const struct comparison *comparison) {
  if (has_failed(comparison->subject))
    return text("now fails (%s)", status_names[comparison->subject->status]);
  if (comparison->verdict == NOT_COMPARED)
    return text("not compared: %s", why_not_compared(comparison));
  if (comparison->verdict == SAME_CODE)
    return verdict_phrase(&(struct finding){.verdict = SAME_CODE});
  return comparison->unfinished ? unfinished_phrase(comparison) : times_phrase(comparison);
}

struct worst_input worst_input_of(const struct comparison *comparison, const char *program) {
  const struct bench_case *at = comparison->subject->at;
  // A pool of one may be the user's own file, which `gen` cannot make.
  if (comparison->verdict != SLOWER || isnan(comparison->worst_input) || !(at->pool > 1))
    return (struct worst_input){0};
  const char *self = shell_word(program), *problem = shell_word(at->problem->name);
  const char *generate =
      text("%s gen %s %s --size %" PRId64 " --steps %" PRId64 " --seed %" PRIu64, self, problem,
           shell_word(family_as_typed(at)), at->shape.size, at->shape.steps,
           at->problem->run->seed + (uint64_t)comparison->worst_input);
  const char *time = text("%s run --problem %s --strategy %s --input - --against %s", self, problem,
                          shell_word(comparison->subject->strategy->name),
                          shell_word(comparison->baseline->build->name));
  const char *times = "";
  if (!isnan(comparison->worst_subject_ns))
    times = text(", from %s to %s", scaled(comparison->worst_baseline_ns, NANOSECONDS),
                 scaled(comparison->worst_subject_ns, NANOSECONDS));
  return (struct worst_input){
      .sentence = text("%s suffers most on input %.0f of %s%s. To time both sides on it:",
                       comparison->subject->strategy->name, comparison->worst_input,
                       at->family->name, times),
      .command = text("%s | %s", generate, time)};
}
