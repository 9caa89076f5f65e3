// local-waves spends most of its time regrouping, one marble after another. This is the same game
// (game.h) with a vector kernel for that step (regroup-avx2.h). Only the kernel's caller is
// compiled for AVX2, so the program still runs on any CPU, through the portable kernel.
//
// Cost: O(N^2) for each spell, as for local-waves, at a fraction of a cycle for each marble.
#include "impl/blizzard/game.h"
#include "impl/isa.h"
#include "impl/strategy.h"

#ifdef __x86_64__
#include "impl/blizzard/regroup-avx2.h"

AVX2 static int64_t play_avx2(const struct blizzard *game) {
  return play(game, regroup_avx2);
}
#endif

static int64_t solve(const struct blizzard *game) {
#ifdef __x86_64__
  if (isa_in_use >= ISA_AVX2)
    return play_avx2(game);
#endif
  return play(game, regroup_portable);
}

STRATEGY(solve, .builds_on = "local-waves", .tuned = true,
         .idea = "Regroups with vector shuffles, dozens of marbles at a time.");
