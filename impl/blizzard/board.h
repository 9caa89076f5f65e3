// The board's geometry, which is no part of the comparison. Cells are indices, row by row.
#pragma once

#include "inputs/blizzard/input.h"

static inline ptrdiff_t centre_cell(size_t side) {
  return (ptrdiff_t)(side * side / 2);
}

// The cell that lies `distance` from the centre.
static inline ptrdiff_t struck_cell(size_t side, size_t direction, size_t distance) {
  const ptrdiff_t step = direction == UP || direction == DOWN ? (ptrdiff_t)side : 1;
  return centre_cell(side) +
         (direction == UP || direction == LEFT ? -step : step) * (ptrdiff_t)distance;
}

// A walk outwards: 1 left, 1 down, 2 right, 2 up, 3 left, and so on.
struct spiral {
  ptrdiff_t cell, step, next_step;
  size_t legs, left_in_leg;
};

static inline struct spiral spiral_start(size_t side) {
  return (struct spiral){centre_cell(side), -1, (ptrdiff_t)side, .legs = 1, .left_in_leg = 1};
}

static inline ptrdiff_t spiral_next(struct spiral *walk) {
  walk->cell += walk->step;
  if (__builtin_expect(--walk->left_in_leg == 0, false)) {
    const ptrdiff_t step = walk->step;
    walk->step = walk->next_step;
    walk->next_step = -step;
    walk->left_in_leg = walk->legs++ / 2 + 1;
  }
  return walk->cell;
}
