// The idea of lap-count, tuned. Cell, faces and heading, together a pose, must repeat, and all
// further laps are one multiplication. A small table of recent poses spots a short loop as it
// closes; Brent's method spots any loop. What is left is a chain of two loads for each move.
//
//   states.h  the die's faces and heading as a table, so that a move has no branch to mispredict
//   groups.h  the board, and each cell's score, worked out only as the die nears it
//
// Cost: O(min(K, moves until the loop closes)), plus the rows and groups that the die reaches.
#include "impl/dice/groups.h"
#include "impl/strategy.h"

enum { HISTORY = 1024, SLOT_BITS = 7, STATE_LIMIT = 4096 };
_Static_assert(sizeof transitions / sizeof *transitions <= STATE_LIMIT, "poses must differ");
_Static_assert((LARGEST_SIDE + 2) * (LARGEST_SIDE + 1) <= UINT32_MAX / STATE_LIMIT, "poses wrap");

struct progress {
  ptrdiff_t cell;
  size_t step, state;
  const int32_t *turn; // by the value of the next cell, the step after it
  int64_t left, score;
};

struct walk {
  struct progress now, landmark; // the second is Brent's
  int32_t steps[4 * TURN_ROW];
  struct sighting {
    uint32_t pose, left; // the low bits are enough to tell the length of a lap
  } recent[1 << SLOT_BITS];
  int64_t scores[HISTORY];
};

static inline uint32_t pose_of(struct progress die) {
  return (uint32_t)((size_t)die.cell * STATE_LIMIT + die.state);
}

static inline int64_t *score_at(struct walk *walk, int64_t left) {
  return &walk->scores[(uint64_t)left % HISTORY];
}

// Rolls until only `until` moves are left, and returns 0; or until a pose comes round again, and
// returns the length of the lap.
//
// A load takes longer if it must scale its index or extend a sign. So a cell gives its value as an
// offset in bytes, and a step counts from two rows back, which makes it positive.
static int64_t advance(struct walk *walk, struct board *board, int64_t until) {
  const ptrdiff_t two_rows = 2 * board->stride;
  const int32_t *scores = board->scores;
  const uint32_t landmark = pose_of(walk->landmark);
  struct progress die = walk->now; // a copy stays in registers
  const uint8_t *offsets = board->offsets - two_rows, *behind = offsets + die.cell;
  int64_t lap = 0;
  while (die.left > until) {
    die.cell += (ptrdiff_t)die.step - two_rows;
    if (__builtin_expect(scores[die.cell] == UNKNOWN, false))
      flood(board, die.cell);
    const size_t offset = behind[die.step];
    const struct transition *next = (const void *)((const char *)&transitions[die.state] + offset);
    behind = offsets + die.cell;
    die.step = *(const uint32_t *)(const void *)((const char *)die.turn + offset);
    die.turn = walk->steps + next->turn;
    die.state = next->state;
    die.left -= offset < ENTRY_BYTES * (size_t)WALL;
    *score_at(walk, die.left) = die.score += scores[die.cell];

    const uint32_t pose = pose_of(die), left = (uint32_t)die.left;
    struct sighting *slot = &walk->recent[pose * 0x9e3779b1U >> (32 - SLOT_BITS)];
    if (pose == slot->pose || pose == landmark) {
      lap = pose == slot->pose ? slot->left - left : walk->landmark.left - die.left;
      break;
    }
    *slot = (struct sighting){pose, left};
  }
  walk->now = die;
  return lap;
}

// What the first `moves` of the next lap will score.
static int64_t score_ahead(struct walk *walk, struct board *board, int64_t lap, int64_t moves) {
  const int64_t left = walk->now.left, score = walk->now.score;
  if (lap < HISTORY)
    return *score_at(walk, left + lap - moves) - *score_at(walk, left + lap);
  while (walk->now.left > left - moves)
    advance(walk, board, left - moves);
  return walk->now.score - score;
}

static int64_t solve(const struct dice *game) {
  struct board board = board_for(game);
  struct walk walk; // set field by field, since the history is too large to clear
  walk.now = (struct progress){0, 2 * (size_t)board.stride + 1, first_state.state,
                               walk.steps + first_state.turn, .left = game->moves};
  *score_at(&walk, game->moves) = 0;
  fill_steps(walk.steps, (int32_t)board.stride);
  for (size_t i = 0; i < 4 * (size_t)TURN_ROW; i++)
    walk.steps[i] += 2 * (int32_t)board.stride;
  memset(walk.recent, 0, sizeof walk.recent);

  int64_t lap = 0;
  for (int64_t window = HISTORY; !lap && walk.now.left > 0; window *= 2) {
    walk.landmark = walk.now;
    lap = advance(&walk, &board, window < walk.now.left ? walk.now.left - window : 0);
  }
  int64_t score = walk.now.score;
  const int64_t left = walk.now.left;
  if (lap && left >= lap)
    score += left / lap * score_ahead(&walk, &board, lap, lap);
  if (lap)
    score += score_ahead(&walk, &board, lap, left % lap);
  heap_free(board.queue);
  return score;
}

STRATEGY(solve, .builds_on = "cached-groups", .tuned = true,
         .idea = "Skips the loop that the die falls into, and floods only what the die touches.");
