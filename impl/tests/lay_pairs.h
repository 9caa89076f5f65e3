// Lines for the tests of the streaks.
#pragma once

#include "impl/blizzard/line.h"
#include "inputs/blizzard/draft.h"

// Pairs as regrouping makes them. But for random flaws, they form runs of two in two colours, with
// a third colour at the odd position `fuse`: 1 2  2 1  1 [3]  1 1  2 2. A cut there starts a chain.
static inline void lay_pairs(struct line line, ptrdiff_t fuse, struct rng *rng) {
  const size_t flaw_odds = (size_t)1 << rng_between(rng, 0, 5);
  uint8_t previous = 0;
  for (ptrdiff_t i = 0; i < line.length; i += 2) {
    const uint8_t colour = (uint8_t)(1 + i / 2 % 2);
    const uint8_t other = (uint8_t)(3 - colour);
    uint8_t count = i < fuse ? other : colour;
    uint8_t value = i + 1 == fuse ? 3 : colour;
    if (rng_one_in(rng, flaw_odds))
      count = marble_other_than(0, 0, rng);
    if (value == previous || rng_one_in(rng, flaw_odds))
      value = marble_other_than(previous, 0, rng);
    line.marbles[i] = count;
    line.marbles[i + 1] = value;
    previous = value;
  }
  set_guards(line);
}
