// Sets disturbed slices aside, as long as enough are left.
#include "bench/measure/timing/timing.h"
#include "bench/measure/worker/probe.h"
#include "bench/run/find.h"
#include "bench/run/judge.h"
#include "inputs/memory.h"

// Two rows keep at least this many of their rounds, and at least this share of them. So a machine
// that is never calm still gets its verdicts.
enum { FEWEST_KEPT = 10 };
static const double least_share_kept = 0.25;

double slowest_calm_probe(const struct run *run) {
  const double fastest_share = 0.02; // the very fastest may be a moment of turbo
  LIST(double) probes = {0};
  const struct cases cases = all_cases(run);
  FOR_EACH (at, cases)
    FOR_EACH (sample, at->samples)
      if (!sample->is_pass)
        APPEND(probes, sample->probe_ns);
  return probes.count ? calm_factor * quantile(probes.items, probes.count, fastest_share)
                      : NO_FIGURE;
}

// The slices of two rows in one round.
struct pair {
  struct sample *one, *other;
};

static double worse_probe(const struct pair *pair) {
  return fmax(pair->one->probe_ns, pair->other->probe_ns);
}

static int calmest_first(const void *a, const void *b) {
  return (worse_probe(a) > worse_probe(b)) - (worse_probe(a) < worse_probe(b));
}

static void keep_calmest(const struct row *one, const struct row *other) {
  struct pair *pairs = allocate(one->at->rounds, sizeof *pairs);
  FOR_EACH (sample, one->samples)
    if (is_main_slice(sample))
      pairs[sample->round].one = sample;
  FOR_EACH (sample, other->samples)
    if (is_main_slice(sample))
      pairs[sample->round].other = sample;
  size_t count = 0;
  for (size_t round = 0; round < one->at->rounds; round++)
    if (pairs[round].one && pairs[round].other)
      pairs[count++] = pairs[round];

  qsort(pairs, count, sizeof *pairs, calmest_first);
  const size_t kept = (size_t)fmax(FEWEST_KEPT, least_share_kept * (double)count);
  for (size_t i = 0; i < count && i < kept; i++) {
    pairs[i].one->disturbed = false;
    pairs[i].other->disturbed = false;
  }
  free(pairs);
}

void set_disturbed_aside(struct bench_case *at, double slowest_calm_ns) {
  FOR_EACH (sample, at->samples)
    sample->disturbed = is_main_slice(sample) && sample->probe_ns > slowest_calm_ns;
  FOR_EACH (row, at->rows)
    keep_calmest(row, row);
  FOR_EACH (comparison, at->comparisons)
    if (!counts_disturbed_rounds(comparison))
      keep_calmest(comparison->subject, comparison->baseline);
}
