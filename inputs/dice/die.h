// How a die rolls. The plain strategies share it, and `long-tour` is built with it.
#pragma once

#include "inputs/dice/input.h"

enum heading { EAST, SOUTH, WEST, NORTH }; // clockwise

// By heading. A step off the top or the left wraps round to a number larger than any board.
static const uint32_t step_down[] = {0, 1, 0, UINT32_MAX}, step_right[] = {1, 0, UINT32_MAX, 0};

struct die {
  uint32_t row, column, heading;
  uint32_t top, east, south; // opposite faces add up to 7
};

static const struct die starting_die = {0, 0, EAST, .top = 1, .east = 3, .south = 5};

// Rolls one cell, turns for the next move, and returns the index of the cell.
static inline size_t die_move(struct die *die, const struct dice *game) {
  if (die->row + step_down[die->heading] >= game->rows ||
      die->column + step_right[die->heading] >= game->columns)
    die->heading ^= 2;
  die->row += step_down[die->heading];
  die->column += step_right[die->heading];

  const uint32_t top = die->top;
  switch (die->heading) {
  case EAST: die->top = 7 - die->east, die->east = top; break;
  case SOUTH: die->top = 7 - die->south, die->south = top; break;
  case WEST: die->top = die->east, die->east = 7 - top; break;
  default: die->top = die->south, die->south = 7 - top; break;
  }

  const size_t cell = die->row * game->columns + die->column;
  const uint32_t bottom = 7 - die->top;
  die->heading = (die->heading + (bottom > game->cells[cell]) - (bottom < game->cells[cell])) % 4;
  return cell;
}
