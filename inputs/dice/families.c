#include "inputs/dice/die.h"
#include "inputs/dice/draft.h"

#include <string.h>

static struct dice *square(struct shape shape) {
  return dice_new((size_t)shape.size, (size_t)shape.size, shape.steps);
}

void dice_scatter(struct dice *game, size_t least, size_t most, struct rng *rng) {
  for (size_t cell = 0; cell < game->rows * game->columns; cell++)
    game->cells[cell] = (uint8_t)rng_between(rng, least, most);
}

static void *random_values(struct shape shape, struct rng *rng) {
  struct dice *game = square(shape);
  dice_scatter(game, 1, 9, rng);
  return game;
}

// The value is one that a die shows: on higher ones it never leaves the first four cells.
static void *one_group(struct shape shape, struct rng *rng) {
  struct dice *game = square(shape);
  memset(game->cells, (int)rng_between(rng, 1, 6), game->rows * game->columns);
  return game;
}

static size_t apart(size_t a, size_t b) {
  return a > b ? a - b : b - a;
}

// Each value from 1 to 6 gets a random centre, and every cell takes the value of the nearest.
static void *large_groups(struct shape shape, struct rng *rng) {
  enum { CENTRES = 6 };
  struct dice *game = square(shape);
  size_t rows[CENTRES], columns[CENTRES];
  for (size_t i = 0; i < CENTRES; i++) {
    rows[i] = rng_between(rng, 0, game->rows - 1);
    columns[i] = rng_between(rng, 0, game->columns - 1);
  }
  for (size_t cell = 0; cell < game->rows * game->columns; cell++)
    for (size_t i = 0, nearest = SIZE_MAX; i < CENTRES; i++) {
      const size_t distance =
          apart(rows[i], cell / game->columns) + apart(columns[i], cell % game->columns);
      if (distance < nearest) {
        nearest = distance;
        game->cells[cell] = (uint8_t)(i + 1);
      }
    }
  return game;
}

static void *single_cells(struct shape shape, struct rng *rng) {
  struct dice *game = square(shape);
  for (size_t cell = 0; cell < game->rows * game->columns; cell++) {
    const uint8_t above = cell >= game->columns ? game->cells[cell - game->columns] : 0;
    const uint8_t left = cell % game->columns ? game->cells[cell - 1] : 0;
    do
      game->cells[cell] = (uint8_t)rng_between(rng, 1, 9);
    while (game->cells[cell] == above || game->cells[cell] == left);
  }
  return game;
}

// Once one state repeats all later ones do, so only the last needs looking for.
static bool repeats_within(const struct dice *game, size_t moves) {
  struct die last = starting_die;
  for (size_t move = 0; move < moves; move++)
    die_move(&last, game);
  struct die die = starting_die;
  for (size_t move = 0; move < moves; move++, die_move(&die, game))
    if (memcmp(&die, &last, sizeof die) == 0)
      return true;
  return false;
}

// Draws random boards until one has a long enough tour. About one in twenty does at 20 by 20.
// Smaller boards aim lower, and the aim is halved when many draws have missed it.
static void *long_tour(struct shape shape, struct rng *rng) {
  struct dice *game = square(shape);
  const size_t cells = game->rows * game->columns;
  size_t tour = cells < 400 ? cells * 5 / 2 : 1000;
  for (size_t draws = 1;; draws++) {
    dice_scatter(game, 1, 9, rng);
    if (!repeats_within(game, tour))
      return game;
    if (draws % 1024 == 0)
      tour /= 2;
  }
}

const struct family dice_families[] = {
    {"random", "Random values: small groups, and a die that soon falls into a loop.", random_values,
     .sweep_size = true, .sweep_steps = true},
    {"uniform", "One group, so every search covers the whole board.", one_group,
     .sweep_size = true},
    {"regions", "A few large groups.", .generate = large_groups},
    {"checker", "Every group is one cell, so a search has nothing to find.",
     .generate = single_cells},
    {"long-tour", "No state repeats within 1,000 moves on 20 by 20, so there is no loop to skip.",
     .generate = long_tour},
    {0},
};
