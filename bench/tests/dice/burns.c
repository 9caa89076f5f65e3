// On a square board of side 19, takes 2 µs for each move; five times that if the first cell is 9.
#define BORROWED "impl/dice/lap-count.c"
#include "bench/tests/borrow.h"
#include "bench/tests/burn.h"
#include "inputs/dice/input.h"

enum { NS_FOR_A_MOVE = 2000 };

static int64_t solve(const struct dice *game) {
  if (game->rows == 19 && game->columns == 19)
    burn_ns(game->moves * NS_FOR_A_MOVE * (game->cells[0] == 9 ? 5 : 1));
  return borrowed_solve(game);
}

STRATEGY(solve, .builds_on = NULL, .idea = "A test.");
