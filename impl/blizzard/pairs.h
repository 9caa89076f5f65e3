// What the streaks for AVX2 (seam-game.h) and AVX-512 (packed-game.h) share.
//
// Regrouping makes a (count, value) pair of each run, so a packed line holds one pair in each byte.
// Its first marble has an even position, and its second an odd one. A zero is a hole, where a
// marble has been removed.
//
// Two pairs in a row never have the same value, and both streaks rest on what follows from that:
//
// - A run holds at most one second marble, so a run of three starts at an even position.
// - A spell's cuts lie at even and odd positions in turn. An even cut joins two values, which
//   differ, so a hole is all that it needs. Only an odd cut can join two runs.
#pragma once

#include "impl/blizzard/line.h"
#include "impl/blizzard/regroup-avx2.h"

// It has SLACK on both sides.
struct packed_line {
  uint8_t *pairs;
  ptrdiff_t count;
};

// The positions from `from` up to `to`.
struct stretch {
  ptrdiff_t from, to;
};

enum { GAVE_UP = -1 }; // in place of a score

// Gives at least seven marbles from a position on, in four bits each, the first lowest.
typedef uint32_t marble_reader(const uint8_t *pairs, ptrdiff_t position);

static inline uint32_t eight_times(uint32_t marble) {
  return marble * 0x11111111U;
}

// A chain reaction. Once it has ended, `gone` also covers the run that was too short to explode.
struct chain {
  struct stretch gone;
  int64_t score;
  uint32_t length, marble; // of that run
};

// Widens the chain run by run, to its end. Returns false if it depends on a marble outside `room`.
AVX2 INLINED bool follow_chain(struct chain *chain, const uint8_t *pairs, marble_reader *read,
                               struct stretch room) {
  for (;;) {
    const uint32_t left = read(pairs, chain->gone.from - 4) << 16; // the nearest is highest
    const uint32_t right = read(pairs, chain->gone.to);
    chain->marble = left >> 28;
    const uint32_t before = _lzcnt_u32(left ^ eight_times(chain->marble)) / 4;
    const uint32_t after = _tzcnt_u32(right ^ eight_times(chain->marble)) / 4;
    chain->gone.from -= before;
    chain->gone.to += after;
    if (chain->gone.from <= room.from || chain->gone.to >= room.to)
      return false;
    chain->length = before + after;
    if (chain->length < 4)
      return true;
    chain->score += (int64_t)chain->length * chain->marble;
  }
}

// C cannot run a loop at compile time, so these spell out a table: entry(0), entry(1) and so on.
#define EACH_OF_4(entry, i) entry(i), entry((i) + 1), entry((i) + 2), entry((i) + 3)
#define EACH_OF_8(entry, i) EACH_OF_4(entry, i), EACH_OF_4(entry, (i) + 4)
#define EACH_OF_16(entry, i) EACH_OF_8(entry, i), EACH_OF_8(entry, (i) + 8)
#define EACH_OF_32(entry, i) EACH_OF_16(entry, i), EACH_OF_16(entry, (i) + 16)
#define EACH_OF_64(entry, i) EACH_OF_32(entry, i), EACH_OF_32(entry, (i) + 32)
#define EACH_OF_128(entry, i) EACH_OF_64(entry, i), EACH_OF_64(entry, (i) + 64)
#define EACH_OF_256(entry, i) EACH_OF_128(entry, i), EACH_OF_128(entry, (i) + 128)
