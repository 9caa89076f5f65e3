// Accepted inputs that overflow 8 and 16 bits, and are still quick to solve move by move.
#include "inputs/dice/die.h"
#include "inputs/dice/draft.h"

#include <string.h>

// The board has 67,600 cells, and both its rows and its columns are more than 256.
enum { SIDE = 260, MANY_MOVES = 66000 };

// Overflows a group's size, a search's queue, and the score of one move.
static struct dice *one_huge_group(void) {
  struct dice *game = dice_new(SIDE, SIDE, 2);
  memset(game->cells, 9, game->rows * game->columns);
  return game;
}

// Overflows the die's row, column and cell, and the count of groups. The die follows a road along
// the top and down the right, through a chessboard of 7s and 8s.
static struct dice *road_to_the_far_corner(void) {
  struct dice *game = dice_new(SIDE, SIDE, 2 * (int64_t)(SIDE - 1));
  for (size_t row = 0; row < SIDE; row++)
    for (size_t column = 0; column < SIDE; column++)
      game->cells[row * SIDE + column] = (uint8_t)(7 + (row + column) % 2);

  struct die die = starting_die;
  while (die_roll(&die, game)) {
    uint8_t *value = &game->cells[die.row * SIDE + die.column];
    *value = (uint8_t)(7 - die.top); // the bottom face, so the die goes straight on
    if (die.row == 0 && die.column == SIDE - 1) {
      *value = 1; // the bottom face is 4 here, so the die turns clockwise
      die.heading = SOUTH;
    }
  }
  return game;
}

// Overflows the count of moves.
static struct dice *many_moves(void) {
  struct dice *game = dice_new(2, 3, MANY_MOVES);
  memcpy(game->cells, (const uint8_t[]){1, 2, 3, 6, 5, 4}, 6);
  return game;
}

void *dice_large(size_t n) {
  switch (n) {
  case 0: return one_huge_group();
  case 1: return road_to_the_far_corner();
  case 2: return many_moves();
  default: return NULL;
  }
}
