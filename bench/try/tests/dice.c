// A solution as people write them, with arrays that fit the judge's limits and no more.
#include "judge.h"

#include <stdbool.h>

enum slip {
  NONE,
  ROWS_FOR_COLUMNS,
  FORGETS_REVERSING_IN_A_CORNER,
  NO_WALL_AFTER_ROW_TWENTY,
  QUEUE_TOO_SMALL,
  TOTAL_IN_SIXTEEN_BITS,
  SIZE_IN_A_BYTE,
  HIGH_VALUES_EQUAL_SIX,
  SEARCH_WRAPS_ROUND,
};
static enum slip slip;

static const int down[] = {0, 1, 0, -1}, right[] = {1, 0, -1, 0};
static int rows, columns, board[21 * 20];

static bool inside(int row, int column) {
  const int limit = slip == NO_WALL_AFTER_ROW_TWENTY && rows == 20 ? 21 : rows;
  return row >= 0 && row < limit && column >= 0 && column < columns;
}

static int group_size(int start) {
  int queue[21 * 20] = {start}, size = 1;
  bool seen[21 * 20] = {false};
  seen[start] = true;
  for (int next = 0; next < size; next++)
    for (int way = 0; way < 4; way++) {
      const int row = queue[next] / 20 + down[way], column = queue[next] % 20 + right[way];
      const int cell = row * 20 + column;
      const bool wraps = slip == SEARCH_WRAPS_ROUND && column == 20 && cell < 400;
      if ((inside(row, column) || wraps) && !seen[cell] && board[cell] == board[start] &&
          !(slip == QUEUE_TOO_SMALL && size == 399)) {
        seen[cell] = true;
        queue[size++] = cell;
      }
    }
  return slip == SIZE_IN_A_BYTE ? size & 0xff : size;
}

int main(int argc, char **argv) {
  slip = (enum slip)chosen_slip(argc, argv);
  rows = next_number();
  columns = next_number();
  const int moves = next_number();
  for (int i = 0; i < rows * columns; i++)
    board[i / columns * 20 + i % columns] = next_number();
  if (slip == ROWS_FOR_COLUMNS && rows > columns)
    rows = columns;

  int sides[] = {3, 5, 4, 2}, top = 1, row = 0, column = 0, heading = 0, total = 0;
  for (int move = 0; move < moves; move++) {
    const int way = inside(row + down[heading], column + right[heading]) ? heading : heading ^ 2;
    if (!(slip == FORGETS_REVERSING_IN_A_CORNER && row == rows - 1 && column == 0))
      heading = way;
    row += down[way];
    column += right[way];
    const int bottom = sides[way];
    sides[way] = top;
    sides[way ^ 2] = 7 - top;
    top = 7 - bottom;

    const int value = board[row * 20 + column];
    const int compared = slip == HIGH_VALUES_EQUAL_SIX && value > 6 ? 6 : value;
    total += value * group_size(row * 20 + column);
    heading = (heading + 4 + (bottom > compared) - (bottom < compared)) % 4;
  }
  printf("%d\n", slip == TOTAL_IN_SIXTEEN_BITS ? total & 0xffff : total);
  return 0;
}
