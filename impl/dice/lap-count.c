// As cached-groups, but it notices when the die is going round a loop. Cell, faces and heading
// decide all later moves, so once they repeat, every further lap scores the same. Brent's method
// finds the repeat in constant memory: compare the die with a landmark, and move the landmark up to
// the die after 1, 2, 4, 8... moves.
//
// Cost: O(min(K, moves until the loop closes) + N * M). The die has at most 96 * N * M states.
#include "impl/strategy.h"
#include "inputs/dice/die.h"

struct coordinates {
  uint16_t row, column;
};

struct landmark {
  struct die die;
  int64_t move, score;
};

static bool same_state(struct die a, struct die b) {
  return a.row == b.row && a.column == b.column && a.heading == b.heading && a.top == b.top &&
         a.east == b.east;
}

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
  struct die die = starting_die;
  struct landmark landmark = {.die = die, .move = 0, .score = 0};
  int64_t score = 0;

  for (int64_t move = 1; move <= game->moves; move++) {
    const size_t cell = die_move(&die, game);
    if (!group_of[cell]) {
      const struct coordinates start = {(uint16_t)die.row, (uint16_t)die.column};
      groups++;
      score_of[groups] = (uint32_t)search(game, start, queue, group_of, groups) * game->cells[cell];
    }
    score += score_of[group_of[cell]];

    if (same_state(die, landmark.die)) {
      // Less than a lap is left after this, so the die does not come by again.
      const int64_t lap = move - landmark.move, laps = (game->moves - move) / lap;
      score += laps * (score - landmark.score);
      move += laps * lap;
    } else if (move >= 2 * landmark.move) {
      landmark = (struct landmark){.die = die, .move = move, .score = score};
    }
  }
  heap_free(score_of);
  heap_free(group_of);
  heap_free(queue);
  return score;
}

STRATEGY(solve, .builds_on = "cached-groups",
         .idea = "Notices the loop that the die falls into, and multiplies one lap's score.");
