// Judges comparisons, and the gate.
#include "bench/run/judge.h"

#include "bench/run/find.h"

#include "inputs/memory.h"

static bool builds_on(const struct row *row, const struct row *base) {
  return strategy_named(row->at->problem, row->strategy->builds_on) == base->strategy;
}

static void add_rivals(struct row *earlier, struct row *later) {
  if (builds_on(earlier, later))
    add_comparison(STEP, earlier, later);
  else
    add_comparison(builds_on(later, earlier) ? STEP : RIVALS, later, earlier);
}

void list_comparisons(struct bench_case *at) {
  FOR_EACH (later, at->rows)
    FOR_EACH (earlier, at->rows) {
      if (earlier == later)
        break;
      const bool is_own_version =
          earlier->strategy == later->strategy && earlier->build->kind == OWN_BUILD;
      if (earlier->build == later->build)
        add_rivals(earlier, later);
      else if (is_own_version && later->build->kind == REVISION_BUILD)
        add_comparison(VERSIONS, earlier, later);
      else if (is_own_version)
        add_comparison(BUILDS, later, earlier);
    }
  if (at->control)
    add_comparison(CONTROL, at->control, own_row_of(at, at->control->strategy));
}

double *times_by_round(const struct row *row, enum stage stage, bool of_passes,
                       bool disturbed_too) {
  double *ns = allocate(row->at->rounds, sizeof *ns);
  for (size_t round = 0; round < row->at->rounds; round++)
    ns[round] = NO_FIGURE;
  FOR_EACH (sample, row->samples)
    if (sample->stage == stage && sample->is_pass == of_passes &&
        (disturbed_too || !sample->disturbed))
      ns[sample->round] = sample->ns;
  return ns;
}

bool counts_disturbed_rounds(const struct comparison *comparison) {
  return comparison->kind == BUILDS || comparison->kind == VERSIONS;
}

// Noise can make a program's work in a round zero or less. Its speed-up is then beyond any figure.
static double speedup_of(double subject_ns, double baseline_ns) {
  if (subject_ns <= 0 && baseline_ns <= 0)
    return 1;
  return (baseline_ns < 0 ? 0 : baseline_ns) / (subject_ns < 0 ? 0 : subject_ns);
}

double *paired_speedups(const struct comparison *comparison, enum stage stage, bool of_passes) {
  const bool disturbed_too = counts_disturbed_rounds(comparison);
  double *speedups = times_by_round(comparison->baseline, stage, of_passes, disturbed_too);
  double *subject_ns = times_by_round(comparison->subject, stage, of_passes, disturbed_too);
  for (size_t round = 0; round < comparison->subject->at->rounds; round++)
    speedups[round] = speedup_of(subject_ns[round], speedups[round]);
  free(subject_ns);
  return speedups;
}

static bool is_clearly_above_one(struct estimate ratio, double margin) {
  return ratio.low > 1 && ratio.median >= 1 + margin;
}

// One 95% interval in twenty excludes 1 by chance, and without the margin nothing else would keep
// those out. So the interval must clear 1 by most of its own width.
static bool is_slightly_above_one(struct estimate ratio, double margin) {
  const double share_of_width = 0.75;
  return ratio.low - 1 > share_of_width * (ratio.high - ratio.low) &&
         ratio.median >= 1 + margin / 2;
}

enum verdict verdict_on(struct estimate speedup, double margin) {
  const struct estimate slowdown = inverse(speedup);
  if (isnan(speedup.median))
    return NOT_COMPARED;
  if (is_clearly_above_one(speedup, margin))
    return FASTER;
  if (is_clearly_above_one(slowdown, margin))
    return SLOWER;
  if (is_slightly_above_one(speedup, margin))
    return SLIGHTLY_FASTER;
  if (is_slightly_above_one(slowdown, margin))
    return SLIGHTLY_SLOWER;
  return speedup.high <= 1 + margin && slowdown.high <= 1 + margin ? THE_SAME : UNDECIDED;
}

static void estimate_finding(const struct comparison *comparison, struct finding *finding,
                             bool of_passes) {
  const struct bench_case *at = comparison->subject->at;
  double *speedups = paired_speedups(comparison, finding->stage, of_passes);
  const size_t rounds = count_values(speedups, at->rounds);
  finding->speedup = estimate_median(speedups, at->rounds, finding->risk);
  finding->rounds = rounds > 0 ? (double)rounds : NO_FIGURE;
  finding->verdict = verdict_on(finding->speedup, at->problem->run->margin);
  free(speedups);
}

// Each family's n-th round that counts goes with that of every other.
struct finding overall_finding(struct comparisons comparisons) {
  const struct bench_case *first = comparisons.items[0]->subject->at;
  double *products = allocate(first->rounds, sizeof *products);
  size_t rounds = first->rounds;
  FOR_EACH (comparison, comparisons) {
    double *speedups = paired_speedups(comparison, MAIN_STAGE, false);
    size_t counted = 0;
    for (size_t round = 0; round < comparison->subject->at->rounds && counted < rounds; round++) {
      if (isnan(speedups[round]))
        continue;
      const double share = pow(speedups[round], 1 / (double)comparisons.count);
      products[counted] = comparison == comparisons.items[0] ? share : products[counted] * share;
      counted++;
    }
    rounds = counted;
    free(speedups);
  }
  const struct estimate speedup = estimate_median(products, rounds, usual_risk);
  free(products);
  return (struct finding){.speedup = speedup,
                          .verdict = verdict_on(speedup, first->problem->run->margin),
                          .stage = MAIN_STAGE,
                          .rounds = (double)rounds,
                          .risk = usual_risk};
}

