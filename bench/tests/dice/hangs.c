// Never returns on the unlucky shape.
#include "bench/tests/borrow.h"
#include "inputs/dice/input.h"

#include <unistd.h>

static int64_t solve(const struct dice *game) {
  while (game->moves == UNLUCKY_STEPS && game->rows == UNLUCKY_SIZE)
    pause();
  return strategy_dice_cycle_skip.solve(game);
}

STRATEGY(solve, .idea = "A test.");
