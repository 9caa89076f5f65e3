// Has room for one spell fewer than the judge allows.
#define BORROWED "impl/blizzard/spiral-table.c"
#include "bench/tests/borrow.h"
#include "inputs/blizzard/input.h"

static int64_t solve(const struct blizzard *game) {
  struct blizzard fewer = *game;
  fewer.spell_count = game->spell_count < 99 ? game->spell_count : 99;
  return borrowed_solve(&fewer);
}

STRATEGY(solve, .idea = "A test.");
