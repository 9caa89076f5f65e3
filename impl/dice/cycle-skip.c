// The idea of lap-count, tuned. Cell, faces and heading, together a pose, must repeat, and all
// further laps are one multiplication. Until then, each move waits for one load and one shift.
//
//   small-turns.h   the die's turns as a table, so that a move has no branch to mispredict
//   small-board.h   the board, and each cell's score, worked out only as the die nears it
//   small-walk.h    the moves, and how the loop is noticed
//   stars.h         scores the small groups, 16 cells at a time
//   general-walk.h  takes over beyond 23 by 23, or where no loop closes within 4,096 moves
//
// Cost: O(min(K, moves until the loop closes)), plus the rows and groups that the die reaches.
#include "impl/dice/general-walk.h"
#include "impl/dice/small-walk.h"
#include "impl/strategy.h"

static int64_t solve(const struct dice *game) {
  if (!is_small(game))
    return general_walk(game);
  struct small_board *board = heap_alloc(1, sizeof *board);
  start_small_board(board, game);
  const int64_t score = small_walk(board, game->moves);
  heap_free(board);
  return score == NO_LOOP_YET ? general_walk(game) : score;
}

STRATEGY(solve, .builds_on = "cached-groups", .tuned = true, .plain_version = "lap-count",
         .idea = "Skips the loop that the die falls into, and floods only what the die touches.");
