// Sets disturbed slices aside, as long as enough are left.
#include "bench/measure/calm.h"

#include <stdlib.h>

// A probe is calm within this factor of the run's fastest ones. A thread on the same physical core
// slows it by far more.
static const double calm_factor = 1.12;
// "The fastest ones" are this quantile, since the very fastest may be a moment of turbo.
static const double fastest_share = 0.02;

static double calm_probe_ns(const struct run *run) {
  size_t count = 0;
  for (const struct bench_case *at = run->cases; at; at = at->next)
    count += at->slice_count;
  double *probes = allocate(count, sizeof *probes);
  double *next = probes;
  for (const struct bench_case *at = run->cases; at; at = at->next)
    for (size_t i = 0; i < at->slice_count; i++)
      *next++ = at->slices[i].probe_ns;
  const double fastest = quantile(probes, count, fastest_share);
  free(probes);
  return calm_factor * fastest;
}

static void set_disturbed(struct slice *slice, bool disturbed) {
  slice->disturbed = disturbed;
  slice->row->ns[slice->round] = disturbed ? (double)NAN : slice->ns;
}

void mark_disturbed_slices(struct run *run) {
  run->calm_probe_ns = calm_probe_ns(run);
  for (struct bench_case *at = run->cases; at; at = at->next)
    for (struct slice *slice = at->slices; slice < at->slices + at->slice_count; slice++)
      set_disturbed(slice, slice->probe_ns > run->calm_probe_ns);
}

// The slices of two rows in one round.
struct pair {
  struct slice *one, *other;
};

static double worse_probe(const struct pair *pair) {
  return fmax(pair->one->probe_ns, pair->other->probe_ns);
}

static int calmest_first(const void *a, const void *b) {
  return (worse_probe(a) > worse_probe(b)) - (worse_probe(a) < worse_probe(b));
}

// Fills `pairs` with the rounds that both rows played, and returns how many they are.
static size_t find_pairs(const struct bench_case *at, const struct row *one,
                         const struct row *other, struct pair *pairs) {
  size_t count = 0;
  struct pair pair = {0};
  for (struct slice *slice = at->slices; slice < at->slices + at->slice_count; slice++) {
    if (slice->row == one)
      pair.one = slice;
    if (slice->row == other)
      pair.other = slice;
    if (pair.one && pair.other && pair.one->round == pair.other->round) {
      pairs[count++] = pair;
      pair = (struct pair){0};
    }
  }
  return count;
}

// At least the calmest quarter of the rounds count, so that a long wait for calm is not wasted.
static void count_calmest(const struct bench_case *at, const struct row *one,
                          const struct row *other) {
  struct pair *pairs = allocate(at->rounds_played, sizeof *pairs);
  const size_t count = find_pairs(at, one, other, pairs);
  const size_t wanted = count / 4 > ENOUGH_CALM_ROUNDS ? count / 4 : ENOUGH_CALM_ROUNDS;
  qsort(pairs, count, sizeof *pairs, calmest_first);
  for (size_t i = 0; i < count && i < wanted; i++) {
    set_disturbed(pairs[i].one, false);
    set_disturbed(pairs[i].other, false);
  }
  free(pairs);
}

static bool is_seldom_calm(const struct bench_case *at, double calm_probe_ns) {
  size_t counted = 0, not_calm = 0;
  for (const struct slice *slice = at->slices; slice < at->slices + at->slice_count; slice++) {
    if (slice->disturbed || is_unchanged(at, slice->row))
      continue;
    counted++;
    not_calm += slice->probe_ns > calm_probe_ns;
  }
  return 2 * not_calm > counted;
}

void count_calmest_where_too_few(struct run *run) {
  for (struct bench_case *at = run->cases; at; at = at->next) {
    const struct row *control = control_of(at);
    // Each row is paired with itself too, for the sake of its own median.
    for (const struct row *later = at->rows; later < at->rows + at->lineup->count; later++)
      for (const struct row *earlier = at->rows; earlier <= later; earlier++)
        if (earlier->contender->strategy == later->contender->strategy ||
            earlier->contender->build == later->contender->build)
          count_calmest(at, earlier, later);
    if (control && control->contender)
      count_calmest(at, own_row_of(at, control), control);
    at->seldom_calm = is_seldom_calm(at, run->calm_probe_ns);
  }
}
