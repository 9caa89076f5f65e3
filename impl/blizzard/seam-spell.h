// A spell on a packed line, for AVX2. Nothing closes up, and only struck marbles change.
//
// An even cut leaves a hole. An odd cut leaves a seam: the stretch that holds the run across it,
// and the one pair which that run writes.
//
//   position     8 9  10 11  12 13  14 15  16 17
//   line         1 3   1  2   2 [1]  2  3   1  2      the cut is at 13
//   seam                 |-----------|                from 11 up to 15: three 2s
//   regrouped   11 13 11      32       13  11 12
//
// Few seams hold a run of four. Those are noted without a branch, and a second loop widens each
// over its whole chain reaction.
#pragma once

#include "impl/blizzard/seam-regroup.h"

// Both tables tell how many marbles match the one left of an odd cut, from the bits in which the
// pairs around the cut differ from it. matches_before counts that marble too, and is by the
// differences of the pair before. matches_after is by the lowest bit that differs in the two pairs
// after; a run reaches no further than the first marble of the latter.
#define MATCHES_BEFORE(differences) ((differences)&SECOND_BITS ? 1 : (differences) ? 2 : 3)
#define MATCHES_AFTER(bit) ((bit) / 8 * 2 + (bit) % 8 / 2)
static const uint8_t matches_before[16] = {EACH_OF_16(MATCHES_BEFORE, 0)};
static const uint8_t matches_after[16] = {EACH_OF_16(MATCHES_AFTER, 0)};

// Strikes the second marble of pairs[index], and returns the length of the run across the cut.
AVX2 INLINED size_t strike_second(uint8_t *pairs, size_t index, struct seam *seam) {
  uint32_t window; // from the pair before the cut's to the second after it
  memcpy(&window, pairs + index - 1, sizeof window);
  const size_t marble = window >> 8 & FIRST_BITS;
  const size_t differences = window ^ marble * 0x05050505U;
  const size_t before = matches_before[differences & 15];
  const size_t after = matches_after[_tzcnt_u64(differences >> 16)];
  pairs[index] = (uint8_t)marble; // or the kernel might join the struck marble to the next
  const size_t cut = 2 * index + 1;
  *seam = (struct seam){
      .from = cut - before, .to = cut + 1 + after, .pair = before + after + 4 * marble};
  return before + after;
}

// A `marble_reader`.
static inline uint32_t spread_marbles(const uint8_t *pairs, ptrdiff_t position) {
  uint32_t marbles;
  memcpy(&marbles, pairs + (position >> 1), sizeof marbles);
  return ((marbles | marbles << 2) & eight_times(3)) >> 4 * (position & 1);
}

// Widens the seam of the cut at `distance`, whose run explodes. Returns the chain's score, or
// GAVE_UP if it comes to the cut before or to the end of the line.
//
// It cannot come to the cut after without that. Any n runs in a row hold at most 2n + 1 marbles,
// and n explosions take at least 4n, so a chain grows alike on both sides, to within three marbles.
// The cut after is eight further away.
AVX2 INLINED int64_t widen_seam(struct packed_line line, size_t direction, size_t distance,
                                struct seam *seam) {
  const ptrdiff_t cut_before = (ptrdiff_t)struck_position(direction, distance - 1);
  const struct stretch room = {.from = cut_before + 1, .to = 2 * line.count};
  const size_t length = seam->to - seam->from - 1;
  const size_t marble = (seam->pair - length) / 4;
  struct chain chain = {.gone = {.from = (ptrdiff_t)seam->from, .to = (ptrdiff_t)seam->to},
                        .score = (int64_t)(length * marble)};
  if (!follow_chain(&chain, line.pairs, spread_marbles, room))
    return GAVE_UP;
  *seam = (struct seam){.from = (size_t)chain.gone.from,
                        .to = (size_t)chain.gone.to,
                        .pair = chain.length + 4 * chain.marble};
  return chain.score;
}

// seams[n] is that of the cut at distance 2n. Before and after those lie the two that
// regroup_between_seams() asks for.
struct seam_lists {
  struct seam *seams;
  struct seam **exploding;
};

static inline size_t most_seams(size_t side) {
  return side / 4 + 2;
}

// Returns the score, or GAVE_UP, after which the same spell can be played on the line in another
// way. `last` is the farthest position to strike, and must be on the line.
AVX2 OUT_OF_LINE int64_t seam_spell(struct packed_line line, size_t direction, ptrdiff_t last,
                                    struct seam_lists lists) {
  // These count pairs. The cut after an even one is `stride` further on, and each ring is four
  // pairs longer than the last.
  size_t even = struck_position(direction, 1) / 2;
  size_t stride = even + 4;
  struct seam *seam = lists.seams;
  *seam++ = (struct seam){0};
  size_t chains = 0;
  for (; even + stride < (size_t)(last + 1) / 2; seam++) {
    line.pairs[even] &= SECOND_BITS;
    lists.exploding[chains] = seam;
    chains += strike_second(line.pairs, even + stride, seam) / 4;
    even += 2 * stride + 5;
    stride += 8;
  }
  *seam = (struct seam){.from = SIZE_MAX, .to = SIZE_MAX};
  // Half the spells end at an odd cut. To spare a branch, those strike the guard, at -1.
  const bool ends_odd = 2 * (ptrdiff_t)even > last;
  line.pairs[(ptrdiff_t)even | -(ptrdiff_t)ends_odd] &= SECOND_BITS;

  int64_t score = 0;
  for (size_t i = 0; i < chains; i++) {
    const size_t distance = 2 * (size_t)(lists.exploding[i] - lists.seams);
    const int64_t gained = widen_seam(line, direction, distance, lists.exploding[i]);
    if (gained == GAVE_UP)
      return GAVE_UP;
    score += gained;
  }
  return score;
}

// The same for any spell. Unless the line is `whole`, it also gives up on a cut near its end.
AVX2 INLINED int64_t try_seam_spell(struct packed_line line, bool whole, struct spell spell,
                                    struct seam_lists lists) {
  ptrdiff_t last = (ptrdiff_t)struck_position(spell.direction, spell.distance);
  // As a branch, this lets the CPU count the cuts before the last regrouping has told the length.
  if (UNLIKELY(last + 4 > 2 * line.count)) {
    if (!whole || line.count == 0) // an empty line ends the game
      return GAVE_UP;
    last = smaller(last, 2 * line.count - 1);
  }
  memset(line.pairs + line.count, 0, sizeof(uint32_t));
  return seam_spell(line, spell.direction, last, lists);
}
