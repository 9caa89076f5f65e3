// Works out whole programs' times from their samples, and ranks them.
#include "bench/run/programs.h"

#include "bench/run/find.h"
#include "bench/run/judge.h"
#include "bench/run/summary.h"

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

enum measure ranked_measure(const struct run *run) {
  return programs_by(run, WHOLE_RUN).count > 0 ? WHOLE_RUN : WORK;
}

struct programs timed_programs(const struct run *run) {
  struct programs programs = programs_by(run, ranked_measure(run));
  FOR_EACH (program, run->programs)
    if (program->kind == STRATEGY_PROGRAM && program->rounds > 0)
      APPEND(programs, program);
  return programs;
}

struct row *program_row(const struct bench_case *at, const struct program *program) {
  if (program->status != OK)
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

// One row's time less the other's, paired round by round.
static struct estimate difference_of(const struct row *row, const struct row *other, double risk) {
  double *ns = times_of(row);
  double *other_ns = times_of(other);
  for (size_t round = 0; round < row->at->rounds; round++)
    ns[round] -= other_ns[round];
  const struct estimate difference = estimate_median(ns, row->at->rounds, risk);
  free(other_ns);
  free(ns);
  return difference;
}

// Adds the program's row to `all`, with its time by this measure in each round that it played.
static void add_averages(struct bench_case *all, const struct program *program,
                         enum measure measure) {
  const struct cases *cases = cases_of(all->problem->run);
  const struct row *startup = program_row(cases->items[0], program);
  struct row *row = add_row(all, startup->strategy, startup->build);
  FOR_EACH (sample, startup->samples)
    add_sample((struct sample){.row = row,
                               .stage = MAIN_STAGE,
                               .round = sample->round,
                               .ns = measure == WORK ? -sample->ns : 0});
  for (size_t i = 1; i < cases->count; i++) {
    double *ns = times_of(program_row(cases->items[i], program));
    FOR_EACH (sample, row->samples)
      sample->ns += ns[sample->round] / (double)(cases->count - 1);
    free(ns);
  }
}

// All the families as one case, which is no part of the run. Only the user's programs are paired.
static struct bench_case *summarised_case(const struct run *run, enum measure measure) {
  struct bench_case *all = NEW(struct bench_case, .problem = run->problems.items[0]);
  FOR_EACH (program, run->programs)
    if (program->status == OK && program->kind == USERS_PROGRAM)
      add_averages(all, program, measure);
  list_comparisons(all);
  FOR_EACH (pair, all->comparisons)
    pair->usual.risk = risk_for_each_pair(all->rows.count);
  FOR_EACH (program, run->programs)
    if (program->status == OK && program->kind == STRATEGY_PROGRAM)
      add_averages(all, program, measure);
  summarise_case(all);
  return all;
}

// `next` is NULL for the slowest.
static void enter_standing(struct standing *standing, struct row *row, struct row *next,
                           size_t programs) {
  size_t slower = 0;
  FOR_EACH (other, row->at->rows)
    slower += comparison_of(row, other).verdict == FASTER;
  if (stands_out(standing->ns) && (row->rank > 1 || slower > 0)) {
    standing->best_rank = row->rank;
    standing->worst_rank = (double)(programs - slower);
  }
  if (!next)
    return;
  const struct finding lead = comparison_of(row, next).usual;
  standing->beats_next = lead.verdict == FASTER;
  standing->saving_ns = difference_of(next, row, lead.risk);
  if (lead.verdict == FASTER && stands_out(standing->ns) && isfinite(lead.speedup.high))
    standing->next_ratio = lead.speedup;
}

static void rank_programs(const struct run *run, enum measure measure) {
  const struct bench_case *all = summarised_case(run, measure);
  FOR_EACH (program, run->programs)
    if (program->status == OK)
      program->by[measure].ns = program_row(all, program)->time;
  const struct programs programs = programs_by(run, measure);
  for (size_t i = 0; i < programs.count; i++) {
    struct row *next = i + 1 < programs.count ? program_row(all, programs.items[i + 1]) : NULL;
    enter_standing(&programs.items[i]->by[measure], program_row(all, programs.items[i]), next,
                   programs.count);
  }
}

static void put_in_order(struct run *run) {
  struct programs ordered = programs_by(run, WORK);
  FOR_EACH (program, run->programs)
    if (program->kind != USERS_PROGRAM || program->status != OK)
      APPEND(ordered, program);
  run->programs = ordered;
}

void summarise_programs(struct run *run) {
  summarise(run);
  run->disturbed_slices = NO_FIGURE; // no probe runs beside a process
  const struct cases *cases = cases_of(run);
  for (size_t i = 1; i < cases->count; i++)
    FOR_EACH (row, cases->items[i]->rows)
      row->work = difference_of(row, own_row_of(cases->items[0], row->strategy), usual_risk);
  FOR_EACH (program, run->programs) {
    const struct row *startup = program_row(cases->items[0], program);
    if (startup) {
      program->rounds = startup->rounds;
      program->startup_ns = startup->time;
    }
  }
  rank_programs(run, WORK);
  put_in_order(run);
  rank_programs(run, WHOLE_RUN);
}
