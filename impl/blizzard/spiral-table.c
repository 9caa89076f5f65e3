// As flat-array, but the marbles never go back to the grid. The spiral is walked once, into a
// table from cell to position on the line, and a spell looks its cells up there.
//
// Cost: O(N^2) for each spell and for each wave, less the two walks.
#include "impl/blizzard/board.h"
#include "impl/strategy.h"

static size_t close_up(const uint8_t *from, size_t length, uint8_t *to) {
  size_t kept = 0;
  for (size_t i = 0; i < length; i++) {
    const uint8_t marble = from[i];
    to[kept] = marble;
    kept += marble != 0;
  }
  return kept;
}

static int64_t explode_wave(uint8_t *line, size_t *length) {
  const size_t end = *length;
  size_t kept = 0, run = 0;
  int64_t score = 0;
  uint8_t previous = 0;
  for (size_t i = 0; i < end; i++) {
    const uint8_t marble = line[i];
    if (marble != previous) {
      if (run >= 4) {
        score += (int64_t)run * previous;
        kept -= run;
      }
      previous = marble;
      run = 0;
    }
    line[kept++] = marble;
    run++;
  }
  if (run >= 4) {
    score += (int64_t)run * previous;
    kept -= run;
  }
  *length = kept;
  return score;
}

static size_t regroup(const uint8_t *line, size_t length, uint8_t *pairs, size_t capacity) {
  size_t written = 0;
  for (size_t start = 0, end = 0; start < length && written < capacity; start = end) {
    while (end < length && line[end] == line[start])
      end++;
    pairs[written++] = (uint8_t)(end - start);
    pairs[written++] = line[start];
  }
  return written;
}

static int64_t solve(const struct blizzard *game) {
  const size_t side = game->side, capacity = line_capacity(side);
  uint32_t *position_of = heap_alloc(side * side, sizeof *position_of);
  uint8_t *line = heap_alloc(capacity, 1);
  uint8_t *closed = heap_alloc(capacity, 1);
  struct spiral walk = spiral_start(side);
  for (uint32_t position = 0; position < capacity; position++) {
    const ptrdiff_t cell = spiral_next(&walk);
    position_of[cell] = position;
    line[position] = game->cells[cell];
  }

  int64_t score = 0;
  size_t length = capacity;
  for (size_t turn = 0; turn < game->spell_count; turn++) {
    const struct spell spell = game->spells[turn];
    for (size_t distance = 1; distance <= spell.distance; distance++)
      line[position_of[struck_cell(side, spell.direction, distance)]] = 0;

    length = close_up(line, length, closed);
    int64_t gained;
    while ((gained = explode_wave(closed, &length)) > 0)
      score += gained;
    length = regroup(closed, length, line, capacity);
  }
  heap_free(closed);
  heap_free(line);
  heap_free(position_of);
  return score;
}

STRATEGY(solve, .builds_on = "flat-array",
         .idea = "Leaves the marbles in line all game, and looks struck cells up in a table.");
