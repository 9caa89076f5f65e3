// Scores the small groups of a board, 16 cells at a time and with no branch.
//
// A cell's matches are its neighbours of the same value. A star is a group with a hub: a cell that
// is the only match of each of its matches. Every group of one to three cells is a star, and on a
// mixed board that is nearly all of them. Three passes find them:
//
//   values      count_matches    score_hubs    score_stars
//   2 2 7 5        2 1 0 1        6 . 7 .        6 6 7 ?
//   2 4 4 5        1 1 1 2        . 8 8 .        6 8 8 ?      ? is UNKNOWN: the four 5s
//   9 1 5 5        0 0 1 2        9 1 . .        9 1 ? ?      are no star
//
// Each pass fills a plane: a byte for each cell, with rows `stride` apart and a wall all round.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { UNKNOWN = -1, LANES = 16 };

// The compiler's own vectors, which become SSE2, NEON or plain loops. True is -1 in each lane.
typedef uint8_t lanes __attribute__((vector_size(LANES), aligned(1), may_alias));

static inline lanes load(const uint8_t *at) {
  return *(const lanes *)at;
}

static inline lanes same_as(const uint8_t *values, ptrdiff_t step) {
  return (lanes)(load(values) == load(values + step));
}

// For each cell, the sum of `plane` over its matches.
static inline lanes sum_over_matches(const uint8_t *values, const uint8_t *plane,
                                     ptrdiff_t stride) {
  return (same_as(values, 1) & load(plane + 1)) + (same_as(values, -1) & load(plane - 1)) +
         (same_as(values, stride) & load(plane + stride)) +
         (same_as(values, -stride) & load(plane - stride));
}

// The counts come out negative, since true is -1.
static inline lanes count_matches(const uint8_t *values, ptrdiff_t stride) {
  return same_as(values, 1) + same_as(values, -1) + same_as(values, stride) +
         same_as(values, -stride);
}

// The group's score where a cell is a hub, and otherwise 0. Both halves of a pair are hubs.
static inline lanes score_hubs(const uint8_t *values, const uint8_t *matches, ptrdiff_t stride) {
  const lanes is_hub = (lanes)(sum_over_matches(values, matches, stride) == load(matches));
  const lanes group_size = 1 - load(matches);
  return is_hub & (group_size * load(values));
}

// The cells of a star take the score of their hub. The wall scores 0, and the rest is UNKNOWN.
static inline lanes score_stars(const uint8_t *values, const uint8_t *hubs, ptrdiff_t stride,
                                uint8_t wall) {
  const lanes known = load(hubs) | sum_over_matches(values, hubs, stride);
  return (known | (lanes)(known == 0)) & (lanes)(load(values) != wall);
}

// A board is surveyed in bands of rows. Each pass runs a row further than the next, which reads it.
// For a band that starts at row `first`, this is the row where a pass left off.
static inline ptrdiff_t resume(ptrdiff_t first, ptrdiff_t rows_ahead) {
  return first ? first + rows_ahead : 0;
}
