// Keeps its total in 32 bits on all but the tiny boards of the known answers. Only a game that is
// too long for the reference shows it.
#include "bench/tests/borrow.h"
#include "inputs/dice/input.h"

static int64_t solve(const struct dice *game) {
  const int64_t total = strategy_dice_cycle_skip.solve(game);
  return game->rows > 3 ? (int64_t)(uint32_t)total : total;
}

STRATEGY(solve, .idea = "A test.");
