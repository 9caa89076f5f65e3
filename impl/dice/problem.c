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
  groups[a].parent = larger;
  groups[b].parent = larger;
}

static struct group *find_groups(const struct dice *game) {
  const uint32_t columns = (uint32_t)game->columns;
  struct group *groups = allocate(game->rows * columns, sizeof *groups);
  for (uint32_t row = 0; row < game->rows; row++)
    for (uint32_t column = 0; column < columns; column++) {
      const uint32_t cell = row * columns + column;
      groups[cell] = (struct group){.parent = cell, .size = 1};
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

struct walker {
  size_t row, column, heading;
  int32_t faces[6];
};

static const struct walker at_the_start = {
    .heading = EAST,
    .faces = {[TOP] = 1, [BOTTOM] = 6, [EAST] = 3, [WEST] = 4, [SOUTH] = 5, [NORTH] = 2}};

static uint32_t cell_under(const struct walker *die, const struct dice *game) {
  return (uint32_t)(die->row * game->columns + die->column);
}

static void roll(struct walker *die, const struct dice *game) {
  const bool blocked[] = {[EAST] = die->column + 1 == game->columns,
                          [SOUTH] = die->row + 1 == game->rows,
                          [WEST] = die->column == 0,
                          [NORTH] = die->row == 0};
  if (blocked[die->heading])
    die->heading = (die->heading + 2) % 4;
  die->row = die->row + (die->heading == SOUTH) - (die->heading == NORTH);
  die->column = die->column + (die->heading == EAST) - (die->heading == WEST);
  tip_over(die->faces, die->heading);
}

static void turn(struct walker *die, const struct dice *game) {
  const int32_t value = game->cells[cell_under(die, game)];
  if (die->faces[BOTTOM] != value)
    die->heading = (die->heading + (die->faces[BOTTOM] > value ? 1 : 3)) % 4;
}

static int64_t reference(const void *input, FILE *trace) {
  static const char *const headings[] = {"east", "south", "west", "north"};
  const struct dice *game = input;
  struct group *groups = find_groups(game);
  struct walker die = at_the_start;
  int64_t score = 0;

  for (int64_t move = 1; move <= game->moves; move++) {
    roll(&die, game);
    const size_t rolled = die.heading;
    const uint32_t cell = cell_under(&die, game);
    const int32_t value = game->cells[cell];
    const uint32_t size = groups[root_of(groups, cell)].size;
    score += (int64_t)value * size;
    turn(&die, game);
    if (trace)
      fprintf(trace,
              "move %" PRId64 ": %s to row %zu, column %zu; top %d, east %d, south %d, bottom %d; "
              "+%d x %" PRIu32 " = %" PRId64 "; heads %s\n",
              move, headings[rolled], die.row + 1, die.column + 1, die.faces[TOP], die.faces[EAST],
              die.faces[SOUTH], die.faces[BOTTOM], value, size, score, headings[die.heading]);
  }
  free(groups);
  return score;
}

static void add_point(struct canvas canvas, enum layer layer, const struct dice *game, size_t row,
                      size_t column) {
  const uint8_t value = game->cells[row * game->columns + column];
  canvas.add(canvas.context,
             (struct picture_point){.layer = layer, .column = column, .row = row, .value = value});
}

// The board, the die's path, and the group that the die ends in.
static void draw(const void *input, struct canvas canvas) {
  const struct dice *game = input;
  struct walker die = at_the_start;
  add_point(canvas, PATH_LAYER, game, die.row, die.column);
  for (int64_t move = 0; move < game->moves; move++) {
    roll(&die, game);
    turn(&die, game);
    add_point(canvas, PATH_LAYER, game, die.row, die.column);
  }

  struct group *groups = find_groups(game);
  const uint32_t last_group = root_of(groups, cell_under(&die, game));
  for (size_t row = 0; row < game->rows; row++)
    for (size_t column = 0; column < game->columns; column++) {
      add_point(canvas, CELL_LAYER, game, row, column);
      if (root_of(groups, (uint32_t)(row * game->columns + column)) == last_group)
        add_point(canvas, FOCUS_LAYER, game, row, column);
    }
  free(groups);
}

static const struct known_answer known_answers[] = {
    // Rows are not columns, and the heading reverses at a wall.
    {"2 3 7  1 2 3  6 5 4", 23},
    // The example below.
    {"2 3 4  1 2 2  6 2 4", 24},
    // The smallest board, as one group.
    {"2 2 1000  9 9  9 9", 36000},
    // A 64-bit total, with moves left over after the last full lap. Move by move it takes hours.
    {"3 2 1000000000000  1 6  2 6  2 3", 7195652173897},
    {0},
};

static const struct pictures pictures = {
    .shape = {.size = 12, .steps = 60},
    .seed = 1,
    .caption =
        "The line is the die's first 60 moves. The bright cells are the group that it ends in, "
        "which one search has to visit.",
    .draw = draw,
};

static const char rules[] =
    "A die stands on the top left cell of a board, heading east. It has 1 on top, 3 facing east "
    "and 5 facing south, and opposite faces add up to 7. Each move does three things in order.\n"
    "Roll: the die tips over onto the next cell in its heading. If there is no cell there, the "
    "heading first reverses, and stays reversed.\n"
    "Score: the new cell's value times the size of its group, which is all the cells of that value "
    "that are joined to it by edges.\n"
    "Turn: if the die's bottom face is greater than the cell's value, the heading turns a quarter "
    "clockwise. If it is less, the heading turns anticlockwise, and if they are equal it stays.\n"
    "The board never changes, and the answer is the total score of all the moves.\n";

static const char example[] = "   2         1 is on top,\n"
                              " 4 1 3       3 faces east and\n"
                              "   5         5 faces south.\n"
                              "   6\n";

static const char input_format[] = "The first line has the number of rows N, of columns M, and of "
                                   "moves K. Then come N rows of M cells, each from 1 to 9.\n"
                                   "The judge has N and M from 2 to 20, and K from 1 to 1,000.\n";

static const char whole_example[] = "Input   Rolls  Scores  Bottom  Heads\n"
                                    "2 3 4   east   2 x 3   3       south\n"
                                    "1 2 2   south  2 x 3   5       west\n"
                                    "6 2 4   west   6 x 1   6       west\n"
                                    "        east   2 x 3   5       south\n"
                                    "\n"
                                    "The last move reverses at the wall.\n"
                                    "The answer is 6 + 6 + 6 + 6 = 24.\n";

const struct problem dice_problem = {
    .name = "dice",
    .description = "A die rolls over a board and scores the group that it lands in (BOJ 23288).",
    .format = &dice_format,
    .reference = reference,
    .known_answers = known_answers,
    .default_strategy = "cycle-skip",
    .pool = 2048,
    .judge_seconds = 2,
    .judge_megabytes = 1024,
    .rules = rules,
    .example = example,
    .input_format = input_format,
    .whole_example = whole_example,
    .link = "https://www.acmicpc.net/problem/23288",
    .pictures = &pictures,
    .remark = {.strategy = "cached-groups", .text = "as posted in Java, in C"},
};
