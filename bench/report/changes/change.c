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

bool mean_tells_more(const struct comparison *comparison) {
  const double nearly_equal = 1.1;
  const struct finding *usual = &comparison->usual, *mean = &comparison->mean;
  const double ratio = mean->speedup.median / usual->speedup.median;
  return mean->verdict != usual->verdict || fmax(ratio, 1 / ratio) > nearly_equal;
}

static const char *times_phrase(const struct comparison *comparison) {
  const char *usual = finding_cell(&comparison->usual);
  const struct finding *mean = &comparison->mean;
  if (comparison->verdict == SLOWER && comparison->gate != GATE_UNDECIDED &&
      !mean_tells_more(comparison))
    return finding_cell(leading_finding(comparison));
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

bool lacks_mean(const struct comparison *comparison) {
  return !isnan(comparison->usual.speedup.median) && comparison->verdict != SAME_CODE &&
         comparison->mean.verdict == NOT_COMPARED;
}

// How many times larger the one count is than the other. One is added, since either may be 0.
static double gap_between(double one, double other) {
  return isnan(one) || isnan(other) ? 1 : (fmax(one, other) + 1) / (fmin(one, other) + 1);
}

static double heap_gap(const struct comparison *comparison) {
  const struct row *now = comparison->subject, *then = comparison->baseline;
  return then ? fmax(gap_between(now->peak_bytes, then->peak_bytes),
                     gap_between(now->allocations, then->allocations))
              : 1;
}

static const char *heap_phrase(const struct row *row) {
  if (row->allocations == 0)
    return "nothing";
  return text("%s in %s", scaled(row->peak_bytes, BYTES),
              plural_phrase(row->allocations, "allocation"));
}

const char *heap_change_in(struct comparisons comparisons) {
  const struct comparison *most = comparisons.items[0];
  FOR_EACH (comparison, comparisons)
    if (heap_gap(comparison) > heap_gap(most))
      most = comparison;
  if (heap_gap(most) == 1)
    return NULL;
  const struct row *now = most->subject, *then = most->baseline;
  const char *change = "";
  if (fmin(now->peak_bytes, then->peak_bytes) > 0)
    change = text(": %s", count_difference(now->peak_bytes, then->peak_bytes, "bytes"));
  return text("The heap of %s peaks at %s on %s, against %s%s.", now->strategy->name,
              heap_phrase(now), case_name(now->at), heap_phrase(then), change);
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

// The inputs of a problem's file have no text form, so their recipe stands for them.
static const char *command_for_worst_input(const struct comparison *comparison, const char *self) {
  const struct bench_case *at = comparison->subject->at;
  const struct problem_entry *problem = at->problem;
  const char *family = shell_word(family_as_typed(at));
  const char *steps = problem->has_no_steps ? "" : text(" --steps %" PRId64, at->shape.steps);
  const char *recipe = text("--size %" PRId64 "%s --seed %" PRIu64, at->shape.size, steps,
                            problem->run->seed + (uint64_t)comparison->worst_input);
  const char *strategy = shell_word(comparison->subject->strategy->name);
  const char *revision = shell_word(comparison->baseline->build->name);
  if (problem->file)
    return text("%s run %s --strategy %s --family %s %s --pool 1 --against %s", self,
                shell_word(problem->file), strategy, family, recipe, revision);
  const char *name = shell_word(problem->name);
  return text("%s gen %s %s %s | %s run --problem %s --strategy %s --input - --against %s", self,
              name, family, recipe, self, name, strategy, revision);
}

struct worst_input worst_input_of(const struct comparison *comparison, const char *program) {
  const struct bench_case *at = comparison->subject->at;
  // A pool of one may be the user's own file, which `gen` cannot make.
  if (comparison->verdict != SLOWER || isnan(comparison->worst_input) || !(at->pool > 1))
    return (struct worst_input){0};
  const char *times = "";
  if (!isnan(comparison->worst_subject_ns))
    times = text(", from %s to %s", scaled(comparison->worst_baseline_ns, NANOSECONDS),
                 scaled(comparison->worst_subject_ns, NANOSECONDS));
  return (struct worst_input){
      .sentence =
          text("%s suffers most on input %.0f of %s%s. To time both sides on it:",
               comparison->subject->strategy->name, comparison->worst_input, case_name(at), times),
      .command = command_for_worst_input(comparison, shell_word(program))};
}
