// A board of up to 23 by 23 in rows of a fixed stride, and the scores of its cells, worked out no
// further than the die needs them.
//
//   the input     values              shifts
//    4 2 9        0 0 0 0 ... 0        0  0  0  0 ... 0      0 is the wall, which also lies
//    1 2 5        4 2 9 0 ... 0       32 16 56  0 ... 0      left of a row: at the end of
//                 1 2 5 0 ... 0        8 16 40  0 ... 0      the row above
//                 0 0 0 0 ... 0        0  0  0  0 ... 0
//
// Rows are surveyed in bands as the die nears them. The survey scores the small groups (stars.h).
// Any other group stays UNKNOWN until the die lands in it, and is flooded then.
#pragma once

#include "impl/dice/small-turns.h"
#include "impl/dice/stars.h"

#include <string.h>

enum {
  SMALL_SIDE = SMALL_STRIDE - 1,
  BAND_ROWS = 10,
  SHORT_BAND_ROWS = 6,
  TOP_LEFT = SMALL_STRIDE, // the cell after the top wall
  // The survey reads three rows below the board, and its last vector overshoots.
  SMALL_AREA = (1 + SMALL_SIDE + 3) * SMALL_STRIDE + LANES,
};

struct small_board {
  uint8_t values[SMALL_AREA]; // a flood turns its cells into wall
  uint8_t shifts[SMALL_AREA]; // 8 times the value, with 7 for all that beat every face
  uint8_t matches[SMALL_AREA], hubs[SMALL_AREA]; // see stars.h
  int16_t scores[SMALL_AREA]; // 0 in the wall, and UNKNOWN all along the row after the survey
  int16_t queue[SMALL_SIDE * SMALL_SIDE];
  const struct dice *game;
  ptrdiff_t rows_surveyed;
};

static inline bool is_small(const struct dice *game) {
  return game->rows <= SMALL_SIDE && game->columns <= SMALL_SIDE;
}

static inline ptrdiff_t row_start(ptrdiff_t row) {
  return TOP_LEFT + row * SMALL_STRIDE;
}

static inline void copy_rows(struct small_board *board, ptrdiff_t first, ptrdiff_t last) {
  const ptrdiff_t rows = (ptrdiff_t)board->game->rows, columns = (ptrdiff_t)board->game->columns;
  const uint8_t *cells = board->game->cells;
  memset(board->values + row_start(first), 0, (size_t)((last - first) * SMALL_STRIDE + LANES));
  for (ptrdiff_t row = first; row < last && row < rows; row++) {
    uint8_t *to = board->values + row_start(row);
    const uint8_t *from = cells + row * columns;
    if (columns >= 16) { // two moves that overlap are cheaper than a call
      memcpy(to, from, 16);
      memcpy(to + columns - 8, from + columns - 8, 8);
    } else {
      memcpy(to, from, (size_t)columns);
    }
  }
}

static inline lanes shifts_of(lanes values) {
  const lanes beats_every_face = (lanes)(values > 6);
  return ((values | beats_every_face) & 7) * 8;
}

// The row after the band that starts at row `first`. A die that has few moves stays near the top,
// and a whole band would cost more than those moves, so it gets a row for every three. If that is
// too few, a few more are often enough.
static inline int64_t band_end(ptrdiff_t first, int64_t moves) {
  const int64_t whole_band_end = (first / BAND_ROWS + 1) * BAND_ROWS;
  if (first > 0)
    return first < SHORT_BAND_ROWS ? SHORT_BAND_ROWS : whole_band_end;
  const int64_t rows_in_reach = (moves + 4) / 3;
  return rows_in_reach < whole_band_end ? rows_in_reach : whole_band_end;
}

__attribute__((noinline)) static void survey_next_rows(struct small_board *board) {
  const ptrdiff_t rows = (ptrdiff_t)board->game->rows;
  const ptrdiff_t first = board->rows_surveyed;
  const ptrdiff_t end = (ptrdiff_t)band_end(first, board->game->moves);
  const ptrdiff_t last = end < rows ? end : rows;
  board->rows_surveyed = last;
  copy_rows(board, resume(first, 3), last + 3);

  const uint8_t *values = board->values;
  for (ptrdiff_t cell = row_start(resume(first, 2)); cell < row_start(last + 2); cell += LANES) {
    *(lanes *)(board->shifts + cell) = shifts_of(load(values + cell));
    *(lanes *)(board->matches + cell) = count_matches(values + cell, SMALL_STRIDE);
  }
  for (ptrdiff_t cell = row_start(resume(first, 1)); cell < row_start(last + 1); cell += LANES)
    *(lanes *)(board->hubs + cell) = score_hubs(values + cell, board->matches + cell, SMALL_STRIDE);
  for (ptrdiff_t cell = row_start(first); cell < row_start(last); cell += LANES) {
    const lanes scores = score_stars(values + cell, board->hubs + cell, SMALL_STRIDE, 0);
    for (ptrdiff_t lane = 0; lane < LANES; lane++)
      // NOLINTNEXTLINE(bugprone-signed-char-misuse): it is how 255 becomes UNKNOWN
      board->scores[cell + lane] = (int8_t)scores[lane];
  }
  memset(board->scores + row_start(last), last < rows ? UNKNOWN : 0,
         SMALL_STRIDE * sizeof *board->scores);
}

static inline void survey_as_far_as(struct small_board *board, ptrdiff_t cell) {
  if (cell >= row_start(board->rows_surveyed) &&
      board->rows_surveyed < (ptrdiff_t)board->game->rows)
    survey_next_rows(board);
}

// Scores an UNKNOWN cell and the rest of its group. Kept out of line, so that the walk stays in
// registers.
//
// Turning a cell into wall marks it as found, so one comparison decides about a neighbour. The
// survey must not see that, so it is kept a row ahead of every cell that can be marked.
__attribute__((noinline)) static int16_t score_group(struct small_board *board, ptrdiff_t start) {
  const ptrdiff_t steps[] = {1, -1, SMALL_STRIDE, -SMALL_STRIDE};
  survey_as_far_as(board, start);
  if (board->scores[start] != UNKNOWN)
    return board->scores[start];

  survey_as_far_as(board, start + SMALL_STRIDE);
  const uint8_t value = board->values[start];
  board->values[start] = 0;
  board->queue[0] = (int16_t)start;
  ptrdiff_t size = 1;
  for (ptrdiff_t next = 0; next < size; next++) {
    const ptrdiff_t from = board->queue[next];
    survey_as_far_as(board, from + 2 * (ptrdiff_t)SMALL_STRIDE);
#pragma GCC unroll 4
    for (size_t way = 0; way < 4; way++) {
      const ptrdiff_t cell = from + steps[way];
      if (board->values[cell] == value) {
        board->values[cell] = 0;
        board->queue[size++] = (int16_t)cell;
      }
    }
  }
  const int16_t score = (int16_t)(size * value);
  for (ptrdiff_t i = 0; i < size; i++)
    board->scores[board->queue[i]] = score;
  return score;
}

// Builds the top wall, and surveys the first band. What is never surveyed is never touched.
static inline void start_small_board(struct small_board *board, const struct dice *game) {
  memset(board->values, 0, TOP_LEFT);
  memset(board->shifts, 0, TOP_LEFT);
  memset(board->matches, 0, TOP_LEFT);
  memset(board->hubs, 0, TOP_LEFT);
  memset(board->scores, 0, TOP_LEFT * sizeof *board->scores);
  board->game = game;
  board->rows_surveyed = 0;
  survey_next_rows(board);
}
