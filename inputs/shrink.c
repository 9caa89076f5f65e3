// Shrinks a failing input: first by trying small ones afresh, then by editing it.
#include "inputs/shrink.h"

#include <stdlib.h>

// Enough edits to reach every single cell of a judge-legal input.
enum { EDITS = 1 << 15 };

struct shrinker {
  const struct format *format;
  enum shrinking (*test)(void *candidate, void *context);
  void *context, *best;
  bool legal, gave_up;
};

// Takes the candidate over, and returns whether it is the new best.
static bool offer(struct shrinker *shrinker, void *candidate) {
  const bool fits = candidate && (!shrinker->legal || is_judge_legal(shrinker->format, candidate));
  const enum shrinking result = fits ? shrinker->test(candidate, shrinker->context) : PASSES;
  shrinker->gave_up = result == GIVE_UP;
  if (result != STILL_FAILS) {
    free(candidate);
    return false;
  }
  free(shrinker->best);
  shrinker->best = candidate;
  return true;
}

// Edits get stuck far from the smallest failure, so a small size is first searched afresh.
static void try_size(struct shrinker *shrinker, int64_t above_least, size_t tries) {
  const struct format *format = shrinker->format;
  const int64_t size = format->size.least + above_least * (1 + format->size.odd);
  struct rng rng = {1};
  for (size_t n = 0; n < tries && !shrinker->gave_up; n++) {
    if (size >= format->shape_of(shrinker->best).size)
      return;
    // Few steps: a 32nd of the judge's range, and a 64th, in turn.
    const int64_t more_steps = (format->steps.judge - format->steps.least) >> (5 + n % 2);
    const struct shape shape = {.size = size, .steps = format->steps.least + more_steps};
    offer(shrinker, format->probe ? format->probe(shape, false, &rng)
                                  : generate_from(format->families, shape, &rng));
  }
}

// Goes round and round the edits, and stays on one while it works, until all have failed in a row.
static void try_edits(struct shrinker *shrinker) {
  size_t edit = 0;
  size_t failures = 0;
  while (failures < EDITS && !shrinker->gave_up)
    if (offer(shrinker, shrinker->format->simplify(shrinker->best, edit))) {
      failures = 0;
    } else {
      failures++;
      edit = (edit + 1) % EDITS;
    }
}

void *shrink_input(const struct format *format, void *input,
                   enum shrinking (*test)(void *candidate, void *context), void *context) {
  struct shrinker shrinker = {.format = format,
                              .test = test,
                              .context = context,
                              .best = input,
                              .legal = is_judge_legal(format, input),
                              .gave_up = !format->simplify};
  try_size(&shrinker, 1, 40);
  try_size(&shrinker, 2, 20);
  try_edits(&shrinker);
  return shrinker.best;
}
