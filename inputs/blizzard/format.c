// The reader, the writer and the descriptor.
#include "inputs/blizzard/draft.h"
#include "inputs/reader.h"

static void *read_game(struct reader *reader) {
  const size_t side = (size_t)read_within(reader, &blizzard_format.size, "the board's side N");
  const size_t count = (size_t)read_within(reader, &blizzard_format.steps, "the spell count M");
  if (reader_failed(reader))
    return NULL;

  const struct draft draft = draft_blank(side, count);
  for (size_t row = 0; row < side; row++)
    for (size_t column = 0; column < side; column++) {
      if (row == side / 2 && column == side / 2)
        read_number(reader, 0, 0, "the centre, which holds no marble");
      else
        draft.line[line_position(side, row, column)] = (uint8_t)read_number(
            reader, 0, 3, "the cell in row %zu, column %zu", row + 1, column + 1);
    }
  for (size_t i = 0; i < count; i++) {
    draft.spells[i].direction =
        (uint16_t)read_number(reader, UP, RIGHT, "the direction of spell %zu of %zu", i + 1, count);
    draft.spells[i].distance = (uint16_t)read_number(
        reader, 1, (int64_t)(side / 2), "the distance of spell %zu of %zu", i + 1, count);
  }
  return draft_finish(draft);
}

static void write_game(const void *input, FILE *file) {
  const struct blizzard *game = input;
  fprintf(file, "%zu %zu\n", game->side, game->spell_count);
  write_digits(game->cells, game->side, game->side, file);
  for (size_t i = 0; i < game->spell_count; i++)
    fprintf(file, "%d %d\n", game->spells[i].direction, game->spells[i].distance);
}

static struct shape shape_of(const void *input) {
  const struct blizzard *game = input;
  return (struct shape){.size = (int64_t)game->side, .steps = (int64_t)game->spell_count};
}

static bool has_no_gap_or_long_run(const void *input) {
  const struct draft draft = draft_of(input);
  bool legal = true;
  for (size_t i = 1; legal && i < line_capacity(draft.side); i++)
    legal = (draft.line[i - 1] || !draft.line[i]) && !ends_long_run(draft.line, i);
  draft_free(draft);
  return legal;
}

const struct format blizzard_format = {
    .size = {"board side", .least = 3, .judge = 49, .most = 1001, .odd = true},
    .steps = {"spells", .least = 1, .judge = 100, .most = 100000},
    .families = blizzard_families,
    .read = read_game,
    .write = write_game,
    .shape_of = shape_of,
    .keeps_guarantees = has_no_gap_or_long_run,
    .probe = blizzard_probe,
    .simplify = blizzard_simplify,
    .large = blizzard_large,
};
