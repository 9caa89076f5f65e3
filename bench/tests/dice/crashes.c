// Crashes on the unlucky shape.
#define BORROWED "impl/dice/lap-count.c"
#include "bench/tests/borrow.h"
#include "inputs/dice/input.h"

#include <signal.h>

static int64_t solve(const struct dice *game) {
  if (game->moves == UNLUCKY_STEPS && game->rows == UNLUCKY_SIZE)
    raise(SIGABRT);
  return borrowed_solve(game);
}

STRATEGY(solve, .idea = "A test.");
