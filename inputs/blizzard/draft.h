// A blizzard input while it is being made, with its marbles in line order.
#pragma once

#include "inputs/blizzard/input.h"

struct draft {
  size_t side, spell_count;
  uint8_t *line;
  struct spell *spells;
};

// An empty line, and spells that are still to be filled in.
struct draft draft_blank(size_t side, size_t spell_count);
// An empty line and random spells.
struct draft draft_new(struct shape shape, struct rng *rng);
struct draft draft_of(const struct blizzard *game);
void draft_free(struct draft draft);
// Lays the line on a board, and frees the draft.
struct blizzard *draft_finish(struct draft draft);

// Random marbles in the first `count` positions, never four equal ones in a row.
void draft_scatter(struct draft draft, size_t count, struct rng *rng);
// A random marble that is neither of two; 0 rules nothing out.
uint8_t marble_other_than(uint8_t one, uint8_t another, struct rng *rng);
// Whether the marble at `position` is at least the fourth of its run.
bool ends_long_run(const uint8_t *line, size_t position);

extern const struct family blizzard_families[];
void *blizzard_probe(struct shape shape, bool wild, struct rng *rng);
void *blizzard_large(size_t n);
void *blizzard_simplify(const void *input, size_t edit);
