// Dice's families of inputs.
#include "inputs/dice/die.h"
#include "inputs/dice/draft.h"
#include "inputs/memory.h"

#include <stdlib.h>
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
  for (size_t cell = 0; cell < game->rows * game->columns; cell++) {
    size_t nearest = SIZE_MAX;
    for (size_t i = 0; i < CENTRES; i++) {
      const size_t distance =
          apart(rows[i], cell / game->columns) + apart(columns[i], cell % game->columns);
      if (distance < nearest) {
        nearest = distance;
        game->cells[cell] = (uint8_t)(i + 1);
      }
    }
  }
  return game;
}

// A random value that would join neither the cell above nor the one to the left.
static uint8_t unlike_its_neighbours(const struct dice *game, size_t cell, size_t least,
                                     size_t most, struct rng *rng) {
  const uint8_t above = cell >= game->columns ? game->cells[cell - game->columns] : 0;
  const uint8_t left = cell % game->columns ? game->cells[cell - 1] : 0;
  uint8_t value = above;
  while (value == above || value == left)
    value = (uint8_t)rng_between(rng, least, most);
  return value;
}

static void *single_cells(struct shape shape, struct rng *rng) {
  struct dice *game = square(shape);
  for (size_t cell = 0; cell < game->rows * game->columns; cell++)
    game->cells[cell] = unlike_its_neighbours(game, cell, 1, 9, rng);
  return game;
}

static bool same_pose(const struct die *one, const struct die *another) {
  return one->row == another->row && one->column == another->column &&
         one->heading == another->heading && one->top == another->top && one->east == another->east;
}

static bool repeats_within(const struct dice *game, size_t moves) {
  // Most loops are short, and come back to a landmark that is moved up now and then.
  enum { LANDMARK_MOVES = 128 };
  struct die last = starting_die;
  struct die landmark = last;
  for (size_t move = 1; move <= moves; move++) {
    die_move(&last, game);
    if (same_pose(&last, &landmark))
      return true;
    if (move % LANDMARK_MOVES == 0)
      landmark = last;
  }
  // Once one pose repeats all later ones do, so only the last needs looking for.
  struct die die = starting_die;
  for (size_t move = 0; move < moves; move++) {
    if (same_pose(&die, &last))
      return true;
    die_move(&die, game);
  }
  return false;
}

// Draws random boards until one has a long enough tour. About one in twenty does at 20 by 20.
// Smaller boards aim lower, and the aim is halved when many draws have missed it.
static struct dice *with_a_long_tour(struct shape shape, size_t least, size_t most,
                                     struct rng *rng) {
  enum { LONGEST_AIM = 1000, DRAWS_FOR_AN_AIM = 1024 };
  struct dice *game = square(shape);
  size_t tour = game->rows * game->columns * 5 / 2;
  if (tour > LONGEST_AIM)
    tour = LONGEST_AIM;
  for (size_t draws = 1;; draws++) {
    dice_scatter(game, least, most, rng);
    if (!repeats_within(game, tour))
      return game;
    if (draws % DRAWS_FOR_AN_AIM == 0)
      tour /= 2;
  }
}

static void *long_tour(struct shape shape, struct rng *rng) {
  return with_a_long_tour(shape, 1, 9, rng);
}

static void *tangle(struct shape shape, struct rng *rng) {
  return with_a_long_tour(shape, 3, 4, rng);
}

// Cuts the board into `down` by `across` rectangles of nearly equal size, each a group. Their
// values are 3 to 5: on the others the die mostly circles within a few cells.
static void lay_blocks(struct dice *game, size_t down, size_t across, struct rng *rng) {
  const size_t side = game->columns;
  for (size_t band = 0; band < down; band++) {
    const size_t top = band * side / down;
    const size_t bottom = (band + 1) * side / down;
    uint8_t *top_row = game->cells + top * side;
    for (size_t block = 0; block < across; block++) {
      const size_t left = block * side / across;
      const size_t right = (block + 1) * side / across;
      const uint8_t value = unlike_its_neighbours(game, top * side + left, 3, 5, rng);
      memset(top_row + left, value, right - left);
    }
    for (size_t row = top + 1; row < bottom; row++)
      memcpy(game->cells + row * side, top_row, side);
  }
}

static size_t cells_visited(const struct dice *game, size_t moves) {
  bool *visited = allocate(game->rows * game->columns, sizeof *visited);
  struct die die = starting_die;
  size_t count = 0;
  for (size_t move = 0; move < moves; move++) {
    const size_t cell = die_move(&die, game);
    count += !visited[cell];
    visited[cell] = true;
  }
  free(visited);
  return count;
}

static size_t rounded_quotient(size_t dividend, size_t divisor) {
  return (dividend + divisor / 2) / divisor;
}

// Draws the blocks' values until the die visits a fifth of the cells, or 80 on a larger board than
// 20 by 20. The aim is halved when many draws have missed it.
static void *blocks(struct shape shape, int64_t block_cells, struct rng *rng) {
  enum { HIGHEST_AIM = 80, MOVES_FOR_A_CELL = 3, DRAWS_FOR_AN_AIM = 64 };
  struct dice *game = square(shape);
  const size_t cells = game->rows * game->columns;
  const size_t block_count = rounded_quotient(cells, (size_t)block_cells);
  size_t down = 1;
  while ((down + 1) * (down + 1) <= block_count)
    down++;
  const size_t across = rounded_quotient(block_count, down);

  size_t aim = cells / 5 < HIGHEST_AIM ? cells / 5 : HIGHEST_AIM;
  for (size_t draws = 1;; draws++) {
    lay_blocks(game, down, across, rng);
    if (cells_visited(game, MOVES_FOR_A_CELL * aim) >= aim)
      return game;
    if (draws % DRAWS_FOR_AN_AIM == 0)
      aim /= 2;
  }
}

static int64_t whole_board(struct shape shape) {
  return shape.size * shape.size;
}

static const struct setting group_size = {
    .meaning = "cells in a group",
    .usual = 16,
    .most = whole_board,
    .generate = blocks,
    .sweep = (const int64_t[]){1, 2, 4, 16, 100, 400, 0},
};

const struct family dice_families[] = {
    {"random", "Random values: small groups, and a die that soon falls into a loop.",
     .generate = random_values, .sweep_size = true, .sweep_steps = true},
    {"uniform", "One group, so every search covers the whole board.", .generate = one_group,
     .sweep_size = true},
    {"regions", "A few large groups.", .generate = large_groups},
    {"checker", "Every group is one cell, so a search has nothing to find.",
     .generate = single_cells},
    {"long-tour", "No state repeats within 1,000 moves on 20 by 20, so there is no loop to skip.",
     .generate = long_tour},
    {"tangle", "A long tour on only 3s and 4s: no loop to skip, and many winding groups to search.",
     .generate = tangle},
    {"blocks", "Rectangular groups of about N cells, over which the die travels far.",
     .setting = &group_size},
    {0},
};
