// Exits, with the status that a lack of memory has, on the unlucky shape.
#define BORROWED "impl/dice/lap-count.c"
#include "bench/tests/borrow.h"
#include "inputs/dice/input.h"

static int64_t solve(const struct dice *game) {
  if (game->moves == UNLUCKY_STEPS && game->rows == UNLUCKY_SIZE)
    exit(2);
  return borrowed_solve(game);
}

STRATEGY(solve, .idea = "A test.");
