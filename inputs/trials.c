// Chooses each trial's shape, and the family or probe that fills it.
#include "inputs/trials.h"

enum { SEEDS_AT_MAXIMUM = 3, MIXED_KINDS = 8 };
// Of every 32 trials that may stray, one has a larger size than the judge's and one more steps.
enum { STRAY_PERIOD = 32, STRAY_IN_SIZE = 7, STRAY_IN_STEPS = 23 };

// From the least value up to `most`, which is first halved up to `halvings` times, so that lower
// values are likelier.
static int64_t draw(const struct limit *limit, int64_t most, size_t halvings, struct rng *rng) {
  most /= INT64_C(1) << rng_between(rng, 0, halvings);
  if (most < limit->least)
    most = limit->least;
  if (most > limit->most)
    most = limit->most;
  const int64_t value = (int64_t)rng_between(rng, (size_t)limit->least, (size_t)most);
  return limit->odd && value % 2 == 0 ? value - 1 : value;
}

// Most shapes are small. After the small trials, one in eight is the judge's maximum, and two are
// anywhere within its limits.
static struct shape mixed_shape(const struct format *format, size_t n, bool stray,
                                struct rng *rng) {
  const struct limit *size = &format->size, *steps = &format->steps;
  struct shape shape;
  shape.size = draw(size, size->least + size->judge / 5, 0, rng);
  shape.steps = draw(steps, steps->judge / 4, 5, rng);
  if (stray && n % STRAY_PERIOD == STRAY_IN_SIZE) {
    shape.size = draw(size, 4 * size->judge, 0, rng);
  } else if (stray && n % STRAY_PERIOD == STRAY_IN_STEPS) {
    shape.steps = draw(steps, 20 * steps->judge, 0, rng);
  } else if (n >= SMALL_TRIALS && n % MIXED_KINDS == 0) {
    shape = judge_shape(format);
  } else if (n >= SMALL_TRIALS && n % MIXED_KINDS <= 2) {
    shape.size = draw(size, size->judge, 0, rng);
    shape.steps = draw(steps, steps->judge, 2, rng);
  }
  return shape;
}

// A family with a setting gets a random one, and more often a low one.
static void *from_family(struct family family, struct shape shape, struct rng *rng) {
  if (family.setting) {
    const int64_t most = family.setting->most(shape);
    const struct limit values = {.least = 1, .most = most};
    family.value = draw(&values, most, 4, rng);
  }
  return generate_from(&family, shape, rng);
}

void *nth_trial(const struct format *format, uint64_t seed, size_t n, bool stray) {
  struct rng rng = {seed};
  rng.state = rng_next(&rng) + n;
  const size_t families = family_count(format);

  const struct family *family = &format->families[n % families];
  if (n < families)
    return from_family(*family, smallest_shape(format), &rng);
  if (n >= SMALL_TRIALS && n < SMALL_TRIALS + SEEDS_AT_MAXIMUM * families)
    return from_family(*family, judge_shape(format), &rng);

  const struct shape shape = mixed_shape(format, n, stray, &rng);
  if (!format->probe || rng_one_in(&rng, 4)) {
    const size_t chosen = rng_between(&rng, 0, families - 1);
    return from_family(format->families[chosen], shape, &rng);
  }
  const bool wild = stray && rng_one_in(&rng, 3);
  return format->probe(shape, wild, &rng);
}

size_t trials_of_every_kind(const struct format *format) {
  return SMALL_TRIALS + SEEDS_AT_MAXIMUM * family_count(format) + MIXED_KINDS;
}
