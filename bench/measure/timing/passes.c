// Compares two versions of a strategy over the whole pool. A slow strategy's slice holds one or two
// inputs, so the median of the rounds cannot see a cost that falls on a few of them.
#include "bench/base/progress.h"
#include "bench/measure/timing/rounds.h"
#include "bench/measure/timing/timing.h"
#include "bench/run/judge.h"

// Cheap passes get more than the fewest that give an interval, for at most this long.
static const double seconds_for_passes[] = {[MAIN_STAGE] = 0.2, [CONFIRM_STAGE] = 3};
enum { MOST_FIRST_PASSES = 40 };

// In a pass the two sides take turns in short parts, so that a disturbance falls on both.
struct passes {
  const struct plan *plan;
  struct bench_case *at;
  struct row *sides[2];
  enum stage stage;
  size_t part_size, parts; // in one pass
  size_t first_round;
  struct sample sums[2]; // of the pass that is going on
  size_t rounds[2];      // a round is one part
};

static double seconds_for_pass(const struct comparison *comparison) {
  const double ns = comparison->subject->time.median + comparison->baseline->time.median;
  return comparison->subject->at->pool * ns / 1e9;
}

bool can_time_whole_pool(const struct plan *plan, const struct comparison *comparison) {
  return comparison->verdict != SAME_CODE && !comparison->other_inputs &&
         seconds_for_pass(comparison) <= plan->longest_pass_seconds;
}

static void time_part(void *context, size_t side, size_t round) {
  struct passes *passes = context;
  const size_t inputs = pool_size_of(passes->at);
  const size_t part = round % passes->parts;
  const size_t first = part * passes->part_size;
  const size_t count = part + 1 < passes->parts ? passes->part_size : inputs - first;
  // A pool that is smaller than a slice is gone through several times, as in the rounds.
  const size_t laps = (passes->sides[0]->pace->iterations + inputs - 1) / inputs;
  struct sample slice = {
      .row = passes->sides[side], .round = round, .first_input = first, .iterations = laps * count};
  if (!passes->plan->time_slice(&slice))
    return;

  struct sample *sum = &passes->sums[side];
  if (part == 0)
    *sum = (struct sample){.row = slice.row,
                           .stage = passes->stage,
                           .is_pass = true,
                           .round = passes->first_round + round / passes->parts,
                           .iterations = laps * inputs,
                           .probe_ns = NO_FIGURE};
  const double share = (double)count / (double)inputs;
  sum->ns += share * slice.ns;
  sum->wall_ns += share * slice.wall_ns;
  if (part + 1 == passes->parts)
    add_sample(*sum);
}

// Returns the seconds that they will take.
static double plan_passes(struct passes *passes, const struct comparison *comparison) {
  enum { SLICES_IN_PART = 4 };
  struct bench_case *at = passes->at;
  passes->sides[0] = comparison->subject;
  passes->sides[1] = comparison->baseline;
  passes->part_size = SLICES_IN_PART * passes->sides[0]->pace->iterations;
  if (passes->part_size > pool_size_of(at))
    passes->part_size = pool_size_of(at);
  passes->parts = pool_size_of(at) / passes->part_size;

  const size_t solves = passes->part_size > passes->sides[0]->pace->iterations
                            ? passes->part_size
                            : passes->sides[0]->pace->iterations;
  const double seconds = (double)passes->parts * (seconds_for_slice(passes->sides[0], solves) +
                                                  seconds_for_slice(passes->sides[1], solves));
  const size_t wanted =
      passes->stage == CONFIRM_STAGE ? rounds_to_confirm(comparison, true) : MOST_FIRST_PASSES;
  const double affordable = fmin(seconds_for_passes[passes->stage] / seconds, (double)wanted);
  const size_t count = (size_t)fmax((double)fewest_samples_for(comparison->mean.risk), affordable);
  passes->rounds[0] = count * passes->parts;
  passes->rounds[1] = count * passes->parts;
  passes->first_round = at->rounds;
  at->rounds += count;
  return (double)count * seconds;
}

// In place of the mean of the single inputs, since the two sides' passes ran side by side.
static void take_mean(struct row *row, enum stage stage) {
  double *ns = times_by_round(row, stage, true, true);
  row->mean_ns = estimate_median(ns, row->at->rounds, usual_risk).median;
  free(ns);
}

void play_passes(struct plan *plan, struct comparisons comparisons, enum stage stage) {
  LIST(struct round_plan) plans = {0};
  double seconds = 0;
  FOR_EACH (comparison, comparisons) {
    const bool has_mean = stage == MAIN_STAGE && !isnan(comparison->mean_factor.median);
    if (has_mean || !can_time_whole_pool(plan, comparison))
      continue;
    struct passes *passes =
        NEW(struct passes, .plan = plan, .stage = stage, .at = comparison->subject->at);
    seconds += plan_passes(passes, comparison);
    APPEND(plans,
           (struct round_plan){
               .context = passes, .time_slice = time_part, .players = 2, .rounds = passes->rounds});
  }
  progress_stage("timing what has changed on all its inputs", seconds);
  play_rounds(plans.items, plans.count, &plan->rng);
  for (size_t i = 0; i < plans.count; i++) {
    const struct passes *passes = plans.items[i].context;
    take_mean(passes->sides[0], stage);
    take_mean(passes->sides[1], stage);
  }
}
