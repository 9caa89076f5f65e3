// spiral-table with a tenth more work, for the calibration.
#include "bench/tests/borrow.h"
#include "inputs/blizzard/input.h"

static int64_t solve(const struct blizzard *game) {
  struct blizzard opening = *game;
  opening.spell_count /= 10;
  strategy_blizzard_spiral_table.solve(&opening);
  return strategy_blizzard_spiral_table.solve(game);
}

STRATEGY(solve, .builds_on = "spiral-table", .idea = "Plays the first tenth of the spells twice.");
