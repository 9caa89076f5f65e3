// How a die rolls. The plain strategies share it, and some families are built with it.
#pragma once

#include "inputs/dice/input.h"

enum heading { EAST, SOUTH, WEST, NORTH }; // clockwise

// By heading. A step off the top or the left wraps round to a number larger than any board.
static const uint32_t step_down[] = {0, 1, 0, UINT32_MAX}, step_right[] = {1, 0, UINT32_MAX, 0};

struct die {
  uint32_t row, column, heading;
  uint32_t top, east, south; // opposite faces add up to 7
};

static const struct die starting_die = {
    .row = 0, .column = 0, .heading = EAST, .top = 1, .east = 3, .south = 5};

// Rolls one cell in the heading, unless a wall is there.
static inline bool die_roll(struct die *die, const struct dice *game) {
  const struct die was = *die;
  switch (was.heading) {
  case EAST:
    if (was.column + 1 == game->columns)
      return false;
    *die = (struct die){.row = was.row,
                        .column = was.column + 1,
                        .heading = EAST,
                        .top = 7 - was.east,
                        .east = was.top,
                        .south = was.south};
    return true;
  case SOUTH:
    if (was.row + 1 == game->rows)
      return false;
    *die = (struct die){.row = was.row + 1,
                        .column = was.column,
                        .heading = SOUTH,
                        .top = 7 - was.south,
                        .east = was.east,
                        .south = was.top};
    return true;
  case WEST:
    if (was.column == 0)
      return false;
    *die = (struct die){.row = was.row,
                        .column = was.column - 1,
                        .heading = WEST,
                        .top = was.east,
                        .east = 7 - was.top,
                        .south = was.south};
    return true;
  default:
    if (was.row == 0)
      return false;
    *die = (struct die){.row = was.row - 1,
                        .column = was.column,
                        .heading = NORTH,
                        .top = was.south,
                        .east = was.east,
                        .south = 7 - was.top};
    return true;
  }
}

// Rolls, turns for the next move, and returns the index of the new cell.
static inline size_t die_move(struct die *die, const struct dice *game) {
  while (!die_roll(die, game))
    die->heading = (die->heading + 2) % 4;
  const size_t cell = die->row * game->columns + die->column;
  const uint32_t bottom = 7 - die->top;
  die->heading = (die->heading + (bottom > game->cells[cell]) - (bottom < game->cells[cell])) % 4;
  return cell;
}
