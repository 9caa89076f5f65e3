// Reads the board into a line, ring by ring. A ring has four legs of the same length:
//
//   4 4 3     legs 1 and 2 run down and to the right,
//   1 . 3     and legs 3 and 4 up and to the left
//   1 2 2
//
// All four are read in one pass, so no step asks whether to turn.
#pragma once

#include "impl/blizzard/line.h"

enum { WORD_CELLS = 8 };

// These two give eight cells as a word which holds them in memory in their order.
static inline uint64_t row_from(const uint8_t *leftmost) {
  uint64_t word;
  memcpy(&word, leftmost, sizeof word);
  return word;
}

static inline uint64_t column_from(const uint8_t *top, ptrdiff_t side) {
  uint64_t word = 0;
#pragma GCC unroll 8
  for (ptrdiff_t i = 0; i < WORD_CELLS; i++)
    word |= (uint64_t)top[i * side] << 8 * i;
  return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(word) : word;
}

static inline void store_word(uint8_t *to, uint64_t word) {
  memcpy(to, &word, sizeof word);
}

// `leg` is the length of each leg, and `corner` is the top left cell.
static inline void unwind_small_ring(const uint8_t *corner, ptrdiff_t side, ptrdiff_t leg,
                                     uint8_t *marbles) {
  for (ptrdiff_t i = 0; i < leg; i++) {
    marbles[i] = corner[(i + 1) * side];
    marbles[leg + i] = corner[leg * side + i + 1];
    marbles[3 * leg - 1 - i] = corner[i * side + leg];
    marbles[4 * leg - 1 - i] = corner[i];
  }
}

// The same with one store for eight cells. The last two words of a leg may overlap.
static inline void unwind_ring(const uint8_t *corner, ptrdiff_t side, ptrdiff_t leg,
                               uint8_t *marbles) {
  for (ptrdiff_t done = 0; done < leg; done += WORD_CELLS) {
    const ptrdiff_t i = smaller(done, leg - WORD_CELLS);
    const uint64_t down = column_from(&corner[(i + 1) * side], side);
    const uint64_t right = row_from(&corner[leg * side + i + 1]);
    const uint64_t up = __builtin_bswap64(column_from(&corner[i * side + leg], side));
    const uint64_t left = __builtin_bswap64(row_from(&corner[i]));
    store_word(&marbles[i], down);
    store_word(&marbles[leg + i], right);
    store_word(&marbles[3 * leg - WORD_CELLS - i], up);
    store_word(&marbles[4 * leg - WORD_CELLS - i], left);
  }
}

static inline void unwind_spiral(const struct blizzard *game, uint8_t *marbles) {
  const ptrdiff_t side = (ptrdiff_t)game->side;
  const uint8_t *corner = game->cells + side * side / 2;
  for (ptrdiff_t leg = 2; leg < side; leg += 2) {
    corner -= side + 1;
    if (leg < WORD_CELLS)
      unwind_small_ring(corner, side, leg, marbles);
    else
      unwind_ring(corner, side, leg, marbles);
    marbles += 4 * leg;
  }
}
