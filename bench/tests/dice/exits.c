// Exits, with the status that a lack of memory has, on the unlucky shape.
#include "bench/tests/borrow.h"
#include "inputs/dice/input.h"

static int64_t solve(const struct dice *game) {
  if (game->moves == UNLUCKY_STEPS && game->rows == UNLUCKY_SIZE)
    exit(2);
  return strategy_dice_cycle_skip.solve(game);
}

STRATEGY(solve, .idea = "A test.");
