// Dice: a board of values from 1 to 9, and the number of moves that a die makes on it.
#pragma once

#include "inputs/format.h"

struct dice {
  size_t rows, columns;
  int64_t moves;
  uint8_t cells[]; // row by row
};

extern const struct format dice_format;
