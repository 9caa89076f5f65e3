// Asks for a size that has wrapped round, on the unlucky shape.
#define BORROWED "impl/dice/lap-count.c"
#include "bench/tests/borrow.h"
#include "inputs/dice/input.h"

static int64_t solve(const struct dice *game) {
  heap_free(heap_alloc(
      game->moves == UNLUCKY_STEPS && game->rows == UNLUCKY_SIZE ? game->rows - 21 : 1, 1));
  return borrowed_solve(game);
}

STRATEGY(solve, .idea = "A test.");
