// After every roll, a fresh breadth-first search counts the group that the die stands in.
// The queue then says which marks to wipe, so a search costs no more than its group.
//
// Cost: O(K * group), which is O(K * N * M) on a board of one value.
#include "impl/strategy.h"
#include "inputs/dice/die.h"

struct coordinates {
  uint16_t row, column;
};

// Marks the group around `start`, leaves its cells in the queue, and returns their number.
static size_t search(const struct dice *game, struct coordinates start, struct coordinates *queue,
                     bool *seen) {
  const size_t rows = game->rows, columns = game->columns;
  const uint8_t value = game->cells[start.row * columns + start.column];
  seen[start.row * columns + start.column] = true;
  queue[0] = start;
  size_t size = 1;
  for (size_t next = 0; next < size; next++) {
    const struct coordinates at = queue[next];
#pragma GCC unroll 4
    for (size_t way = 0; way < 4; way++) {
      const uint32_t row = at.row + step_down[way], column = at.column + step_right[way];
      const size_t cell = row * columns + column;
      if (row < rows && column < columns && game->cells[cell] == value && !seen[cell]) {
        seen[cell] = true;
        queue[size++] = (struct coordinates){(uint16_t)row, (uint16_t)column};
      }
    }
  }
  return size;
}

static int64_t solve(const struct dice *game) {
  const size_t cells = game->rows * game->columns;
  struct coordinates *queue = heap_alloc(cells, sizeof *queue);
  bool *seen = heap_zeroed(cells, sizeof *seen);
  struct die die = starting_die;
  int64_t score = 0;

  for (int64_t move = 0; move < game->moves; move++) {
    const size_t cell = die_move(&die, game);
    const struct coordinates start = {(uint16_t)die.row, (uint16_t)die.column};
    const size_t size = search(game, start, queue, seen);
    score += (int64_t)size * game->cells[cell];
    for (size_t i = 0; i < size; i++)
      seen[queue[i].row * game->columns + queue[i].column] = false;
  }
  heap_free(seen);
  heap_free(queue);
  return score;
}

STRATEGY(solve, .idea = "Runs a fresh breadth-first search after every roll.");
