// Chooses how many rounds each row plays. The number is fixed before the rounds that count begin.
// Stopping once an interval looked good would turn chance into verdicts.
#include "bench/measure/timing/timing.h"
#include "bench/run/find.h"
#include "bench/run/judge.h"

// Each is a multiple of the placements. A row is slow if a slice of it takes this long.
enum { FEWEST_ROUNDS = 12, FEWEST_FOR_A_GATE = 24, FEWEST_IF_SLOW = 8, MOST_ROUNDS = 1000 };
static const double slow_slice_seconds = 0.05;

// A speed-up that is printed with its interval should be known to this much either way. Closer
// would mislead, since ratios drift by a percent or two from one second to the next.
static const double headline_precision = 0.02;

// The seconds that the rounds beyond the fewest may take: so much for each comparison or case that
// shares them, within these bounds. They are not used up if less is needed.
struct budget {
  double each, least, most;
};
static const struct budget headline_budget = {.each = 0.16, .least = 2, .most = 30};
static const struct budget versions_budget = {.each = 0.16, .least = 1.3, .most = 30};
static const struct budget ranking_budget = {.each = 0.12, .most = 3};
static const struct budget first_look_budget = {.each = 0.25, .most = 30};
static const struct budget confirming_budget = {.each = 1.1, .most = 60};

struct demand {
  struct row *sides[2];
  size_t rounds;
};
struct demands {
  LIST_OF(struct demand *);
};

// The median of a stage's paired speed-ups, and their scatter, both in logarithms.
struct spread {
  double centre, deviation;
};

static struct spread spread_in(const struct comparison *comparison, enum stage stage,
                               bool of_passes) {
  const double deviations_per_mean_distance = 1.25; // for a normal distribution
  const size_t rounds = comparison->subject->at->rounds;
  double *speedups = paired_speedups(comparison, stage, of_passes);
  const double centre = log(estimate_median(speedups, rounds, usual_risk).median);
  double distance = 0;
  for (size_t round = 0; round < rounds; round++)
    if (!isnan(speedups[round]))
      distance += fabs(log(speedups[round]) - centre);
  const double mean_distance = distance / ((double)count_values(speedups, rounds) - 1);
  free(speedups);
  return (struct spread){.centre = centre,
                         .deviation = deviations_per_mean_distance * mean_distance};
}

static size_t rounds_for_half_width(double half_width, double deviation) {
  const double half_width_of_one_round = 2.5; // of a 95% interval of a median, in deviations
  const double rounds = pow(half_width_of_one_round * deviation / half_width, 2);
  return (size_t)fmin(ceil(rounds), MOST_ROUNDS);
}

// A verdict needs an interval within half the margin either way. Far from the gate, or without one
// from the margin, a wider interval settles it too.
static size_t rounds_for_verdict(const struct comparison *comparison, enum stage stage,
                                 bool of_passes) {
  const double widths_of_clearance = 3;
  const double least_believable = of_passes ? 0.01 : 0.06; // a few rounds can agree by chance
  const struct run *run = comparison->subject->at->problem->run;
  const struct spread spread = spread_in(comparison, stage, of_passes);
  const double distance = isnan(run->gate_threshold)
                              ? fabs(spread.centre) - run->margin
                              : fabs(spread.centre + log(1 + run->gate_threshold));
  return rounds_for_half_width(fmax(run->margin / 2, distance / widths_of_clearance),
                               fmax(least_believable, spread.deviation));
}

static size_t rounds_for_precision(const struct comparison *comparison) {
  return rounds_for_half_width(headline_precision,
                               spread_in(comparison, PILOT_STAGE, false).deviation);
}

size_t rounds_to_confirm(const struct comparison *comparison, bool of_passes) {
  return rounds_for_verdict(comparison, MAIN_STAGE, of_passes);
}

static void add_demand(struct demands *demands, const struct comparison *comparison,
                       size_t rounds) {
  APPEND(*demands, NEW(struct demand, .rounds = rounds,
                       .sides = {comparison->subject, comparison->baseline}));
}

// Gives the row that many rounds unless it has more, and returns the seconds that this adds.
static double raise_to(struct row *row, size_t rounds) {
  if (row->pace->rounds >= rounds)
    return 0;
  const double seconds =
      (double)(rounds - row->pace->rounds) * seconds_for_slice(row, row->pace->iterations);
  row->pace->rounds = rounds;
  return seconds;
}

static double seconds_of(struct budget budget, size_t sharers) {
  return fmin(fmax(budget.each * (double)sharers, budget.least), budget.most);
}

