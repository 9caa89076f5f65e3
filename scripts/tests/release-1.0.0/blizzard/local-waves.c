// Regrouping never yields four equal marbles in a row, so an explosion can start only where a
// spell has cut the line. This strategy looks nowhere else (waves.h), and regroups only as much of
// the line as later spells can reach (game.h). It is portable C.
//
// Cost: O(N^2) for each spell, however many waves it sets off.
#include "impl/blizzard/game.h"
#include "impl/strategy.h"

static int64_t solve(const struct blizzard *game) {
  return play(game, regroup_portable);
}

STRATEGY(solve, .builds_on = "spiral-table", .tuned = true,
         .idea = "Explodes only where the line was cut, and regroups only what spells can reach.");
