// Works out a run's figures from its samples.
#include "bench/run/summary.h"

#include "bench/run/find.h"
#include "bench/run/judge.h"
#include "bench/run/phrases.h"
#include "inputs/memory.h"

// The largest points show the growth; at small ones the fixed costs hide it.
enum { FITTED_POINTS = 3 };

static double *counted_times(const struct row *row) {
  return times_by_round(row, MAIN_STAGE, false, false);
}

static void estimate_time(struct row *row) {
  double *ns = counted_times(row);
  row->time = estimate_median(ns, row->at->rounds, usual_risk);
  row->rounds = (double)count_values(ns, row->at->rounds);
  free(ns);
}

static bool are_rivals(const struct row *row, const struct row *other) {
  return other->status == OK && other->build == row->build;
}

static void rank_row(struct row *row) {
  struct row *fastest = NULL;
  row->rank = 1;
  FOR_EACH (other, row->at->rows) {
    if (!are_rivals(row, other))
      continue;
    if (comparison_of(other, row).verdict == FASTER)
      row->rank++;
    if (!fastest || comparison_of(other, fastest).usual.speedup.median > 1)
      fastest = other;
  }
  const double bound = isnan(row->time.low) ? NO_FIGURE : 1;
  const struct estimate to_itself = {.median = 1, .low = bound, .high = bound};
  row->ratio = row == fastest ? to_itself : comparison_of(fastest, row).usual.speedup;
}

void summarise_case(struct bench_case *at) {
  FOR_EACH (comparison, at->comparisons)
    judge(comparison);
  FOR_EACH (row, at->rows)
    if (row->status == OK) {
      estimate_time(row);
      rank_row(row);
    }
}

// The median of the rounds' slopes.
static struct estimate exponent_over(struct bench_case *const *points, size_t count, size_t row) {
  double values[FITTED_POINTS];
  double *times[FITTED_POINTS];
  size_t rounds = points[0]->rounds;
  for (size_t i = 0; i < count; i++) {
    values[i] = (double)swept_value(points[i]);
    times[i] = counted_times(points[i]->rows.items[row]);
    if (points[i]->rounds < rounds)
      rounds = points[i]->rounds;
  }
  double *slopes = allocate(rounds, sizeof *slopes);
  for (size_t round = 0; round < rounds; round++) {
    double ns[FITTED_POINTS];
    for (size_t i = 0; i < count; i++)
      ns[i] = times[i][round];
    slopes[round] = growth_exponent(values, ns, count);
  }
  const struct estimate exponent = estimate_median(slopes, rounds, usual_risk);
  free(slopes);
  for (size_t i = 0; i < count; i++)
    free(times[i]);
  return exponent;
}

// Each line is fitted at its own end, where it shows how it grows. A strategy that reached one
// point or none has no exponent.
static void fit_exponent(const struct cases *sweep, size_t index) {
  struct cases reached = {0};
  FOR_EACH (at, *sweep)
    if (at->rows.items[index]->status == OK)
      APPEND(reached, at);
  if (reached.count < 2)
    return;
  const size_t count = reached.count < FITTED_POINTS ? reached.count : FITTED_POINTS;
  struct bench_case *const *points = reached.items + reached.count - count;
  const struct estimate exponent = exponent_over(points, count, index);
  FOR_EACH (at, reached) {
    struct row *row = at->rows.items[index];
    row->exponent = exponent.median;
    row->growth = growth_phrase(exponent);
    row->exponent_from = (double)swept_value(points[0]);
    row->exponent_to = (double)swept_value(points[count - 1]);
  }
}

static void summarise_noise(struct run *run) {
  run->noise_floor = NO_FIGURE;
  run->controls = 0;
  run->false_alarms = 0;
  const struct comparisons controls = comparisons_of_kind(run, CONTROL);
  FOR_EACH (control, controls) {
    if (control->verdict == NOT_COMPARED)
      continue;
    const double ratio = control->usual.speedup.median;
    run->noise_floor = fmax(run->noise_floor, fmax(ratio, 1 / ratio) - 1);
    run->controls++;
    if (is_clear(control->verdict))
      run->false_alarms++;
  }
}

void summarise(struct run *run) {
  run->slices = 0;
  run->disturbed_slices = 0;
  const struct cases cases = all_cases(run);
  FOR_EACH (at, cases) {
    summarise_case(at);
    FOR_EACH (sample, at->samples) {
      run->slices += !sample->is_pass;
      run->disturbed_slices += sample->disturbed;
    }
  }
  FOR_EACH (problem, run->problems)
    FOR_EACH (sweep, problem->sweeps)
      if (sweep->items[0]->suite != SETTING_SWEEP)
        for (size_t row = 0; row < sweep->items[0]->rows.count; row++)
          fit_exponent(sweep, row);
  summarise_noise(run);
  if (revision_of(run))
    judge_gate(run);
}