// Gives all of them one more round at a time, until each has enough or the seconds are used up.
// Returns the seconds that this takes.
static double grant(struct demands demands, double seconds) {
  double spent = 0;
  for (size_t rounds = 1; rounds <= MOST_ROUNDS && spent < seconds; rounds++)
    FOR_EACH (demand, demands)
      if (demand->rounds >= rounds) {
        spent += raise_to(demand->sides[0], rounds);
        spent += raise_to(demand->sides[1], rounds);
      }
  return spent;
}

static bool is_slow(const struct row *row) {
  return seconds_for_slice(row, row->pace->iterations) > slow_slice_seconds;
}

// Where only a verdict is needed, the pilot just has to tell a near tie from a large difference.
static size_t pilot_rounds_for(const struct row *row) {
  const struct workload *workload = row->at->workload;
  if (workload->fixed_rounds || row->contender->unchanged)
    return 0;
  const bool needs_interval = workload->is_headline || row->at->problem->run->builds.count > 1;
  return needs_interval && !is_slow(row) ? PILOT_ROUNDS : PLACEMENTS;
}

void plan_pilot(struct cases cases) {
  FOR_EACH (at, cases)
    FOR_EACH (row, at->rows)
      row->pace->rounds = pilot_rounds_for(row);
}

static bool is_gated(const struct bench_case *at) {
  return !isnan(at->problem->run->gate_threshold);
}

static size_t fewest_rounds_for(const struct bench_case *at, const struct row *row) {
  if (at->workload->fixed_rounds)
    return at->workload->fixed_rounds;
  if (row->contender->unchanged)
    return FEWEST_FOR_INTERVAL;
  if (is_gated(at))
    return FEWEST_FOR_A_GATE;
  return is_slow(row) ? FEWEST_IF_SLOW : FEWEST_ROUNDS;
}

static bool needs_rounds(const struct bench_case *at, const struct comparison *comparison) {
  const struct row *subject = comparison->subject;
  const struct row *baseline = comparison->baseline;
  return !at->workload->fixed_rounds && comparison->kind != CONTROL &&
         comparison->verdict != SAME_CODE && subject->status == OK && baseline->status == OK &&
         !subject->contender->unchanged && !baseline->contender->unchanged;
}

static bool is_headline(const struct bench_case *at, const struct comparison *comparison) {
  if (comparison->kind == BUILDS || comparison->kind == VERSIONS)
    return true;
  // The table shows each strategy against the plainest, and against its base.
  const struct row *plainest = plainest_in(at);
  const bool is_shown = comparison->kind == STEP || comparison->baseline == plainest;
  return at->workload->is_headline && is_shown && comparison->subject->build->kind == OWN_BUILD;
}

// Every round counts between versions, so they need fewer.
static struct budget budget_for(const struct bench_case *at) {
  if (is_gated(at))
    return first_look_budget;
  return revision_of(at->problem->run) ? versions_budget : headline_budget;
}

void plan_main_rounds(struct cases cases) {
  struct demands verdicts = {0};
  struct demands intervals = {0};
  struct demands rankings = {0};
  FOR_EACH (at, cases) {
    FOR_EACH (row, at->rows)
      row->pace->rounds = fewest_rounds_for(at, row);
    FOR_EACH (comparison, at->comparisons) {
      if (!needs_rounds(at, comparison))
        continue;
      const size_t for_verdict = rounds_for_verdict(comparison, PILOT_STAGE, false);
      if (is_headline(at, comparison)) {
        add_demand(&verdicts, comparison, for_verdict);
        add_demand(&intervals, comparison, rounds_for_precision(comparison));
      } else if (!is_gated(at)) {
        add_demand(&rankings, comparison, for_verdict);
      }
    }
  }
  // What is shown gets its verdict first, but leaves some time to narrow the other intervals.
  const double share_for_verdicts = 0.7;
  const double seconds = seconds_of(budget_for(cases.items[0]), verdicts.count);
  double left = seconds - grant(verdicts, share_for_verdicts * seconds);
  left -= grant(intervals, left);
  grant(verdicts, left);
  grant(rankings, seconds_of(ranking_budget, cases.count));

  FOR_EACH (at, cases)
    FOR_EACH (comparison, at->comparisons)
      if (comparison->kind == CONTROL)
        comparison->subject->pace->rounds = comparison->baseline->pace->rounds;
}

void plan_confirming_rounds(struct cases cases, struct comparisons comparisons) {
  FOR_EACH (at, cases) {
    const struct rows players = players_in(at);
    FOR_EACH (row, players)
      row->pace->rounds = 0;
  }
  struct demands demands = {0};
  FOR_EACH (comparison, comparisons) {
    const size_t fewest = FEWEST_FOR_A_GATE + fewest_samples_for(comparison->usual.risk);
    raise_to(comparison->subject, fewest);
    raise_to(comparison->baseline, fewest);
    add_demand(&demands, comparison, rounds_to_confirm(comparison, false));
  }
  grant(demands, seconds_of(confirming_budget, demands.count));
}
