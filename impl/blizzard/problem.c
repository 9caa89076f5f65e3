// Blizzard's descriptor and its reference: the rules, step by step, with nothing clever.
#include "impl/problem.h"
#include "inputs/blizzard/input.h"
#include "inputs/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

struct line {
  uint8_t *marbles; // 0 is a gap
  size_t length;
  int64_t score;
};

static size_t run_length(const struct line *line, size_t start) {
  size_t end = start;
  while (end < line->length && line->marbles[end] == line->marbles[start])
    end++;
  return end - start;
}

static void strike(struct line *line, size_t side, struct spell spell) {
  size_t row = side / 2, column = side / 2;
  for (size_t i = 0; i < spell.distance; i++) {
    row = row + (spell.direction == DOWN) - (spell.direction == UP);
    column = column + (spell.direction == RIGHT) - (spell.direction == LEFT);
    line->marbles[line_position(side, row, column)] = 0;
  }
}

static void close_up(struct line *line) {
  size_t kept = 0;
  for (size_t i = 0; i < line->length; i++)
    if (line->marbles[i])
      line->marbles[kept++] = line->marbles[i];
  line->length = kept;
}

static bool explode(struct line *line) {
  const int64_t before = line->score;
  size_t i = 0;
  while (i < line->length) {
    const size_t run = run_length(line, i);
    if (run >= 4) {
      line->score += (int64_t)run * line->marbles[i];
      memset(line->marbles + i, 0, run);
    }
    i += run;
  }
  return line->score > before;
}

static void regroup(struct line *line, size_t capacity) {
  uint8_t *pairs = allocate(capacity, 1);
  size_t length = 0;
  size_t i = 0;
  while (i < line->length && length < capacity) {
    const size_t run = run_length(line, i);
    pairs[length++] = (uint8_t)run;
    pairs[length++] = line->marbles[i];
    i += run;
  }
  free(line->marbles);
  line->marbles = pairs;
  line->length = length;
}

static void show(FILE *trace, const char *event, const struct line *line) {
  if (!trace)
    return;
  size_t length = line->length;
  while (length > 0 && !line->marbles[length - 1])
    length--;
  fprintf(trace, "  %-7s  score %-5" PRId64 " line", event, line->score);
  for (size_t i = 0; i < length; i++)
    fprintf(trace, " %c", ".123"[line->marbles[i]]);
  fputs(length ? "\n" : " is empty\n", trace);
}

static int64_t reference(const void *input, FILE *trace) {
  static const char *const directions[] = {"", "up", "down", "left", "right"};
  const struct blizzard *game = input;
  const size_t side = game->side;
  struct line line = {.marbles = allocate(line_capacity(side), 1), .length = line_capacity(side)};
  for (size_t cell = 0; cell < side * side; cell++)
    if (game->cells[cell])
      line.marbles[line_position(side, cell / side, cell % side)] = game->cells[cell];
  show(trace, "start", &line);

  for (size_t i = 0; i < game->spell_count; i++) {
    const struct spell spell = game->spells[i];
    if (trace)
      fprintf(trace, "spell %zu: %s %d\n", i + 1, directions[spell.direction], spell.distance);
    strike(&line, side, spell);
    show(trace, "strike", &line);
    close_up(&line);
    while (explode(&line)) {
      close_up(&line);
      show(trace, "wave", &line);
    }
    regroup(&line, line_capacity(side));
    show(trace, "regroup", &line);
  }
  free(line.marbles);
  return line.score;
}

static const struct known_answer known_answers[] = {
    // An empty line has no first marble.
    {"3 1  0 0 0  0 0 0  0 0 0  4 1", 0},
    // The last run explodes too.
    {"3 1  0 0 2  3 0 3  2 2 2  4 1", 8},
    // Regrouping fills the line to its last pair.
    {"5 2  0 0 0 0 0  3 3 1 1 0  1 3 0 3 2  2 2 3 2 2  1 3 2 1 3  1 1  1 2", 4},
    // Waves are simultaneous: one pass with a stack gives 28.
    {"5 1  0 0 0 3 3  2 1 1 1 1  2 2 0 2 2  2 3 2 1 1  3 3 3 1 1  4 2", 31},
    // The whole line is one run. Posted by a solver at wizii.tistory.com/32.
    {"3 1  1 1 1  1 0 1  1 1 1  3 1", 7},
    // A cut joins the last two runs. Posted by a solver at acmicpc.net/board/view/71185.
    {"3 1  0 2 2  2 0 1  2 2 2  4 1", 12},
    // A run forms only when the board's own gaps close.
    {"3 1  2 0 2  1 0 2  0 2 0  3 1", 8},
    {0},
};

