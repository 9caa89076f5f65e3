// For `make calibrate`: gives the BORROWED strategy EXTRA_PERCENT more work.
// The extra games differ from the given one, or the branch predictor would know the way.

#include "bench/tests/calibration/settings.h"

enum { SIDE = 49, SPELLS = 100 };

// Volatile, so that it is not inlined twice.
static int64_t (*const volatile solve_once)(const struct blizzard *game) = borrowed_solve;

#ifdef SLOW
// A slice holds only one or two solves, so each gets a short game on a new, full board. That takes
// about 2% of the time with one spell, and 5% with three.
static void do_more_work(const struct blizzard *game) {
  static struct rng rng;
  uint8_t cells[SIDE * SIDE];
  for (size_t i = 0; i < sizeof cells; i++)
    cells[i] = (uint8_t)rng_between(&rng, 1, 3);
  cells[sizeof cells / 2] = 0;
  solve_once(&(struct blizzard){.side = SIDE,
                                .spell_count = (extra_percent + 1) / 2,
                                .cells = cells,
                                .spells = game->spells});
}
#else
// Every so many solves, one more is made with the spells in reverse.
static void do_more_work(const struct blizzard *game) {
  if (!is_extra_solve_due(game))
    return;
  struct spell spells[SPELLS];
  for (size_t i = 0; i < SPELLS; i++)
    spells[i] = game->spells[SPELLS - 1 - i];
  solve_once(&(struct blizzard){
      .side = SIDE, .spell_count = SPELLS, .cells = game->cells, .spells = spells});
}
#endif

static int64_t solve_with_more_work(const struct blizzard *game) {
  if (extra_percent > 0 && game->side == SIDE && game->spell_count == SPELLS)
    do_more_work(game);
  return solve_once(game);
}
