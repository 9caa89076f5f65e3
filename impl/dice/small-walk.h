// cycle-skip's walk on a small board: each move waits for one load and one shift.
#pragma once

#include "impl/dice/small-board.h"

enum { LONGEST_TOUR = 4096, NO_LOOP_YET = -1 };

// What the die leaves behind. A pose is noted in slot cell + state, so the state that a slot holds
// tells the cell too. A later pose may take the slot, which only puts off noticing the loop.
struct trail {
  uint8_t state_in[SMALL_AREA + STATE_NUMBERS]; // by slot; 0 if it is empty
  uint16_t move_in[SMALL_AREA + STATE_NUMBERS]; // by slot
  uint32_t score_after[LONGEST_TOUR];           // by the number of moves made
};

// The die has the same pose after `now` moves as after `before`:
//
//   0 ...... before ======= now ======= ======= ==== all_moves
//                   a lap       more laps       the start of one
static inline int64_t score_with_laps(const uint32_t *score_after, int64_t before, int64_t now,
                                      int64_t all_moves) {
  const int64_t lap = now - before;
  const int64_t lap_score = score_after[now] - score_after[before];
  const int64_t laps = (all_moves - before) / lap;
  const int64_t moves_over = (all_moves - before) % lap;
  return laps * lap_score + score_after[before + moves_over];
}

// Returns the score, or NO_LOOP_YET if the trail is full and moves are left.
static inline int64_t small_walk(struct small_board *board, int64_t all_moves) {
  struct trail trail; // most of it is written before it is read, and is too large to clear
  memset(trail.state_in, 0, (size_t)row_start((ptrdiff_t)board->game->rows + 1) + STATE_NUMBERS);

  const int64_t last_move = all_moves < LONGEST_TOUR ? all_moves : LONGEST_TOUR;
  const uint8_t *biased_shifts =
      (const uint8_t *)board + offsetof(struct small_board, shifts) - STEP_BIAS;
  size_t cell = TOP_LEFT;
  // With this pointer ready, the load adds the step itself, and no addition comes before it.
  const uint8_t *from_cell = biased_shifts + cell;
  size_t step = STEP_BIAS + 1;
  size_t state = STARTING_STATE;
  uint64_t steps = starting_steps;
  uint32_t score = 0;
  int64_t move = 0;
  while (move < last_move) {
    // From move to move, only the load and the shift wait for each other. The rest runs beside.
    const size_t shift = from_cell[step];
    cell += step - STEP_BIAS;
    from_cell = biased_shifts + cell;
    step = (uint8_t)(steps >> shift);

    // The pose is noted before the landing, so that no store's address waits for the load.
    const size_t slot = cell + state;
    trail.score_after[move] = score;
    if (trail.state_in[slot] == (uint8_t)state)
      return score_with_laps(trail.score_after, trail.move_in[slot], move, all_moves);
    trail.state_in[slot] = (uint8_t)state;
    trail.move_in[slot] = (uint16_t)move;

    const struct turn *turn = &turns[state];
    __asm__("" : "+r"(turn)); // or gcc adds the shift to the table first, and both loads wait
    steps = entry_for(turn->next_steps, shift);
    state = entry_for(turn->next_state, shift);

    int32_t cell_score = board->scores[cell];
    if (__builtin_expect(cell_score < 0, false))
      cell_score = score_group(board, (ptrdiff_t)cell);
    score += (uint32_t)cell_score;
    move += shift != 0; // a step into the wall is no move
  }
  return move == all_moves ? (int64_t)score : NO_LOOP_YET;
}
