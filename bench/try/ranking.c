// Compares every pair of programs by a sign test on their work, round by round.
#include "bench/try/ranking.h"

#include "inputs/memory.h"

#include <stdlib.h>

// The chance that any of a run's differences is false. It is shared among all the pairs
// (Bonferroni's correction), or thirty copies of one program would show a dozen differences.
static const double false_claim_chance = 0.05;

static double chance_allowed_per_pair(size_t programs) {
  const double pairs = (double)programs * ((double)programs - 1) / 2;
  return false_claim_chance / fmax(1, pairs);
}

// The chance that one of two equal programs, either one, loses no more than `losses` rounds.
static double chance_of_losing_so_few(size_t losses, size_t rounds) {
  double log_chance = -(double)rounds * log(2); // in logarithms, since 2^-rounds underflows
  double total = exp(log_chance);
  for (size_t lost = 0; lost < losses; lost++) {
    log_chance += log((double)(rounds - lost) / (double)(lost + 1));
    total += exp(log_chance);
  }
  return 2 * total;
}

size_t fewest_rounds_to_rank(size_t programs) {
  size_t rounds = 1;
  while (chance_of_losing_so_few(0, rounds) > chance_allowed_per_pair(programs))
    rounds++;
  return rounds;
}

struct estimate estimate_difference(const double *a, const double *b, size_t rounds) {
  double *differences = allocate(rounds, sizeof *differences);
  for (size_t round = 0; round < rounds; round++)
    differences[round] = a[round] - b[round];
  const struct estimate difference = estimate_median(differences, rounds);
  free(differences);
  return difference;
}

static bool does_less_work(const struct ranked *program, const struct ranked *other,
                           size_t programs, size_t rounds) {
  if (!stands_out(other->result.work_ns))
    return false;
  size_t shared = 0;
  size_t losses = 0;
  for (size_t round = 0; round < rounds; round++) {
    const double saving = other->work_ns[round] - program->work_ns[round];
    if (!isnan(saving))
      shared++;
    if (saving <= 0)
      losses++;
  }
  const double saving = estimate_difference(other->work_ns, program->work_ns, rounds).median;
  return chance_of_losing_so_few(losses, shared) <= chance_allowed_per_pair(programs) &&
         saving >= usual_margin * program->result.work_ns.median;
}

// Noise can make a round's work zero or less. If that happens often, the ratio has no upper bound.
static struct estimate ratio_of_work(const double *more, const double *less, size_t rounds) {
  double *ratios = allocate(rounds, sizeof *ratios);
  for (size_t round = 0; round < rounds; round++) {
    const bool is_unbounded = less[round] <= 0 && !isnan(more[round]);
    ratios[round] = is_unbounded ? (double)INFINITY : more[round] / less[round];
  }
  const struct estimate ratio = estimate_median(ratios, rounds);
  free(ratios);
  return isfinite(ratio.high) ? ratio : no_estimate;
}

static void compare_with_next(struct ranked *program, size_t programs, size_t rounds) {
  const struct ranked *next = program + 1;
  struct program_result *result = &program->result;
  result->beats_next = does_less_work(program, next, programs, rounds);
  result->saving_ns = estimate_difference(next->work_ns, program->work_ns, rounds);
  if (result->beats_next && stands_out(result->work_ns))
    result->next_ratio = ratio_of_work(next->work_ns, program->work_ns, rounds);
}

static void give_rank(struct ranked *program, const struct ranked *programs, size_t count,
                      size_t rounds) {
  size_t faster = 0;
  size_t slower = 0;
  for (const struct ranked *other = programs; other < programs + count; other++) {
    if (does_less_work(other, program, count, rounds))
      faster++;
    if (does_less_work(program, other, count, rounds))
      slower++;
  }
  if (stands_out(program->result.work_ns) && faster + slower > 0) {
    program->result.best_rank = 1 + faster;
    program->result.worst_rank = count - slower;
  }
}

static int by_rising_work(const void *a, const void *b) {
  const double x = ((const struct ranked *)a)->result.work_ns.median;
  const double y = ((const struct ranked *)b)->result.work_ns.median;
  return (x > y) - (x < y);
}

void rank_by_work(struct ranked *programs, size_t count, size_t rounds) {
  qsort(programs, count, sizeof *programs, by_rising_work);
  for (size_t i = 0; i < count; i++) {
    give_rank(&programs[i], programs, count, rounds);
    if (i + 1 < count)
      compare_with_next(&programs[i], count, rounds);
  }
}
