// The idea of cut-waves, tuned, in portable C. An explosion can start only where a spell has cut
// the line, so all else is copied in blocks and never looked at until it is regrouped.
//
//   game.h         the turns of the game; regroups only as much as later spells can reach
//   quick-spell.h  nearly every spell: one pass, which follows each cut's chain on its own
//   waves.h        the rest, where chains meet: wave by wave, on a linked list of pieces
//   line.h         what those two share
//   unwind.h       reads the board into a line
//
// Cost: O(N^2) for each spell, however many waves it sets off.
#include "impl/blizzard/game.h"
#include "impl/strategy.h"

static int64_t solve(const struct blizzard *game) {
  return play(game, regroup_portable);
}

STRATEGY(solve, .builds_on = "spiral-table", .tuned = true, .plain_version = "cut-waves",
         .idea = "Explodes only where the line was cut, and regroups only what spells can reach.");
