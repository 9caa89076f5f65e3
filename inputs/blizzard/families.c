#include "inputs/blizzard/draft.h"

#include <string.h>

static void *full_line(struct shape shape, struct rng *rng) {
  const struct draft draft = draft_new(shape, rng);
  draft_scatter(draft, line_capacity(draft.side), rng);
  return draft_finish(draft);
}

static void *few_marbles(struct shape shape, struct rng *rng) {
  const struct draft draft = draft_new(shape, rng);
  draft_scatter(draft, draft.side, rng);
  return draft_finish(draft);
}

static void *no_marbles(struct shape shape, struct rng *rng) {
  return draft_finish(draft_new(shape, rng));
}

static size_t survivors_inside(struct spell spell) {
  return struck_position(spell.direction, spell.distance) - (spell.distance - 1U);
}

// The spell whose last cut lies nearest the middle of the line, with room to mirror what is inside.
static struct spell spell_to_the_middle(size_t side) {
  struct spell best = {DOWN, 1};
  for (struct spell spell = best; spell.distance <= side / 2; spell.distance++)
    for (spell.direction = UP; spell.direction <= RIGHT; spell.direction++)
      if (survivors_inside(spell) > survivors_inside(best) &&
          2 * survivors_inside(spell) + spell.distance + 2 <= line_capacity(side))
        best = spell;
  return best;
}

// Runs of four, nested like brackets around the first spell's last cut: one explodes in each wave.
static void *chain_reaction(struct shape shape, struct rng *rng) {
  const struct draft draft = draft_new(shape, rng);
  const struct spell spell = draft.spells[0] = spell_to_the_middle(draft.side);
  size_t inner = survivors_inside(spell);
  size_t length = inner;
  uint8_t marble = 0;
  // Each random split is followed by its mirror image, so both sides grow alike.
  for (size_t layer = 0, split = 0; inner > 0; layer++) {
    marble = marble_other_than(marble, 0, rng);
    split = layer % 2 ? 4 - split : rng_between(rng, 1, 3);
    if (inner < 4 && layer % 2 == 0)
      split = inner;
    inner -= split;
    memset(draft.line + inner, marble, split);
    memset(draft.line + length, marble, 4 - split);
    length += 4 - split;
  }
  // Last come the marbles that the spell will strike.
  for (size_t distance = 1; distance <= spell.distance; distance++, length++) {
    const size_t cut = struck_position(spell.direction, distance);
    memmove(draft.line + cut + 1, draft.line + cut, length - cut);
    draft.line[cut] = marble_other_than(draft.line[cut + 1], cut ? draft.line[cut - 1] : 0, rng);
  }
  return draft_finish(draft);
}

const struct family blizzard_families[] = {
    {"random", "A full line of random marbles, so every spell regroups all of it.", full_line,
     .sweep_size = true, .sweep_steps = true},
    {"sparse", "A few marbles that grow to fill the line.", .generate = few_marbles},
    {"cascade", "One chain reaction that eats the whole line, four marbles a wave.", chain_reaction,
     .sweep_size = true},
    {"empty", "No marbles: the fixed cost alone.", .generate = no_marbles},
    {0},
};
