// Dice's descriptor and its reference. The reference shares no code or method with a strategy:
// its die has six named faces, and its groups come from union-find.
#include "impl/problem.h"
#include "inputs/dice/input.h"
#include "inputs/memory.h"

#include <inttypes.h>
#include <stdlib.h>

struct group {
  uint32_t parent, size;
};

static uint32_t root_of(const struct group *groups, uint32_t cell) {
  while (groups[cell].parent != cell)
    cell = groups[cell].parent;
  return cell;
}

static void join(struct group *groups, uint32_t one, uint32_t another) {
  const uint32_t a = root_of(groups, one), b = root_of(groups, another);
  if (a == b)
    return;
  const uint32_t larger = groups[a].size > groups[b].size ? a : b;
  groups[larger].size = groups[a].size + groups[b].size;
  groups[a].parent = groups[b].parent = larger;
}

static struct group *find_groups(const struct dice *game) {
  const uint32_t columns = (uint32_t)game->columns;
  struct group *groups = allocate(game->rows * columns, sizeof *groups);
  for (uint32_t row = 0, cell = 0; row < game->rows; row++)
    for (uint32_t column = 0; column < columns; column++, cell++) {
      groups[cell] = (struct group){cell, 1};
      if (column > 0 && game->cells[cell - 1] == game->cells[cell])
        join(groups, cell, cell - 1);
      if (row > 0 && game->cells[cell - columns] == game->cells[cell])
        join(groups, cell, cell - columns);
    }
  return groups;
}

// The four sides double as headings, clockwise.
enum side { EAST, SOUTH, WEST, NORTH, TOP, BOTTOM };

static void tip_over(int32_t faces[6], size_t heading) {
  const size_t behind = (heading + 2) % 4;
  const int32_t top = faces[TOP];
  faces[TOP] = faces[behind];
  faces[behind] = faces[BOTTOM];
  faces[BOTTOM] = faces[heading];
  faces[heading] = top;
}

static int64_t reference(const void *input, FILE *trace) {
  static const char *const headings[] = {"east", "south", "west", "north"};
  const struct dice *game = input;
  struct group *groups = find_groups(game);
  int32_t faces[] = {[TOP] = 1, [BOTTOM] = 6, [EAST] = 3, [WEST] = 4, [SOUTH] = 5, [NORTH] = 2};
  size_t row = 0, column = 0, heading = EAST;
  int64_t score = 0;

  for (int64_t move = 1; move <= game->moves; move++) {
    const bool blocked[] = {column + 1 == game->columns, row + 1 == game->rows, !column, !row};
    if (blocked[heading])
      heading = (heading + 2) % 4;
    row = row + (heading == SOUTH) - (heading == NORTH);
    column = column + (heading == EAST) - (heading == WEST);
    tip_over(faces, heading);

    const uint32_t cell = (uint32_t)(row * game->columns + column);
    const int32_t value = game->cells[cell];
    const uint32_t size = groups[root_of(groups, cell)].size;
    score += (int64_t)value * size;

    const size_t rolled = heading;
    if (faces[BOTTOM] != value)
      heading = (heading + (faces[BOTTOM] > value ? 1 : 3)) % 4;
    if (trace)
      fprintf(trace,
              "move %" PRId64 ": %s to row %zu, column %zu; top %d, east %d, south %d, bottom %d; "
              "+%d x %" PRIu32 " = %" PRId64 "; heads %s\n",
              move, headings[rolled], row + 1, column + 1, faces[TOP], faces[EAST], faces[SOUTH],
              faces[BOTTOM], value, size, score, headings[heading]);
  }
  free(groups);
  return score;
}

static const struct known_answer known_answers[] = {
    // Rows are not columns, and the heading reverses at a wall.
    {"2 3 7  1 2 3  6 5 4", 23},
    // The smallest board, as one group.
    {"2 2 1000  9 9  9 9", 36000},
    // A 64-bit total, with moves left over after the last full lap. Move by move it takes hours.
    {"3 2 1000000000000  1 6  2 6  2 3", 7195652173897},
    {0},
};

const struct problem dice_problem = {
    .name = "dice",
    .description = "A die rolls over a board and scores the group that it lands in (BOJ 23288).",
    .format = &dice_format,
    .reference = reference,
    .known_answers = known_answers,
    .default_strategy = "cycle-skip",
    .pool = 2048,
};
