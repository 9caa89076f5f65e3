// Where a cell lies on the spiral.
#include "inputs/blizzard/input.h"

#include <stdlib.h>

size_t line_position(size_t side, size_t row, size_t column) {
  const ptrdiff_t down = (ptrdiff_t)row - (ptrdiff_t)(side / 2);
  const ptrdiff_t right = (ptrdiff_t)column - (ptrdiff_t)(side / 2);
  const ptrdiff_t ring = labs(down) > labs(right) ? labs(down) : labs(right);
  if (down == -ring)
    return (size_t)((ptrdiff_t)struck_position(UP, (size_t)ring) - right);
  if (right == ring)
    return (size_t)((ptrdiff_t)struck_position(RIGHT, (size_t)ring) - down);
  if (down == ring)
    return (size_t)((ptrdiff_t)struck_position(DOWN, (size_t)ring) + right);
  return (size_t)((ptrdiff_t)struck_position(LEFT, (size_t)ring) + down);
}
