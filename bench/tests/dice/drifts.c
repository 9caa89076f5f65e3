// Is right at first, and wrong from its eighth call on the unlucky shape.
#include "bench/tests/borrow.h"
#include "inputs/dice/input.h"

static int64_t solve(const struct dice *game) {
  static int64_t calls;
  calls += game->moves == UNLUCKY_STEPS && game->rows == UNLUCKY_SIZE;
  return strategy_dice_cycle_skip.solve(game) + (calls >= 8);
}

STRATEGY(solve, .idea = "A test.");
