// Works out whole programs' times from their samples, and ranks them.
#include "bench/run/programs.h"

#include "bench/run/find.h"
#include "bench/run/judge.h"

struct program *new_program(const char *name, enum program_kind kind) {
  const struct peak no_peak = {.value = NO_FIGURE, .limit = NO_FIGURE};
  const struct standing no_standing = {.ns = no_estimate,
                                       .best_rank = NO_FIGURE,
                                       .worst_rank = NO_FIGURE,
                                       .beats_next = NO_FIGURE,
                                       .saving_ns = no_estimate,
                                       .next_ratio = no_estimate};
  return NEW(struct program, .name = name, .kind = kind, .passed = NO_FIGURE, .time = no_peak,
             .memory = no_peak, .rounds = NO_FIGURE, .startup_ns = no_estimate,
             .startup_bytes = no_estimate, .work_bytes = no_estimate,
             .by = {[WHOLE_RUN] = no_standing, [WORK] = no_standing});
}

const char *answer_file_of(const char *counterexample) {
  const char *dot = strrchr(counterexample, '.');
  const size_t stem = dot ? (size_t)(dot - counterexample) : strlen(counterexample);
  return text("%.*s.out", (int)stem, counterexample);
}

bool stands_out(struct estimate cost) {
  return cost.low > 0;
}

bool is_over_limit(struct peak peak) {
  return peak.value > peak.limit;
}

// An insertion sort keeps equal times in the run's order, so that "the next" is always the same
// one.
struct programs programs_by(const struct run *run, enum measure measure) {
  struct programs sorted = {0};
  FOR_EACH (program, run->programs) {
    const double ns = program->by[measure].ns.median;
    if (program->kind != USERS_PROGRAM || isnan(ns))
      continue;
    APPEND(sorted, program);
    for (size_t i = sorted.count - 1; i > 0 && sorted.items[i - 1]->by[measure].ns.median > ns;
         i--) {
      sorted.items[i] = sorted.items[i - 1];
      sorted.items[i - 1] = program;
    }
  }
  return sorted;
}

struct row *program_row(const struct bench_case *at, const struct program *program) {
  if (program->status != PROGRAM_OK)
    return NULL;
  return own_row_of(at, strategy_named(at->problem, program->name));
}

// The usual risk is shared among all the pairs (Bonferroni's correction), or thirty copies of one
// program would show a dozen differences.
static double risk_for_each_pair(size_t programs) {
  const double pairs = (double)programs * ((double)programs - 1) / 2;
  return usual_risk / fmax(1, pairs);
}

size_t fewest_rounds_to_rank(size_t programs) {
  return fewest_samples_for(risk_for_each_pair(programs));
}

static const struct cases *cases_of(const struct run *run) {
  return &run->problems.items[0]->main_suite;
}

static double *times_of(const struct row *row) {
  return times_by_round(row, MAIN_STAGE, false, true);
}

static void estimate_work(struct row *row, const struct row *startup) {
  double *ns = times_of(row);
  double *startup_ns = times_of(startup);
  for (size_t round = 0; round < row->at->rounds; round++)
    ns[round] -= startup_ns[round];
  row->work = estimate_median(ns, row->at->rounds, usual_risk);
  free(startup_ns);
  free(ns);
}

// The program's time by this measure in each round, as a series for free().
static double *series_of(const struct run *run, const struct program *program,
                         enum measure measure) {
  const struct cases *cases = cases_of(run);
  const size_t rounds = cases->items[0]->rounds;
  double *series = times_of(program_row(cases->items[0], program));
  for (size_t round = 0; round < rounds; round++)
    series[round] = measure == WORK ? -series[round] : 0;
  for (size_t i = 1; i < cases->count; i++) {
    double *ns = times_of(program_row(cases->items[i], program));
    for (size_t round = 0; round < rounds; round++)
      series[round] += ns[round] / (double)(cases->count - 1);
    free(ns);
  }
  return series;
}

static void estimate_times(const struct run *run, struct program *program) {
  const struct row *startup = program_row(cases_of(run)->items[0], program);
  program->rounds = startup->rounds;
  program->startup_ns = startup->time;
  for (enum measure measure = 0; measure < MEASURE_COUNT; measure++) {
    double *series = series_of(run, program, measure);
    program->by[measure].ns = estimate_median(series, startup->at->rounds, usual_risk);
    free(series);
  }
}

// Noise can make a round's work zero or less, and its speed-up is then beyond any figure.
static double speedup_of(double ns, double other_ns) {
  if (isnan(ns) || isnan(other_ns))
    return NO_FIGURE;
  if (ns > 0)
    return fmax(0, other_ns) / ns;
  return other_ns > 0 ? (double)INFINITY : 1;
}

// One program against another, in the rounds that both played.
struct difference {
  struct estimate speedup, saving_ns;
  bool is_faster;
};

static struct difference difference_between(const struct run *run, const struct program *program,
                                            const struct program *other, enum measure measure,
                                            double risk) {
  const size_t rounds = cases_of(run)->items[0]->rounds;
  double *speedups = series_of(run, program, measure);
  double *savings = series_of(run, other, measure);
  for (size_t round = 0; round < rounds; round++) {
    const double ns = speedups[round], other_ns = savings[round];
    speedups[round] = speedup_of(ns, other_ns);
    savings[round] = other_ns - ns;
  }
  struct difference difference = {.speedup = estimate_median(speedups, rounds, risk),
                                  .saving_ns = estimate_median(savings, rounds, risk)};
  difference.is_faster =
      stands_out(other->by[measure].ns) && verdict_on(difference.speedup, run->margin) == FASTER;
  free(savings);
  free(speedups);
  return difference;
}

static void rank_program(const struct run *run, struct programs programs, size_t index,
                         enum measure measure) {
  const double risk = risk_for_each_pair(programs.count);
  struct program *program = programs.items[index];
  struct standing *standing = &program->by[measure];
  size_t faster = 0;
  size_t slower = 0;
  FOR_EACH (other, programs) {
    if (difference_between(run, other, program, measure, risk).is_faster)
      faster++;
    if (difference_between(run, program, other, measure, risk).is_faster)
      slower++;
  }
  if (stands_out(standing->ns) && faster + slower > 0) {
    standing->best_rank = (double)(1 + faster);
    standing->worst_rank = (double)(programs.count - slower);
  }
  if (index + 1 == programs.count)
    return;
  const struct difference lead =
      difference_between(run, program, programs.items[index + 1], measure, risk);
  standing->beats_next = lead.is_faster;
  standing->saving_ns = lead.saving_ns;
  if (lead.is_faster && stands_out(standing->ns) && isfinite(lead.speedup.high))
    standing->next_ratio = lead.speedup;
}

static void put_in_order(struct run *run) {
  struct programs ordered = programs_by(run, WORK);
  FOR_EACH (program, run->programs)
    if (program->kind != USERS_PROGRAM || program->status != PROGRAM_OK)
      APPEND(ordered, program);
  run->programs = ordered;
}

void summarise_programs(struct run *run) {
  const struct cases *cases = cases_of(run);
  for (size_t i = 1; i < cases->count; i++)
    FOR_EACH (row, cases->items[i]->rows)
      estimate_work(row, own_row_of(cases->items[0], row->strategy));
  FOR_EACH (program, run->programs)
    if (program->status == PROGRAM_OK)
      estimate_times(run, program);
  put_in_order(run);
  for (enum measure measure = 0; measure < MEASURE_COUNT; measure++) {
    const struct programs programs = programs_by(run, measure);
    for (size_t i = 0; i < programs.count; i++)
      rank_program(run, programs, i, measure);
  }
}
