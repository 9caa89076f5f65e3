// spiral-table under another name, for the calibration.
#include "bench/tests/borrow.h"
#include "inputs/blizzard/input.h"

static int64_t solve(const struct blizzard *game) {
  return strategy_blizzard_spiral_table.solve(game);
}

STRATEGY(solve, .builds_on = "spiral-table", .idea = "The same function again.");
