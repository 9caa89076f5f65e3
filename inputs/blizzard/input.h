// Blizzard: a square board whose cells form one line that spirals out from the centre.
#pragma once

#include "inputs/format.h"

enum direction { UP = 1, DOWN, LEFT, RIGHT };

struct spell {
  uint16_t direction, distance;
};

struct blizzard {
  size_t side, spell_count;
  const uint8_t *cells; // row by row: 0 for empty, or a marble from 1 to 3
  const struct spell *spells;
};

extern const struct format blizzard_format;

// The number of positions on the line: every cell but the centre.
static inline size_t line_capacity(size_t side) {
  return side * side - 1;
}

// The position on the line of the cell that lies `distance` from the centre.
static inline size_t struck_position(size_t direction, size_t distance) {
  static const uint8_t offsets[] = {[LEFT] = 0, [DOWN] = 2, [RIGHT] = 4, [UP] = 6};
  return distance * (4 * distance - 3 + offsets[direction]) - 1;
}

// The position on the line of any cell but the centre.
size_t line_position(size_t side, size_t row, size_t column);
