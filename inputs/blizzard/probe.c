// Random boards hardly ever explode twice in a row, so they miss most mistakes. These do not.
#include "inputs/blizzard/draft.h"

// With two colours in runs of two or three, any explosion joins its neighbours into the next.
// A third colour at the struck cells lights several such fuses, which run into each other.
static void lay_fuses(struct draft draft, size_t count, struct rng *rng) {
  const struct spell spell = draft.spells[0];
  const size_t flaw_odds = (size_t)2 << rng_between(rng, 0, 6);
  uint8_t marble = marble_other_than(0, 0, rng);
  uint8_t other = marble_other_than(marble, 0, rng);
  size_t distance = 1;
  size_t left_in_run = 2;
  for (size_t i = 0; i < count; i++) {
    if (distance <= spell.distance && i == struck_position(spell.direction, distance)) {
      draft.line[i] = marble_other_than(marble, other, rng);
      left_in_run = rng_between(rng, 1, 3);
      distance++;
      continue;
    }
    if (left_in_run == 0) {
      const bool flawed = rng_one_in(rng, flaw_odds);
      const uint8_t next = flawed ? marble_other_than(marble, 0, rng) : other;
      other = marble;
      marble = next;
      left_in_run = rng_between(rng, flawed ? 1 : 2, 3);
    }
    draft.line[i] = marble;
    left_in_run--;
  }
}

static void add_gaps_and_long_runs(struct draft draft, struct rng *rng) {
  const size_t gap_odds = (size_t)2 << rng_between(rng, 0, 8);
  const size_t change_odds = rng_between(rng, 1, 6);
  for (size_t i = 1; i < line_capacity(draft.side); i++)
    if (draft.line[i - 1] && !rng_one_in(rng, change_odds))
      draft.line[i] = draft.line[i - 1];
  for (size_t i = 0; i < line_capacity(draft.side); i++)
    if (rng_one_in(rng, gap_odds))
      draft.line[i] = 0;
}

void *blizzard_probe(struct shape shape, bool wild, struct rng *rng) {
  const struct draft draft = draft_new(shape, rng);
  const bool longest_spells = rng_one_in(rng, 3);
  for (size_t i = 0; longest_spells && i < draft.spell_count; i++)
    draft.spells[i].distance = (uint16_t)(draft.side / 2);

  const size_t capacity = line_capacity(draft.side);
  const size_t count = rng_one_in(rng, 2) ? capacity : rng_between(rng, 0, capacity);
  if (rng_one_in(rng, 4))
    draft_scatter(draft, count, rng);
  else
    lay_fuses(draft, count, rng);
  if (wild)
    add_gaps_and_long_runs(draft, rng);
  return draft_finish(draft);
}
