// A spell in one pass, for the usual case: no chain reaction comes near another.
//
// The order of the waves then makes no difference, so each cut is followed to its end, and the
// piece before it is copied at once. The line is only read, so giving up loses nothing.
#pragma once

#include "impl/blizzard/line.h"

// Four marbles in a word, the first lowest.
static inline uint32_t load_four(const uint8_t *at) {
  uint32_t word;
  memcpy(&word, at, sizeof word);
  return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap32(word) : word;
}

// The run that forms when the marbles from `from` up to `to` are gone: how many lie on each side.
struct run {
  uint32_t before, after;
};

// Equal marbles become zero bytes, which are counted without a branch. Neither word is all zeros,
// since the line has no run of four and the two guards behind it differ.
INLINED struct run run_across(const uint8_t *from, const uint8_t *to) {
  const uint32_t same = *to * 0x01010101U;
  return (struct run){.before = (uint32_t)__builtin_clz(load_four(from - 4) ^ same) / 8,
                      .after = (uint32_t)__builtin_ctz(load_four(to) ^ same) / 8};
}

// The line must have no gap and no run of four. Of the result, only the first `wanted` marbles and
// the one after them are sure to be written. Returns false if two chains may have met.
INLINED bool quick_spell(struct line line, struct spell spell, uint8_t *closed, ptrdiff_t wanted,
                         struct outcome *outcome) {
  const ptrdiff_t farthest = (ptrdiff_t)struck_position(spell.direction, spell.distance);
  const uint8_t *last = line.marbles + smaller(farthest, line.length - 1);
  const uint8_t *piece = line.marbles - 1;
  uint8_t *out = closed - 1;
  int64_t score = 0;
  // Each cut is `stride` beyond the last, and each ring is eight longer than the last.
  ptrdiff_t stride = (ptrdiff_t)struck_position(spell.direction, 1) + 1;
  for (const uint8_t *cut = piece + stride; cut <= last; cut += stride) {
    const uint8_t *from = cut, *to = cut + 1;
    struct run run = run_across(from, to);
    while (UNLIKELY(run.before + run.after >= 4)) {
      score += (int64_t)(run.before + run.after) * *to;
      from -= run.before;
      to += run.after;
      // Four marbles keep two chains apart, since no run spans them.
      if ((piece >= line.marbles && from - piece < 4) || cut + stride + 8 - to < 4)
        return false;
      run = run_across(from, to);
    }
    copy_blocks(out, piece, from - piece);
    out += from - piece;
    piece = to;
    stride += 8;
  }
  const ptrdiff_t head = out - closed, tail = line.marbles + line.length - piece;
  copy_blocks(out, piece, smaller(wanted - head, tail) + 1);
  *outcome = (struct outcome){.length = head + tail, .tail = tail, .score = score};
  return true;
}
