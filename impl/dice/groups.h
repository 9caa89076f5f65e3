// The scores of cells on a board of any size, worked out no further than the die needs them.
//
// Rows are surveyed in bands as the die nears them. The survey scores the small groups (stars.h).
// Any other group stays UNKNOWN until the die lands in it, and is flooded then.
#pragma once

#include "impl/dice/stars.h"
#include "impl/dice/states.h"
#include "impl/heap.h"

#include <string.h>

enum { BAND_CELLS = 200 };

// Cell 0 is the top left. There is a wall cell after each row, and a row of them above and below.
struct board {
  const struct dice *game;
  ptrdiff_t stride, rows_surveyed;
  int32_t *queue;
  int32_t *scores; // 0 in the wall, and UNKNOWN all along the row after the survey
  uint8_t *values;
  uint8_t *offsets; // the values, times ENTRY_BYTES
  uint8_t *matches; // minus the number of neighbours with the same value
  uint8_t *hubs;    // the score, where a cell is a hub; otherwise 0
};

static inline void survey_rows(struct board board, ptrdiff_t first, ptrdiff_t last) {
  const ptrdiff_t stride = board.stride;
  for (ptrdiff_t cell = resume(first, 2) * stride; cell < (last + 2) * stride; cell += LANES) {
    *(lanes *)(board.offsets + cell) = ENTRY_BYTES * load(board.values + cell);
    *(lanes *)(board.matches + cell) = count_matches(board.values + cell, stride);
  }
  for (ptrdiff_t cell = resume(first, 1) * stride; cell < (last + 1) * stride; cell += LANES)
    *(lanes *)(board.hubs + cell) = score_hubs(board.values + cell, board.matches + cell, stride);
  for (ptrdiff_t cell = first * stride; cell < last * stride; cell += LANES) {
    const lanes scores = score_stars(board.values + cell, board.hubs + cell, stride, WALL);
    for (ptrdiff_t lane = 0; lane < LANES; lane++)
      // NOLINTNEXTLINE(bugprone-signed-char-misuse): it is how 255 becomes UNKNOWN
      board.scores[cell + lane] = (int8_t)scores[lane];
  }
}

__attribute__((noinline)) static void survey_band(struct board *board) {
  const ptrdiff_t stride = board->stride, rows = (ptrdiff_t)board->game->rows;
  const ptrdiff_t first = board->rows_surveyed, wanted = first + BAND_CELLS / stride + 1;
  const ptrdiff_t last = wanted < rows ? wanted : rows;
  board->rows_surveyed = last;
  const ptrdiff_t copied = resume(first, 3), columns = stride - 1;
  memset(board->values + copied * stride, WALL, (size_t)((last + 3 - copied) * stride + LANES));
  for (ptrdiff_t row = copied; row < last + 3 && row < rows; row++)
    memcpy(board->values + row * stride, board->game->cells + row * columns, (size_t)columns);
  survey_rows(*board, first, last);
  memset(board->scores + last * stride, last < rows ? UNKNOWN : 0,
         (size_t)stride * sizeof(int32_t));
}

static inline void survey_down_to(struct board *board, ptrdiff_t cell) {
  if (cell >= board->rows_surveyed * board->stride &&
      board->rows_surveyed < (ptrdiff_t)board->game->rows)
    survey_band(board);
}

// Gives an UNKNOWN cell, and the rest of its group, their score. Kept out of line, so that the
// walk stays in registers.
__attribute__((noinline)) static void flood(struct board *board, ptrdiff_t start) {
  const ptrdiff_t steps[] = {1, -1, board->stride, -board->stride};
  const uint8_t *values = board->values;
  int32_t *scores = board->scores;
  int32_t *queue = board->queue;
  int32_t size = 1;
  survey_down_to(board, start);
  if (scores[start] != UNKNOWN)
    return;
  const uint8_t value = values[start];
  queue[0] = (int32_t)start;
  scores[start] = 0;
  for (int32_t next = 0; next < size; next++) {
    const ptrdiff_t from = queue[next];
    survey_down_to(board, from + steps[2]);
#pragma GCC unroll 4
    for (size_t way = 0; way < 4; way++) {
      const ptrdiff_t cell = from + steps[way];
      if (scores[cell] == UNKNOWN && values[cell] == value) {
        scores[cell] = 0;
        queue[size++] = (int32_t)cell;
      }
    }
  }
  for (int32_t i = 0; i < size; i++)
    scores[queue[i]] = size * value;
}

// Fills the row of wall that a plane starts with, and returns the address of its cell 0.
static inline void *after_top_wall(void *plane, uint8_t filler, size_t row_bytes) {
  memset(plane, filler, row_bytes);
  return (uint8_t *)plane + row_bytes;
}

// It is all one block, for heap_free(board.queue). What is never surveyed is never touched.
static inline struct board board_for(const struct dice *game) {
  const size_t stride = game->columns + 1, area = (game->rows + 4) * stride + 2 * (size_t)LANES;
  struct board board = {.game = game,
                        .stride = (ptrdiff_t)stride,
                        .queue = heap_alloc(area, 2 * sizeof(int32_t) + 4)};
  uint8_t *planes = (uint8_t *)(board.queue + 2 * area);
  board.scores = after_top_wall(board.queue + area, 0, stride * sizeof(int32_t));
  board.values = after_top_wall(planes, WALL, stride);
  board.offsets = after_top_wall(planes + area, ENTRY_BYTES * WALL, stride);
  board.matches = after_top_wall(planes + 2 * area, 0, stride);
  board.hubs = after_top_wall(planes + 3 * area, 0, stride);
  survey_band(&board);
  return board;
}
