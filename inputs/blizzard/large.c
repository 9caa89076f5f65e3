// Accepted inputs that overflow 8 and 16 bits, and are still quick to solve with a pass for each
// wave. That leaves out more than 65,535 waves; `cascade` has more than 255 at the judge's size.
#include "inputs/blizzard/draft.h"

#include <string.h>

// Overflows a run's length and its score: the line is one run of 67,080 marbles.
static struct blizzard *one_huge_run(struct rng *rng) {
  const struct draft draft = draft_new((struct shape){.size = 259, .steps = 1}, rng);
  memset(draft.line, 3, line_capacity(draft.side));
  return draft_finish(draft);
}

// Overflows the side, a spell's distance, positions on the line, and the counts of marbles and of
// runs. The second spell scores on the line that the first has regrouped.
static struct blizzard *farthest_strikes(struct rng *rng) {
  const struct draft draft = draft_new((struct shape){.size = 515, .steps = 2}, rng);
  for (size_t i = 0; i < draft.spell_count; i++)
    draft.spells[i].distance = (uint16_t)(draft.side / 2);
  draft_scatter(draft, line_capacity(draft.side), rng);
  return draft_finish(draft);
}

// Overflows the count of spells. The line 2 2 regroups into itself, so the first 65,536 spells,
// which miss it, cost little. Only the random ones after them score.
static struct blizzard *many_spells(struct rng *rng) {
  enum { MISSES = 65536, RANDOM_SPELLS = 200 };
  const struct draft draft =
      draft_new((struct shape){.size = 5, .steps = MISSES + RANDOM_SPELLS}, rng);
  memset(draft.line, 2, 2);
  for (size_t i = 0; i < MISSES; i++)
    draft.spells[i] = (struct spell){.direction = UP, .distance = 1};
  return draft_finish(draft);
}

void *blizzard_large(size_t n) {
  struct rng rng = {1};
  switch (n) {
  case 0: return one_huge_run(&rng);
  case 1: return farthest_strikes(&rng);
  case 2: return many_spells(&rng);
  default: return NULL;
  }
}
