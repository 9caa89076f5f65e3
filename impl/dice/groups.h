// The scores of cells, worked out no further than the die needs them.
//
// Rows are surveyed in bands as the die nears them, 16 cells at a time. The survey scores every
// group that is a star: a hub with up to four cells that touch no other. That covers all groups of
// one to three cells, which on a mixed board are nearly all. Any other group stays UNKNOWN until
// the die lands in it, and is flooded then.
#pragma once

#include "impl/dice/states.h"
#include "impl/heap.h"

#include <string.h>

enum { UNKNOWN = -1, LANES = 16, BAND_CELLS = 200 };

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

// The compiler's own vectors, which become SSE2, NEON or plain loops. True is -1 in each lane.
typedef uint8_t lanes __attribute__((vector_size(LANES), aligned(1), may_alias));

static inline lanes load(const uint8_t *at) {
  return *(const lanes *)at;
}

static inline lanes same_as(const uint8_t *values, ptrdiff_t step) {
  return (lanes)(load(values) == load(values + step));
}

// For each of 16 cells, the sum of `plane` over its neighbours of the same value.
static inline lanes sum_over_matches(struct board board, const uint8_t *plane, ptrdiff_t cell) {
  const uint8_t *values = board.values + cell, *at = plane + cell;
  return (same_as(values, 1) & load(at + 1)) + (same_as(values, -1) & load(at - 1)) +
         (same_as(values, board.stride) & load(at + board.stride)) +
         (same_as(values, -board.stride) & load(at - board.stride));
}

// Each pass runs a row further than the next, which reads it. This is where the last band left off.
static inline ptrdiff_t resume(ptrdiff_t first, ptrdiff_t ahead) {
  return first ? first + ahead : 0;
}

static inline void survey_rows(struct board board, ptrdiff_t first, ptrdiff_t last) {
  const ptrdiff_t stride = board.stride;
  for (ptrdiff_t cell = resume(first, 2) * stride; cell < (last + 2) * stride; cell += LANES) {
    const uint8_t *at = board.values + cell;
    *(lanes *)(board.offsets + cell) = ENTRY_BYTES * load(at);
    *(lanes *)(board.matches + cell) =
        same_as(at, 1) + same_as(at, -1) + same_as(at, stride) + same_as(at, -stride);
  }
  // A hub is the only match of each of its matches. Both halves of a pair are hubs.
  for (ptrdiff_t cell = resume(first, 1) * stride; cell < (last + 1) * stride; cell += LANES) {
    const lanes matches = load(board.matches + cell);
    const lanes is_hub = (lanes)(sum_over_matches(board, board.matches, cell) == matches);
    *(lanes *)(board.hubs + cell) = is_hub & ((1 - matches) * load(board.values + cell));
  }
  // The other cells of a star take the score of their hub.
  for (ptrdiff_t cell = first * stride; cell < last * stride; cell += LANES) {
    const lanes known = load(board.hubs + cell) | sum_over_matches(board, board.hubs, cell);
    const lanes scores = (known | (lanes)(known == 0)) & (lanes)(load(board.values + cell) != WALL);
    for (ptrdiff_t lane = 0; lane < LANES; lane++)
      // NOLINTNEXTLINE(bugprone-signed-char-misuse): it is how 255 becomes UNKNOWN
      board.scores[cell + lane] = (int8_t)scores[lane];
  }
}

__attribute__((noinline)) static void survey_band(struct board *board) {
  const ptrdiff_t stride = board->stride, rows = (ptrdiff_t)board->game->rows;
  const ptrdiff_t first = board->rows_surveyed, wanted = first + BAND_CELLS / stride + 1;
  const ptrdiff_t last = board->rows_surveyed = wanted < rows ? wanted : rows;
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
  int32_t *scores = board->scores, *queue = board->queue, size = 1;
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

// It is all one block, for heap_free(board.queue). What is never surveyed is never touched.
static inline struct board board_for(const struct dice *game) {
  const size_t stride = game->columns + 1, area = (game->rows + 4) * stride + 2 * (size_t)LANES;
  struct board board = {game, (ptrdiff_t)stride,
                        .queue = heap_alloc(area, 2 * sizeof(int32_t) + 4)};
  uint8_t *planes = (uint8_t *)(board.queue + 2 * area);
  board.scores = (int32_t *)memset(board.queue + area, 0, stride * sizeof(int32_t)) + stride;
  board.values = (uint8_t *)memset(planes, WALL, stride) + stride;
  board.offsets = (uint8_t *)memset(planes + area, ENTRY_BYTES * WALL, stride) + stride;
  board.matches = (uint8_t *)memset(planes + 2 * area, 0, stride) + stride;
  board.hubs = (uint8_t *)memset(planes + 3 * area, 0, stride) + stride;
  survey_band(&board);
  return board;
}
