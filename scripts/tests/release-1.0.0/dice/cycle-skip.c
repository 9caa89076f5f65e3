// Cell, orientation and heading, together a pose, take at most 96 * N * M values, so the die ends
// up in a loop, and all further laps are one multiplication. A small table of recent poses spots a
// short loop as it closes; Brent's method spots any loop, in constant memory. A move is a few
// lookups with no branch to mispredict (states.h), and little is flooded (groups.h).
//
// Cost: O(min(K, moves until the loop closes)), plus the rows and groups that the die reaches.
#include "impl/dice/groups.h"
#include "impl/strategy.h"

enum { HISTORY = 1024, SLOT_BITS = 8 };

struct walk {
  ptrdiff_t cell, step;
  struct transition now;
  int64_t left, score;
  uint32_t landmark; // Brent's: a pose, and the moves left at it
  int64_t left_at_landmark;
  int32_t steps[4 * TURN_ROW];
  struct sighting {
    uint32_t pose, left; // the low bits are enough to tell the length of a lap
  } recent[1 << SLOT_BITS];
  int64_t scores[HISTORY];
};

static inline uint32_t pose_of(ptrdiff_t cell, size_t state) {
  return (uint32_t)((size_t)cell * 4096 + state);
}

static inline int64_t *score_at(struct walk *walk, int64_t left) {
  return &walk->scores[(uint64_t)left % HISTORY];
}

// Rolls until only `until` moves are left, and returns 0; or until a pose comes round again, and
// returns the length of the lap.
static int64_t advance(struct walk *walk, struct board *board, int64_t until) {
  const uint8_t *values = board->values;
  const int32_t *scores = board->scores;
  ptrdiff_t cell = walk->cell, step = walk->step;
  size_t state = walk->now.state;
  int64_t left = walk->left, score = walk->score, lap = 0;
  // As pointers, these two put no addition between one load and the next.
  const uint8_t *at = values + cell;
  const int32_t *turn = walk->steps + walk->now.turn;

  while (left > until) {
    if (__builtin_expect(scores[cell + step] == UNKNOWN, false))
      flood(board, cell + step);
    const size_t value = at[step];
    cell += step;
    at = values + cell;
    step = turn[value];
    turn = walk->steps + transitions[state + value].turn;
    state = transitions[state + value].state;
    left -= value < WALL;
    *score_at(walk, left) = score += scores[cell];

    const uint32_t pose = pose_of(cell, state);
    struct sighting *slot = &walk->recent[pose * 0x9e3779b1U >> (32 - SLOT_BITS)];
    if (pose == slot->pose || pose == walk->landmark) {
      lap = pose == slot->pose ? slot->left - (uint32_t)left : walk->left_at_landmark - left;
      break;
    }
    *slot = (struct sighting){pose, (uint32_t)left};
  }
  walk->cell = cell;
  walk->step = step;
  walk->now = (struct transition){(uint16_t)state, (uint16_t)(turn - walk->steps)};
  walk->left = left;
  walk->score = score;
  return lap;
}

// What the first `moves` of the next lap will score.
static int64_t score_ahead(struct walk *walk, struct board *board, int64_t lap, int64_t moves) {
  const int64_t left = walk->left, score = walk->score;
  if (lap < HISTORY)
    return *score_at(walk, left + lap - moves) - *score_at(walk, left + lap);
  while (walk->left > left - moves)
    advance(walk, board, left - moves);
  return walk->score - score;
}

static int64_t solve(const struct dice *game) {
  struct board board = board_for(game);
  struct walk walk; // set field by field, since the history is too large to clear
  walk.cell = 0;
  walk.step = 1;
  walk.now = first_state;
  walk.left = game->moves;
  walk.score = *score_at(&walk, walk.left) = 0;
  fill_steps(walk.steps, (int32_t)board.stride);
  memset(walk.recent, 0, sizeof walk.recent);

  int64_t lap = 0;
  for (int64_t window = HISTORY; !lap && walk.left > 0; window *= 2) {
    walk.landmark = pose_of(walk.cell, walk.now.state);
    walk.left_at_landmark = walk.left;
    lap = advance(&walk, &board, window < walk.left ? walk.left - window : 0);
  }
  int64_t score = walk.score;
  const int64_t left = walk.left;
  if (lap && left >= lap)
    score += left / lap * score_ahead(&walk, &board, lap, lap);
  if (lap)
    score += score_ahead(&walk, &board, lap, left % lap);
  heap_free(board.queue);
  return score;
}

STRATEGY(solve, .builds_on = "cached-groups", .tuned = true,
         .idea = "Skips the loop that the die falls into, and floods only what the die touches.");
