// A spell on a packed line. Nothing closes up: a struck marble leaves a hole.
//
// That is all that an even cut needs (pairs.h). An odd cut takes a value and may join two runs. The
// run is then made whole, and the hole goes to one of its ends:
//
//   before   1 3   2 [1]  2 2   1 3        1 2   2 [1]  2 3
//   after    1 3   2  2   2 0   1 3        1 0   2  2   2 3     a run of three starts even
//
// Few odd cuts make a run of four. Each of those is followed to the end of its chain at once.
#pragma once

#include "impl/blizzard/packed-regroup.h"

// The eight marbles around an odd cut, in a word. They are numbered from its low end.
enum { LEFT_OF_CUT = 2, AT_CUT = 3, EXPLODES = 0 };

// hole_masks[differing] clears the marble that becomes the hole, or is EXPLODES. The index has a
// bit for each of marbles 0, 1, 4, 5 and 6, set if it differs from the one left of the cut.
#define RUN_BEFORE(differing) ((differing)&2 ? 1 : (differing)&1 ? 2 : 3)
#define RUN_AFTER(differing) ((differing)&4 ? 0 : (differing)&8 ? 1 : (differing)&16 ? 2 : 3)
#define HOLE(i) (RUN_BEFORE(i) == 2 ? AT_CUT - 2 : AT_CUT + RUN_AFTER(i))
#define HOLE_MASK(i) (RUN_BEFORE(i) + RUN_AFTER(i) >= 4 ? EXPLODES : ~(0xfU << 4 * HOLE(i)))
static const uint32_t hole_masks[32] = {EACH_OF_32(HOLE_MASK, 0)};

// Returns false, and changes nothing, if the cut makes a run of four.
AVX512 static inline bool strike_odd(uint8_t *pairs, ptrdiff_t cut) {
  uint8_t *window = pairs + (cut >> 1) - 1;
  uint32_t marbles;
  memcpy(&marbles, window, sizeof marbles);
  const uint32_t differences = marbles ^ eight_times(marbles >> 4 * LEFT_OF_CUT & 3);
  // Adding 3 to a difference carries into its third bit unless it is zero.
  const uint32_t hole_mask = hole_masks[_pext_u32(differences + eight_times(3), 0x04440044)];
  if (UNLIKELY(hole_mask == EXPLODES))
    return false;
  marbles ^= differences & 0xfU << 4 * AT_CUT; // the left marble takes the struck one's position
  marbles &= hole_mask;
  memcpy(window, &marbles, sizeof marbles);
  return true;
}

static inline void strike_even(uint8_t *pairs, ptrdiff_t cut) {
  pairs[cut >> 1] &= 0xf0;
}

// A `marble_reader`.
static inline uint32_t marbles_from(const uint8_t *pairs, ptrdiff_t position) {
  uint32_t marbles;
  memcpy(&marbles, pairs + (position >> 1), sizeof marbles);
  return marbles >> 4 * (position & 1);
}

// Makes holes of a stretch, but for a run of up to three marbles at its first even position.
AVX512 static inline void leave_only(uint8_t *pairs, struct stretch stretch, uint32_t run) {
  uint8_t *first = pairs + (stretch.from >> 1);
  const size_t kept_bits = 4 * (size_t)(stretch.from & 1);
  const size_t end_bit = kept_bits + 4 * (size_t)(stretch.to - stretch.from);
  uint64_t old;
  memcpy(&old, first, sizeof old);
  uint64_t word = _bzhi_u64(old, (uint32_t)kept_bits) | (uint64_t)run << 2 * kept_bits;
  if (end_bit < 64) {
    word |= old >> end_bit << end_bit;
  } else {
    memset(first, 0, end_bit / 8);
    first[end_bit / 8] &= (uint8_t)(0xff << end_bit % 8);
  }
  memcpy(first, &word, sizeof word);
}

// Returns the chain's score, or GAVE_UP if it depends on a marble outside `room`.
AVX512 static int64_t explode_chain(uint8_t *pairs, ptrdiff_t cut, struct stretch room) {
  struct chain chain = {.gone = {.from = cut, .to = cut + 1}};
  if (!follow_chain(&chain, pairs, marbles_from, room))
    return GAVE_UP;
  leave_only(pairs, chain.gone, _bzhi_u32(eight_times(chain.marble), 4 * chain.length));
  return chain.score;
}

// Returns the score, or GAVE_UP if a chain comes to another cut or to the end of the line. The line
// is then spoilt. `last` is the farthest position to strike, and must be on the line.
AVX512 INLINED int64_t packed_spell(struct packed_line line, size_t direction, ptrdiff_t last) {
  // Each cut is `stride` beyond the last, and each ring is eight longer than the last.
  ptrdiff_t even = (ptrdiff_t)struck_position(direction, 1);
  ptrdiff_t stride = even + 9;
  int64_t score = 0;
  while (even + stride <= last) {
    const ptrdiff_t odd = even + stride;
    const ptrdiff_t next_even = odd + stride + 8;
    strike_even(line.pairs, even);
    if (UNLIKELY(!strike_odd(line.pairs, odd))) {
      const struct stretch room = {.from = even + 1, .to = smaller(next_even, 2 * line.count)};
      const int64_t gained = explode_chain(line.pairs, odd, room);
      if (gained == GAVE_UP)
        return GAVE_UP;
      score += gained;
    }
    even = next_even;
    stride += 16;
  }
  // Half the spells end at an odd cut. To spare a branch, those strike the guard before the line.
  strike_even(line.pairs, even <= last ? even : -2);
  return score;
}

// The same for any spell. Unless the line is `whole`, it also gives up on a cut near its end.
AVX512 INLINED int64_t try_packed_spell(struct packed_line line, bool whole, struct spell spell) {
  ptrdiff_t last = (ptrdiff_t)struck_position(spell.direction, spell.distance);
  // As a branch, this lets the CPU count the cuts before the last regrouping has told the length.
  if (UNLIKELY(last + 4 > 2 * line.count)) {
    if (!whole)
      return GAVE_UP;
    last = smaller(last, 2 * line.count - 1);
  }
  set_packed_guards(line);
  return packed_spell(line, spell.direction, last);
}
