// For `make calibrate`: gives the BORROWED strategy EXTRA_PERCENT more work.
// Every so many solves, one more is made on the board upside down. On the same board the branch
// predictor would know the way, and 5% more solves would take less than 4% more time.
#include "bench/tests/calibration/settings.h"

#include <string.h>

enum { SIDE = 20, CELLS = SIDE * SIDE };

// Volatile, so that it is not inlined twice.
static int64_t (*const volatile solve_once)(const struct dice *game) = borrowed_solve;

static void solve_upside_down(const struct dice *game) {
  union {
    struct dice game;
    char room[sizeof *game + CELLS];
  } variant = {.game = *game};
  for (size_t row = 0; row < SIDE; row++)
    memcpy(variant.game.cells + SIDE * row, game->cells + SIDE * (SIDE - 1 - row), SIDE);
  solve_once(&variant.game);
}

static int64_t solve_with_more_work(const struct dice *game) {
  if (is_extra_solve_due(game) && game->rows == SIDE && game->columns == SIDE)
    solve_upside_down(game);
  return solve_once(game);
}
