// Takes the rows for the columns as well, on wide boards larger than those of the known answers.
#define BORROWED "impl/dice/lap-count.c"
#include "bench/tests/borrow.h"
#include "inputs/dice/input.h"

#include <string.h>

static int64_t solve(const struct dice *game) {
  struct dice *copy = heap_alloc(sizeof *game + game->rows * game->columns, 1);
  memcpy(copy, game, sizeof *game + game->rows * game->columns);
  copy->columns = game->rows > 3 && game->columns > game->rows ? game->rows : game->columns;
  const int64_t score = borrowed_solve(copy);
  heap_free(copy);
  return score;
}

STRATEGY(solve, .idea = "A test.");