void set_gate(struct run *run, double threshold) {
  run->gate_threshold = threshold;
  run->margin = fmin(usual_margin, threshold);
}

enum gate gate_on(const struct run *run, const struct finding *finding) {
  const struct estimate slowdown = inverse(finding->speedup);
  const double limit = 1 + run->gate_threshold;
  if (slowdown.high < limit)
    return GATE_PASSED;
  // Among many pairs one will look slower by chance, so only fresh rounds can fail the gate.
  const bool is_confirmed = finding->stage == CONFIRM_STAGE && finding->verdict == SLOWER;
  return is_confirmed && slowdown.median >= limit ? GATE_FAILED : GATE_UNDECIDED;
}

static enum gate worse_of(enum gate one, enum gate other) {
  if (one == GATE_FAILED || other == GATE_FAILED)
    return GATE_FAILED;
  return one == GATE_PASSED && other == GATE_PASSED ? GATE_PASSED : GATE_UNDECIDED;
}

static enum gate gate_of(const struct comparison *comparison) {
  const struct run *run = comparison->subject->at->problem->run;
  if (comparison->kind != VERSIONS || isnan(run->gate_threshold))
    return NO_GATE;
  if (has_failed(comparison->subject) || comparison->unfinished)
    return GATE_FAILED;
  if (comparison->other_inputs)
    return GATE_UNDECIDED;
  if (comparison->verdict == SAME_CODE)
    return GATE_PASSED;
  return worse_of(gate_on(run, &comparison->usual), gate_on(run, &comparison->mean));
}

static void derive_mean(struct comparison *comparison) {
  struct finding *mean = &comparison->mean;
  *mean = comparison->usual;
  mean->speedup.low *= comparison->mean_factor.low;
  mean->speedup.high *= comparison->mean_factor.high;
  mean->verdict = verdict_on(mean->speedup, comparison->subject->at->problem->run->margin);
}

void judge(struct comparison *comparison) {
  if (!comparison->other_inputs) {
    estimate_finding(comparison, &comparison->usual, false);
    estimate_finding(comparison, &comparison->mean, true);
    if (comparison->mean.verdict == NOT_COMPARED && !isnan(comparison->mean_factor.median))
      derive_mean(comparison);
  }

  if (has_failed(comparison->subject) || has_failed(comparison->baseline))
    comparison->verdict = NOT_COMPARED;
  else if (comparison->verdict == SAME_CODE)
    comparison->usual.verdict = SAME_CODE;
  else if (comparison->unfinished || comparison->mean.verdict == SLOWER)
    comparison->verdict = SLOWER;
  else
    comparison->verdict = comparison->usual.verdict;
  comparison->gate = gate_of(comparison);
}

bool may_hide_a_renaming(const struct problem_entry *problem) {
  FOR_EACH (at, problem->main_suite)
    FOR_EACH (row, at->rows)
      if (!row_of(at, row->strategy, revision_of(problem->run)))
        return problem->removed.count > 0;
  return false;
}

// Adds the strategy's own row against the baseline's, for each case that has the former.
static void add_pairs(struct comparisons *pairs, struct cases cases,
                      const struct strategy_entry *strategy, const struct strategy_entry *baseline,
                      const struct build *build) {
  FOR_EACH (at, cases) {
    struct comparison *pair = allocate_forever(1, sizeof *pair);
    *pair = comparison_of(own_row_of(at, strategy), row_of(at, baseline, build));
    if (pair->subject)
      APPEND(*pairs, pair);
  }
}

struct comparisons on_every_family(const struct comparison *like) {
  struct comparisons pairs = {0};
  add_pairs(&pairs, like->subject->at->problem->main_suite, like->subject->strategy,
            like->baseline->strategy, like->baseline->build);
  return pairs;
}

struct comparisons changes_since_revision(const struct run *run) {
  struct comparisons changes = {0};
  FOR_EACH (problem, run->problems)
    FOR_EACH (strategy, problem->strategies) {
      add_pairs(&changes, problem->main_suite, strategy, strategy, revision_of(run));
      add_pairs(&changes, problem->small_suite, strategy, strategy, revision_of(run));
    }
  return changes;
}

struct tally tally_of(const struct run *run) {
  struct tally tally = {0};
  const struct comparisons changes = changes_since_revision(run);
  FOR_EACH (change, changes) {
    tally.failing += has_failed(change->subject);
    tally.unsettled += change->gate == GATE_UNDECIDED && change->verdict != NOT_COMPARED;
    tally.by_verdict[change->verdict]++;
    tally.has_other_inputs |= change->other_inputs;
    tally.by_gate[change->gate]++;
    if (change->verdict != NOT_COMPARED || (change->baseline && has_failed(change->subject)))
      tally.compared++;
    else
      tally.not_compared++;
  }
  FOR_EACH (problem, run->problems)
    tally.may_hide_a_renaming |= may_hide_a_renaming(problem);
  return tally;
}

void judge_gate(struct run *run) {
  const struct tally tally = tally_of(run);
  run->compared = (double)tally.compared;
  run->not_compared = (double)tally.not_compared;
  if (isnan(run->gate_threshold))
    run->gate = NO_GATE;
  else if (tally.failing > 0 || tally.by_gate[GATE_FAILED] > 0)
    run->gate = GATE_FAILED;
  else if (tally.by_gate[GATE_UNDECIDED] > 0 || tally.may_hide_a_renaming || tally.compared == 0)
    run->gate = GATE_UNDECIDED;
  else
    run->gate = GATE_PASSED;
}
