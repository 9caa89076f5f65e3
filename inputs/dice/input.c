// The reader, the writer and the descriptor.
#include "inputs/dice/draft.h"
#include "inputs/memory.h"
#include "inputs/reader.h"

#include <inttypes.h>

struct dice *dice_new(size_t rows, size_t columns, int64_t moves) {
  struct dice *game = allocate(sizeof *game + rows * columns, 1);
  *game = (struct dice){.rows = rows, .columns = columns, .moves = moves};
  return game;
}

static void *read_game(struct reader *reader) {
  const size_t rows = (size_t)read_within(reader, &dice_format.size, "the row count N");
  const size_t columns = (size_t)read_within(reader, &dice_format.size, "the column count M");
  const int64_t moves = read_within(reader, &dice_format.steps, "the move count K");
  if (reader_failed(reader))
    return NULL;

  struct dice *game = dice_new(rows, columns, moves);
  for (size_t row = 0; row < rows; row++)
    for (size_t column = 0; column < columns; column++)
      game->cells[row * columns + column] = (uint8_t)read_number(
          reader, 1, 9, "the cell in row %zu, column %zu", row + 1, column + 1);
  return game;
}

static void write_game(const void *input, FILE *file) {
  const struct dice *game = input;
  fprintf(file, "%zu %zu %" PRId64 "\n", game->rows, game->columns, game->moves);
  write_digits(game->cells, game->rows, game->columns, file);
}

static struct shape shape_of(const void *input) {
  const struct dice *game = input;
  const size_t longer_side = game->rows > game->columns ? game->rows : game->columns;
  return (struct shape){.size = (int64_t)longer_side, .steps = game->moves};
}

const struct format dice_format = {
    .size = {"board side", .least = 2, .judge = 20, .most = 1000},
    .steps = {"moves", .least = 1, .judge = 1000, .most = 1000000000000},
    .families = dice_families,
    .read = read_game,
    .write = write_game,
    .shape_of = shape_of,
    .probe = dice_probe,
    .simplify = dice_simplify,
    .large = dice_large,
};