// The marbles that the first spell's waves remove. `cells` has the line's cells, in order.
static void draw_exploded(const struct blizzard *game, const struct picture_point *cells,
                          struct canvas canvas) {
  const size_t capacity = line_capacity(game->side);
  struct line line = {.marbles = allocate(capacity, 1), .length = capacity};
  struct picture_point *origins = allocate(capacity, sizeof *origins);
  for (size_t i = 0; i < capacity; i++) {
    line.marbles[i] = (uint8_t)cells[i].value;
    origins[i] = cells[i];
    origins[i].layer = FOCUS_LAYER;
  }
  strike(&line, game->side, game->spells[0]);
  bool has_exploded = false;
  do {
    size_t kept = 0;
    for (size_t i = 0; i < line.length; i++)
      if (line.marbles[i])
        origins[kept++] = origins[i];
      else if (has_exploded)
        canvas.add(canvas.context, origins[i]);
    close_up(&line);
    has_exploded = explode(&line);
  } while (has_exploded);
  free(origins);
  free(line.marbles);
}

// The marbles, the line that they lie on, and what the first spell does to them.
static void draw(const void *input, struct canvas canvas) {
  const struct blizzard *game = input;
  const size_t side = game->side;
  const size_t centre = side / 2;
  struct picture_point *line = allocate(line_capacity(side), sizeof *line);
  for (size_t row = 0; row < side; row++)
    for (size_t column = 0; column < side; column++) {
      const struct picture_point cell = {.layer = CELL_LAYER,
                                         .column = column,
                                         .row = row,
                                         .value = game->cells[row * side + column]};
      canvas.add(canvas.context, cell);
      if (row != centre || column != centre)
        line[line_position(side, row, column)] = cell;
    }

  canvas.add(canvas.context,
             (struct picture_point){.layer = PATH_LAYER, .column = centre, .row = centre});
  for (size_t position = 0; position < line_capacity(side); position++) {
    struct picture_point point = line[position];
    point.layer = PATH_LAYER;
    canvas.add(canvas.context, point);
  }

  const struct spell spell = game->spells[0];
  for (size_t distance = 1; distance <= spell.distance; distance++) {
    struct picture_point struck = line[struck_position(spell.direction, distance)];
    struck.layer = MARK_LAYER;
    canvas.add(canvas.context, struck);
  }
  draw_exploded(game, line, canvas);
  free(line);
}

static const struct pictures pictures = {
    .shape = {.size = 11, .steps = 1},
    .seed = 1,
    .caption =
        "The marbles lie on their spiral, and the first spell strikes the crossed cells. The "
        "bright marbles then explode, one wave after another.",
    .draw = draw,
};

static const char rules[] =
    "The board is a square with an odd side. Its centre is empty, and each other cell is empty or "
    "holds a marble of value 1, 2 or 3. The cells form one line, which starts to the left of the "
    "centre and spirals outwards anticlockwise: down, right, up and left again. A spell has a "
    "direction and a distance, and does four things in order.\n"
    "Strike: the cells from 1 to that distance from the centre, in that direction, are emptied. "
    "This scores nothing.\n"
    "Close up: the marbles slide along the line towards the centre, until no gap is left.\n"
    "Explode: every run of four or more equal marbles vanishes, all at the same moment, and each "
    "of those marbles scores its value. Then the line closes up again. That is one wave, and waves "
    "follow each other until no such run is left.\n"
    "Regroup: each run becomes two marbles, first its length and then its value. What does not fit "
    "on the line is lost.\n"
    "The answer is the total score of all the spells.\n";

static const char example[] = "The order of the line, for side 5:\n"
                              "\n"
                              "  24 23 22 21 20\n"
                              "   9  8  7  6 19\n"
                              "  10  1  .  5 18\n"
                              "  11  2  3  4 17\n"
                              "  12 13 14 15 16\n";

static const char input_format[] =
    "The first line has the side N and the number of spells M. Then come N rows of N cells, with 0 "
    "for an empty one. Each of the last M lines is a spell: its direction (1 up, 2 down, 3 left, 4 "
    "right), and its distance, from 1 to (N - 1) / 2.\n"
    "The judge has an odd N from 3 to 49, and M from 1 to 100. Its boards have no gap before the "
    "last marble, and no run of four or more.\n";

static const char whole_example[] = "Input      The line\n"
                                    "3 1        at first  3 2 2 2 3 2\n"
                                    "0 0 2      strike    3 2 2 2 . 2\n"
                                    "3 0 3      close up  3 2 2 2 2\n"
                                    "2 2 2      explode   3\n"
                                    "4 1        regroup   1 3\n"
                                    "\n"
                                    "The four 2s score, so the answer is 8.\n";

const struct problem blizzard_problem = {
    .name = "blizzard",
    .description = "Marbles on a spiral are struck, explode in waves and regroup (BOJ 21611).",
    .format = &blizzard_format,
    .reference = reference,
    .known_answers = known_answers,
    .default_strategy = "simd-regroup",
    .pool = 128,
    .judge_seconds = 1,
    .judge_megabytes = 1024,
    .rules = rules,
    .example = example,
    .input_format = input_format,
    .whole_example = whole_example,
    .link = "https://www.acmicpc.net/problem/21611",
    .pictures = &pictures,
    .remark = {.strategy = "linked-queue", .text = "the usual Java solution, in C"},
};
