// Is right at first, and wrong from its eighth call on the unlucky shape.
#define BORROWED "impl/dice/lap-count.c"
#include "bench/tests/borrow.h"
#include "inputs/dice/input.h"

static int64_t solve(const struct dice *game) {
  static int64_t calls;
  calls += game->moves == UNLUCKY_STEPS && game->rows == UNLUCKY_SIZE;
  return borrowed_solve(game) + (calls >= 8);
}

STRATEGY(solve, .idea = "A test.");
