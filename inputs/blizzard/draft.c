// Makes drafts, and turns them into inputs and back.
#include "inputs/blizzard/draft.h"

#include "inputs/memory.h"

#include <stdlib.h>
#include <string.h>

struct draft draft_blank(size_t side, size_t spell_count) {
  return (struct draft){.side = side,
                        .spell_count = spell_count,
                        .line = allocate(line_capacity(side), 1),
                        .spells = allocate(spell_count, sizeof(struct spell))};
}

struct draft draft_new(struct shape shape, struct rng *rng) {
  const struct draft draft = draft_blank((size_t)shape.size, (size_t)shape.steps);
  for (size_t i = 0; i < draft.spell_count; i++) {
    draft.spells[i].direction = (uint16_t)rng_between(rng, UP, RIGHT);
    draft.spells[i].distance = (uint16_t)rng_between(rng, 1, draft.side / 2);
  }
  return draft;
}

struct draft draft_of(const struct blizzard *game) {
  const size_t side = game->side;
  const struct draft draft = draft_blank(side, game->spell_count);
  memcpy(draft.spells, game->spells, game->spell_count * sizeof *game->spells);
  for (size_t cell = 0; cell < side * side; cell++)
    if (game->cells[cell])
      draft.line[line_position(side, cell / side, cell % side)] = game->cells[cell];
  return draft;
}

void draft_free(struct draft draft) {
  free(draft.line);
  free(draft.spells);
}

struct blizzard *draft_finish(struct draft draft) {
  const size_t side = draft.side;
  const size_t spell_bytes = draft.spell_count * sizeof *draft.spells;
  struct blizzard *game = allocate(sizeof *game + spell_bytes + side * side, 1);
  uint8_t *cells = (uint8_t *)(game + 1) + spell_bytes;
  for (size_t row = 0; row < side; row++)
    for (size_t column = 0; column < side; column++)
      if (row != side / 2 || column != side / 2)
        cells[row * side + column] = draft.line[line_position(side, row, column)];
  struct spell *spells = (struct spell *)(game + 1);
  memcpy(spells, draft.spells, spell_bytes);
  *game = (struct blizzard){
      .side = side, .spell_count = draft.spell_count, .cells = cells, .spells = spells};
  draft_free(draft);
  return game;
}

uint8_t marble_other_than(uint8_t one, uint8_t another, struct rng *rng) {
  uint8_t marble = one;
  while (marble == one || marble == another)
    marble = (uint8_t)rng_between(rng, 1, 3);
  return marble;
}

bool ends_long_run(const uint8_t *line, size_t position) {
  return position >= 3 && line[position] &&
         memcmp(line + position - 3, line + position - 2, 3) == 0;
}

void draft_scatter(struct draft draft, size_t count, struct rng *rng) {
  for (size_t i = 0; i < count; i++) {
    draft.line[i] = (uint8_t)rng_between(rng, 1, 3);
    if (ends_long_run(draft.line, i))
      draft.line[i] = marble_other_than(draft.line[i], 0, rng);
  }
}
