// Blizzard's families of inputs. A cut is a position where a spell removed a marble from the line.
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
  struct spell best = {.direction = DOWN, .distance = 1};
  for (size_t distance = 1; distance <= side / 2; distance++)
    for (size_t direction = UP; direction <= RIGHT; direction++) {
      const struct spell spell = {.direction = (uint16_t)direction, .distance = (uint16_t)distance};
      const size_t inside = survivors_inside(spell);
      if (inside > survivors_inside(best) && 2 * inside + distance + 2 <= line_capacity(side))
        best = spell;
    }
  return best;
}

// Runs of four, nested like brackets around the first spell's last cut, so that one explodes in
// each wave:   3 2 2 2 1 | 1 1 1 2 3 3 3
// Positions are those after the strike.
struct nest {
  size_t begin, end;
  size_t layers;
  size_t split;   // how many of the outermost layer's four marbles lie before the cut
  uint8_t marble; // of that layer
};

static struct nest nest_at_the_middle(struct draft draft) {
  draft.spells[0] = spell_to_the_middle(draft.side);
  const size_t cut = survivors_inside(draft.spells[0]);
  return (struct nest){.begin = cut, .end = cut};
}

// Each random split is followed by its mirror image, so both sides grow alike.
static void add_layer(struct nest *nest, uint8_t *line, struct rng *rng) {
  nest->marble = marble_other_than(nest->marble, 0, rng);
  if (nest->layers % 2) {
    nest->split = 4 - nest->split;
  } else {
    nest->split = rng_between(rng, 1, 3);
    if (nest->begin < 4)
      nest->split = nest->begin;
  }
  nest->begin -= nest->split;
  memset(line + nest->begin, nest->marble, nest->split);
  memset(line + nest->end, nest->marble, 4 - nest->split);
  nest->end += 4 - nest->split;
  nest->layers++;
}

// Puts the marbles that the first spell will strike among the `length` that survive it.
static void insert_struck_marbles(struct draft draft, size_t length, struct rng *rng) {
  const struct spell spell = draft.spells[0];
  for (size_t distance = 1; distance <= spell.distance; distance++) {
    const size_t cut = struck_position(spell.direction, distance);
    memmove(draft.line + cut + 1, draft.line + cut, length - cut);
    length++;
    draft.line[cut] = marble_other_than(draft.line[cut + 1], cut ? draft.line[cut - 1] : 0, rng);
  }
}

static void *cascade(struct shape shape, struct rng *rng) {
  const struct draft draft = draft_new(shape, rng);
  struct nest nest = nest_at_the_middle(draft);
  while (nest.begin > 0)
    add_layer(&nest, draft.line, rng);
  insert_struck_marbles(draft, nest.end, rng);
  return draft_finish(draft);
}

// A nest of `waves` layers, in a full line of random marbles.
static void *chain(struct shape shape, int64_t waves, struct rng *rng) {
  const struct draft draft = draft_new(shape, rng);
  struct nest nest = nest_at_the_middle(draft);
  const size_t survivors = line_capacity(draft.side) - draft.spells[0].distance;
  draft_scatter(draft, survivors, rng);
  while (nest.layers < (size_t)waves)
    add_layer(&nest, draft.line, rng);
  // The marbles on the two sides of the nest meet in the end. As runs of one they stop the chain.
  uint8_t *line = draft.line;
  if (nest.begin > 0) {
    const uint8_t before = nest.begin > 1 ? line[nest.begin - 2] : 0;
    line[nest.begin - 1] = marble_other_than(nest.marble, before, rng);
  }
  if (nest.end < survivors)
    line[nest.end] = marble_other_than(nest.marble, line[nest.end + 1], rng);
  insert_struck_marbles(draft, survivors, rng);
  return draft_finish(draft);
}

// A layer takes two marbles from inside the cut, on average.
static int64_t most_waves(struct shape shape) {
  return (int64_t)survivors_inside(spell_to_the_middle((size_t)shape.size)) / 2;
}

static const struct setting wave_count = {
    .meaning = "waves",
    .usual = 16,
    .most = most_waves,
    .generate = chain,
    .sweep = (const int64_t[]){1, 4, 16, 64, 256, 512, 0},
    .sweep_steps = 1, // later spells would hide the cost of the first
};

const struct family blizzard_families[] = {
    {"random", "A full line of random marbles, so every spell regroups all of it.",
     .generate = full_line, .sweep_size = true, .sweep_steps = true},
    {"sparse", "A few marbles that grow to fill the line.", .generate = few_marbles},
    {"cascade", "One chain reaction that eats the whole line, four marbles a wave.",
     .generate = cascade, .sweep_size = true},
    {"empty", "No marbles: the fixed cost alone.", .generate = no_marbles},
    {"chain", "A full line on which the first spell sets off N waves.", .setting = &wave_count},
    {0},
};
