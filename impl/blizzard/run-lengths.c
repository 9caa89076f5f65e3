// As spiral-table, but a spell works on runs: a value and a count. Closing up gathers the marbles
// into runs, a wave drops the long runs and merges those that then meet, and regrouping only writes
// the runs out.
//
//   the line   3 2 2 . 2 2 3 1
//   as runs    1x3  4x2  1x3  1x1
//   a wave     2x3  1x1
//   regrouped  2 3 1 1
//
// Cost: O(N^2) for each spell, and O(runs) for each wave.
#include "impl/blizzard/board.h"
#include "impl/strategy.h"

struct run {
  uint32_t count;
  uint8_t value;
};

// Skips the gaps, and returns the number of runs.
static size_t gather_runs(const uint8_t *line, size_t length, struct run *runs) {
  size_t run_count = 0;
  uint32_t count = 0;
  uint8_t previous = 0;
  for (size_t i = 0; i < length; i++) {
    const uint8_t marble = line[i];
    if (!marble)
      continue;
    // Whether a run starts here is as good as random, so it is used as a number, not as a branch.
    const bool starts_run = marble != previous;
    run_count += starts_run;
    count = count * !starts_run + 1;
    runs[run_count - 1] = (struct run){.count = count, .value = marble};
    previous = marble;
  }
  return run_count;
}

// A run that grows long by merging is already behind the scan, so it waits for the next wave.
static int64_t explode_wave(struct run *runs, size_t *run_count) {
  const size_t end = *run_count;
  size_t kept = 0;
  int64_t score = 0;
  for (size_t i = 0; i < end; i++) {
    const struct run run = runs[i];
    if (run.count >= 4)
      score += (int64_t)run.count * run.value;
    else if (kept > 0 && runs[kept - 1].value == run.value)
      runs[kept - 1].count += run.count;
    else
      runs[kept++] = run;
  }
  *run_count = kept;
  return score;
}

static size_t regroup(const struct run *runs, size_t run_count, uint8_t *line, size_t capacity) {
  const size_t fitting = run_count < capacity / 2 ? run_count : capacity / 2;
  for (size_t i = 0; i < fitting; i++) {
    line[2 * i] = (uint8_t)runs[i].count;
    line[2 * i + 1] = runs[i].value;
  }
  return 2 * fitting;
}

static int64_t solve(const struct blizzard *game) {
  const size_t side = game->side, capacity = line_capacity(side);
  uint32_t *position_of = heap_alloc(side * side, sizeof *position_of);
  uint8_t *line = heap_alloc(capacity, 1);
  struct run *runs = heap_alloc(capacity, sizeof *runs);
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

    size_t run_count = gather_runs(line, length, runs);
    int64_t gained;
    do {
      gained = explode_wave(runs, &run_count);
      score += gained;
    } while (gained > 0);
    length = regroup(runs, run_count, line, capacity);
  }
  heap_free(runs);
  heap_free(line);
  heap_free(position_of);
  return score;
}

STRATEGY(solve, .builds_on = "spiral-table",
         .idea = "Keeps the line as runs, so a wave merges runs and regrouping writes them out.");
