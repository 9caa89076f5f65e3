// Oblong boards with few or many values, and groups that wind along the walls.
#include "inputs/dice/draft.h"

void *dice_probe(struct shape shape, bool wild, struct rng *rng) {
  (void)wild; // the judge guarantees nothing but the sizes
  const size_t longer = (size_t)shape.size;
  const size_t shorter = rng_one_in(rng, 3) ? longer : rng_between(rng, 2, longer);
  struct dice *game = rng_one_in(rng, 2) ? dice_new(longer, shorter, shape.steps)
                                         : dice_new(shorter, longer, shape.steps);
  // A narrow range of values makes large groups; the low ones keep the die on the move.
  const size_t least = rng_one_in(rng, 2) ? 1 : rng_between(rng, 1, 9);
  const size_t most = rng_between(rng, least, 9);
  dice_scatter(game, least, most, rng);

  const size_t keep_odds = rng_between(rng, 1, 4);
  for (size_t cell = game->columns; cell < game->rows * game->columns; cell++)
    if (!rng_one_in(rng, keep_odds))
      game->cells[cell] = game->cells[cell - (rng_one_in(rng, 2) ? 1 : game->columns)];
  return game;
}
