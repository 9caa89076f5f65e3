// local-waves spends most of its time regrouping, one marble after another. This is the same game
// with a vector kernel for that step, which has no branch on any marble:
//
//   regroup-avx2.h    explains the idea, and keep-pairs.h holds its table of shuffles
//   regroup-avx512.h  needs no table
//   regroup-neon.h    is for ARM
//
// On x86 most spells go further, with two marbles to a byte and no closing up:
//
//   pairs.h           the packed line
//   seam-game.h       for AVX2
//   packed-game.h     for AVX-512
//
// The game is compiled once for each level, so the program still runs on any CPU.
//
// Cost: O(N^2) for each spell, as for local-waves, at a fraction of a cycle for each marble.
#include "impl/blizzard/game.h"
#include "impl/isa.h"
#include "impl/strategy.h"

#if defined(__x86_64__)
#include "impl/blizzard/packed-game.h"
#include "impl/blizzard/regroup-avx2.h"
#include "impl/blizzard/regroup-avx512.h"
#include "impl/blizzard/seam-game.h"

AVX2 static int64_t play_avx2(const struct blizzard *game) {
  return play_in_streaks(game, regroup_avx2, play_seams);
}

AVX512 static int64_t play_avx512(const struct blizzard *game) {
  return play_in_streaks(game, regroup_avx512, play_packed);
}
#elif defined(__aarch64__)
#include "impl/blizzard/regroup-neon.h"
#endif

static int64_t solve(const struct blizzard *game) {
  switch (isa_in_use) {
#if defined(__x86_64__)
  case ISA_AVX2: return play_avx2(game);
  case ISA_AVX512: return play_avx512(game);
#elif defined(__aarch64__)
  case ISA_NEON: return play(game, regroup_neon);
#endif
  default: return play(game, regroup_portable);
  }
}

STRATEGY(solve, .builds_on = "local-waves", .tuned = true, .plain_version = "cut-waves",
         .idea = "Regroups with vector shuffles, dozens of marbles at a time.");
