// SplitMix64: integers only, so a seed gives the same numbers on every machine.
// Draw once per statement, since C leaves the order within an expression open.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct rng {
  uint64_t state;
};

static inline uint64_t rng_next(struct rng *rng) {
  rng->state += 0x9e3779b97f4a7c15U;
  uint64_t bits = rng->state;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31);
}

// Both ends are included.
static inline size_t rng_between(struct rng *rng, size_t least, size_t most) {
  if (most - least > UINT32_MAX)
    return least + (most - least == SIZE_MAX ? rng_next(rng) : rng_next(rng) % (most - least + 1));
  return least + (size_t)(((rng_next(rng) >> 32) * (most - least + 1)) >> 32);
}

static inline bool rng_one_in(struct rng *rng, size_t odds) {
  return rng_between(rng, 1, odds) == 1;
}
