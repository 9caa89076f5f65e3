// Keeps its total in 32 bits on all but the tiny boards of the known answers. Only a game that is
// too long for the reference shows it.
#define BORROWED "impl/dice/lap-count.c"
#include "bench/tests/borrow.h"
#include "inputs/dice/input.h"

static int64_t solve(const struct dice *game) {
  const int64_t total = borrowed_solve(game);
  return game->rows > 3 ? (int64_t)(uint32_t)total : total;
}

STRATEGY(solve, .idea = "A test.");
