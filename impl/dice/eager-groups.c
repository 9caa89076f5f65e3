// As cached-groups, but every group is numbered before the first roll. The moves lose their
// "seen before?" branch, and the groups that the die never visits are paid for too.
//
// Cost: O(K + N * M), with every cell searched.
#include "impl/strategy.h"
#include "inputs/dice/die.h"

struct coordinates {
  uint16_t row, column;
};

// Gives the cells of the group around `start` its number, and returns how many they are.
static size_t search(const struct dice *game, struct coordinates start, struct coordinates *queue,
                     uint32_t *group_of, uint32_t group) {
  const size_t rows = game->rows, columns = game->columns;
  const uint8_t value = game->cells[start.row * columns + start.column];
  group_of[start.row * columns + start.column] = group;
  queue[0] = start;
  size_t size = 1;
  for (size_t next = 0; next < size; next++) {
    const struct coordinates at = queue[next];
#pragma GCC unroll 4
    for (size_t way = 0; way < 4; way++) {
      const uint32_t row = at.row + step_down[way], column = at.column + step_right[way];
      const size_t cell = row * columns + column;
      if (row < rows && column < columns && game->cells[cell] == value && !group_of[cell]) {
        group_of[cell] = group;
        queue[size++] = (struct coordinates){(uint16_t)row, (uint16_t)column};
      }
    }
  }
  return size;
}

static int64_t solve(const struct dice *game) {
  const size_t cells = game->rows * game->columns;
  struct coordinates *queue = heap_alloc(cells, sizeof *queue);
  uint32_t *group_of = heap_zeroed(cells, sizeof *group_of); // 0 until searched
  uint32_t *score_of = heap_alloc(cells + 1, sizeof *score_of);
  uint32_t groups = 0;
  size_t cell = 0;
  for (struct coordinates start = {0, 0}; start.row < game->rows; start.row++)
    for (start.column = 0; start.column < game->columns; start.column++, cell++)
      if (!group_of[cell]) {
        groups++;
        score_of[groups] =
            (uint32_t)search(game, start, queue, group_of, groups) * game->cells[cell];
      }

  struct die die = starting_die;
  int64_t score = 0;
  for (int64_t move = 0; move < game->moves; move++)
    score += score_of[group_of[die_move(&die, game)]];
  heap_free(score_of);
  heap_free(group_of);
  heap_free(queue);
  return score;
}

STRATEGY(solve, .builds_on = "cached-groups", .idea = "Labels every group before the first roll.");
