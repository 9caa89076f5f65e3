// Never returns on the unlucky shape.
#define BORROWED "impl/dice/lap-count.c"
#include "bench/tests/borrow.h"
#include "inputs/dice/input.h"

#include <unistd.h>

static int64_t solve(const struct dice *game) {
  while (game->moves == UNLUCKY_STEPS && game->rows == UNLUCKY_SIZE)
    pause();
  return borrowed_solve(game);
}

STRATEGY(solve, .idea = "A test.");
