// As spiral-table, but a wave does not scan the line. Regrouping never yields four equal marbles in
// a row, so a long run can only lie across a cut: a gap that the strike or the last wave has made.
// A wave looks there and nowhere else, stepping over the gaps, which are closed once, at the end.
//
// Cost: O(N^2) for each spell, however many waves it sets off; a chain is linear in its length.
#include "impl/blizzard/board.h"
#include "impl/strategy.h"

// The marbles are at 1 to `length`, between two of these. It is neither a marble nor a gap.
enum { GUARD = 4 };

struct run {
  uint32_t first, last;
};

struct line {
  uint8_t *marbles; // 0 in a gap
  size_t length;
  uint32_t *other_end; // at each end of a gap, the position of its other end
  uint32_t *cuts;      // the positions that the next wave looks at, in order: each follows a gap
  size_t cut_count;
  struct run *runs; // those that a wave has found
};

static uint32_t marble_before(const struct line *line, uint32_t at) {
  return line->marbles[at - 1] ? at - 1 : line->other_end[at - 1] - 1;
}

static uint32_t marble_after(const struct line *line, uint32_t at) {
  return line->marbles[at + 1] ? at + 1 : line->other_end[at + 1] + 1;
}

// Removes the marbles of `run`, which makes one gap with those in and beside it.
static void cut_out(struct line *line, struct run run) {
  const uint32_t first = marble_before(line, run.first) + 1;
  const uint32_t last = marble_after(line, run.last) - 1;
  for (uint32_t at = run.first; at <= run.last; at = marble_after(line, at))
    line->marbles[at] = 0;
  line->other_end[first] = last;
  line->other_end[last] = first;
  line->cuts[line->cut_count++] = last + 1;
}

// The given board may have gaps and long runs anywhere, so every marble counts as a cut.
static void cut_everywhere(struct line *line) {
  line->cut_count = 0;
  for (uint32_t at = 1, gap_start = 1; at <= line->length; at++) {
    if (line->marbles[at]) {
      line->cuts[line->cut_count++] = at;
      gap_start = at + 1;
    } else {
      line->other_end[gap_start] = at;
      line->other_end[at] = gap_start;
    }
  }
}

// Widens `run` over the equal marbles on both sides, and returns how many it then has.
static size_t widen(const struct line *line, struct run *run) {
  const uint8_t marble = line->marbles[run->first];
  size_t count = 1;
  for (; line->marbles[marble_before(line, run->first)] == marble; count++)
    run->first = marble_before(line, run->first);
  for (; line->marbles[marble_after(line, run->last)] == marble; count++)
    run->last = marble_after(line, run->last);
  return count;
}

// All runs are found before any is removed, since they vanish at the same moment.
static int64_t explode_wave(struct line *line) {
  size_t run_count = 0, seen_up_to = 0;
  int64_t score = 0;
  for (size_t i = 0; i < line->cut_count; i++) {
    const uint32_t at = line->cuts[i];
    // Where the marble has gone too, its own gap has made a later cut.
    if (at <= seen_up_to || at > line->length || !line->marbles[at])
      continue;
    struct run run = {.first = at, .last = at};
    const size_t count = widen(line, &run);
    seen_up_to = run.last;
    if (count >= 4) {
      score += (int64_t)count * line->marbles[at];
      line->runs[run_count++] = run;
    }
  }
  line->cut_count = 0;
  for (size_t i = 0; i < run_count; i++)
    cut_out(line, line->runs[i]);
  return score;
}

static size_t close_up(const uint8_t *from, size_t length, uint8_t *to) {
  size_t kept = 0;
  for (size_t i = 0; i < length; i++) {
    const uint8_t marble = from[i];
    to[kept] = marble;
    kept += marble != 0;
  }
  return kept;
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
  uint8_t *closed = heap_alloc(capacity, 1);
  struct line line = {.marbles = heap_alloc(capacity + 2, 1),
                      .length = capacity,
                      .other_end = heap_alloc(capacity + 1, sizeof *line.other_end),
                      .cuts = heap_alloc(capacity, sizeof *line.cuts),
                      .runs = heap_alloc(capacity / 4, sizeof *line.runs)};
  struct spiral walk = spiral_start(side);
  for (uint32_t position = 1; position <= capacity; position++) {
    const ptrdiff_t cell = spiral_next(&walk);
    position_of[cell] = position;
    line.marbles[position] = game->cells[cell];
  }

  int64_t score = 0;
  for (size_t turn = 0; turn < game->spell_count; turn++) {
    const struct spell spell = game->spells[turn];
    line.marbles[line.length + 1] = GUARD;
    line.marbles[0] = GUARD;
    for (size_t distance = 1; distance <= spell.distance; distance++) {
      const uint32_t at = position_of[struck_cell(side, spell.direction, distance)];
      if (turn == 0)
        line.marbles[at] = 0;
      else if (at <= line.length)
        cut_out(&line, (struct run){.first = at, .last = at});
    }
    if (turn == 0)
      cut_everywhere(&line);

    while (line.cut_count > 0)
      score += explode_wave(&line);
    const size_t kept = close_up(line.marbles + 1, line.length, closed);
    line.length = regroup(closed, kept, line.marbles + 1, capacity);
  }
  heap_free(line.runs);
  heap_free(line.cuts);
  heap_free(line.other_end);
  heap_free(line.marbles);
  heap_free(closed);
  heap_free(position_of);
  return score;
}

STRATEGY(solve, .builds_on = "spiral-table",
         .idea = "Looks for explosions only at the cuts, so a chain costs only its own length.");
