// The AVX2 kernel for a packed line, 64 marbles at a time.
//
// Here a byte holds first | second << 2, so that a pair is an index for a byte shuffle. A run holds
// at most one second marble, so each second writes its whole run, and a first writes only if it is
// a run by itself. The kernel takes each second together with the first that follows it:
//
//   line       1 3   2 2   2 1   1 2   3 1
//   seconds      13    32    21    12    11     always kept
//   firsts    11    .     .     .     13        which leaves   11 13 32 21 12 13 11
//
// Only firsts are dropped, so eight bits of a mask choose the shuffle for 16 marbles. The price is
// that no second can be left out. Where one must be, there is a seam, and the kernel starts anew.
#pragma once

#include "impl/blizzard/pairs.h"

// The kernel skips the positions from `from` up to `to`. What the spell has left of them is a
// single run, and no run crosses either end. seam-spell.h draws one.
struct seam {
  size_t from, to;
  size_t pair; // that run's
};

// By pair: what its marbles write, as far as the pair alone tells. A hole as a first is DROPPED.
enum { FIRST_BITS = 3, SECOND_BITS = 12, DROPPED = 0x80 };
#define TWINS(pair) ((pair) % 4 == (pair) / 4)
#define FIRST_ALONE(pair) ((pair) % 4 == 0 || TWINS(pair) ? DROPPED : 1 + 4 * ((pair) % 4))
#define SECOND_ALONE(pair) (1 + (pair) / 4 * 4)
#define SECOND_WITH_TWIN(pair) (SECOND_ALONE(pair) + TWINS(pair))
static const uint8_t first_alone[16] = {EACH_OF_16(FIRST_ALONE, 0)};
static const uint8_t second_alone[16] = {EACH_OF_16(SECOND_ALONE, 0)};
static const uint8_t second_with_twin[16] = {EACH_OF_16(SECOND_WITH_TWIN, 0)};

// keep_firsts[bits] is the byte shuffle that keeps eight seconds, and after each the first whose
// bit is set. The other firsts go to the far end, so that each byte has a place of its own:
//
//   for (n = 0, front = 0, back = 15; n < 8; n++) {
//     shuffle[front++] = 2 * n;
//     shuffle[bits >> n & 1 ? front++ : back--] = 2 * n + 1;
//   }
#define KEPT_BEFORE(bits, n) __builtin_popcount((bits) % (1 << (n)))
#define FRONT(bits, n) ((n) + KEPT_BEFORE(bits, n))
#define BACK(bits, n) (15 - (n) + KEPT_BEFORE(bits, n))
#define PLACE(bits, n)                                                                             \
  [FRONT(bits, n)] = 2 * (n), [(bits) >> (n)&1 ? FRONT(bits, n) + 1 : BACK(bits, n)] = 2 * (n) + 1
#define KEEP_FIRSTS(bits)                                                                          \
  {                                                                                                \
    PLACE(bits, 0), PLACE(bits, 1), PLACE(bits, 2), PLACE(bits, 3), PLACE(bits, 4),                \
        PLACE(bits, 5), PLACE(bits, 6), PLACE(bits, 7)                                             \
  }
static const _Alignas(16) uint8_t keep_firsts[256][16] = {EACH_OF_256(KEEP_FIRSTS, 0)};

AVX2 static inline void pack_for_seams(const uint8_t *marbles, struct packed_line to) {
  const __m256i weights = _mm256_set1_epi16(1 | 4 << 8);
  for (ptrdiff_t i = 0; i < to.count; i += 16) {
    const __m256i wide = _mm256_maddubs_epi16(load(marbles + 2 * i), weights);
    const __m128i pairs =
        _mm_packus_epi16(_mm256_castsi256_si128(wide), _mm256_extracti128_si256(wide, 1));
    _mm_storeu_si128((void *)(to.pairs + i), pairs);
  }
}

AVX2 static inline void unpack_from_seams(struct packed_line from, uint8_t *marbles) {
  for (ptrdiff_t i = 0; i < from.count; i += 16) {
    const __m256i pairs = _mm256_cvtepu8_epi16(_mm_loadu_si128((const void *)(from.pairs + i)));
    const __m256i wide = (pairs | _mm256_slli_epi16(pairs, 6)) & _mm256_set1_epi8(3);
    _mm256_storeu_si256((void *)(marbles + 2 * i), wide);
  }
}

enum { SEAM_BLOCK = 32 }; // seconds in a block

// The pairs that a block's seconds would write, and those of the firsts after them.
struct block {
  __m256i seconds, firsts;
  uint32_t dropped; // a bit for each first
};

AVX2 INLINED __m256i look_up(const uint8_t table[16], __m256i pairs) {
  const __m128i entries = _mm_loadu_si128((const void *)table);
  return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(entries), pairs);
}

AVX2 INLINED struct block read_block(const uint8_t *at) {
  __m256i here = load(at);
  __asm__("" : "+x"(here)); // or gcc loads it twice
  const __m256i firsts = look_up(first_alone, load(at + 1));
  const __m256i joined = _mm256_cmpeq_epi8(firsts, look_up(second_alone, here)); // -1 where true
  return (struct block){.seconds = _mm256_sub_epi8(look_up(second_with_twin, here), joined),
                        .firsts = firsts,
                        .dropped = (uint32_t)_mm256_movemask_epi8(firsts | joined)};
}

// Always stores 16 bytes. The next store covers what this one did not keep.
AVX2 INLINED void write_quarter(uint8_t *out, __m128i pairs, uint64_t kept, uint32_t quarter) {
  const uint32_t seconds_before = 8 * quarter;
  const int firsts_before = __builtin_popcountll(kept & ((UINT64_C(1) << seconds_before) - 1));
  const __m128i shuffle = _mm_load_si128(shuffle_for_byte(keep_firsts, (uint32_t)kept, quarter));
  _mm_storeu_si128((void *)(out + seconds_before + firsts_before),
                   _mm_shuffle_epi8(pairs, shuffle));
}

// A block's pairs in the order of the line. Interleaving works within each half of a vector, so
// `low` has the quarters 0 and 2, and `high` the others.
struct quarters {
  __m256i low, high;
  uint64_t kept; // a bit for each first
};

AVX2 INLINED struct quarters interleave(struct block block) {
  return (struct quarters){.low = _mm256_unpacklo_epi8(block.seconds, block.firsts),
                           .high = _mm256_unpackhi_epi8(block.seconds, block.firsts),
                           .kept = ~block.dropped};
}

// Returns the end of the pairs.
AVX2 INLINED uint8_t *write_quarters(uint8_t *out, struct quarters all) {
  write_quarter(out, _mm256_castsi256_si128(all.low), all.kept, 0);
  write_quarter(out, _mm256_castsi256_si128(all.high), all.kept, 1);
  write_quarter(out, _mm256_extracti128_si256(all.low, 1), all.kept, 2);
  write_quarter(out, _mm256_extracti128_si256(all.high, 1), all.kept, 3);
  return out + SEAM_BLOCK + __builtin_popcountll(all.kept);
}

// Writes the seam's pair at `slot`, and regroups the piece after the seam, up to the position
// `end`. Returns the end of the pairs.
//
// A block starts at a second marble. If the piece starts with a first, that second is the last
// position of the seam, and whatever it writes lands in the slot.
AVX2 INLINED uint8_t *regroup_piece(const uint8_t *pairs, const struct seam *seam, size_t end,
                                    uint8_t *slot) {
  const size_t next_pair = (seam->to + 1) / 2;
  const uint8_t *at = pairs + next_pair - 1;
  uint8_t *out = slot + seam->to % 2;
  size_t marbles_left = end + 1 - 2 * next_pair;
  struct block block = read_block(at);
  while (marbles_left > 2 * (size_t)SEAM_BLOCK) {
    at += SEAM_BLOCK;
    const struct quarters ready = interleave(block);
    block = read_block(at); // a block ahead, so that its mask is there when the stores need it
    out = write_quarters(out, ready);
    marbles_left -= 2 * (size_t)SEAM_BLOCK;
    __asm__("" : "+r"(marbles_left)); // or gcc works it out again after the loop
  }
  write_quarters(out, interleave(block));
  *slot = (uint8_t)seam->pair;
  const size_t seconds = (marbles_left + 1) / 2;
  const size_t firsts = marbles_left / 2;
  return out + seconds + __builtin_popcountll(_bzhi_u64(~block.dropped, firsts));
}

// Regroups the line up to the position `end`, and returns the number of pairs. The seams are in
// order. The first is empty, at position 0, and its pair becomes the guard before the new line. The
// last lies beyond `end`.
AVX2 OUT_OF_LINE ptrdiff_t regroup_between_seams(const uint8_t *pairs, const struct seam *seam,
                                                 size_t end, uint8_t *regrouped) {
  uint8_t *out = regrouped - 1;
  for (; seam[1].to <= end; seam++)
    out = regroup_piece(pairs, seam, seam[1].from, out);
  // Only this piece has a length that is hard to predict, so it has its own copy of the loop.
  out = regroup_piece(pairs, seam, seam[1].from < end ? seam[1].from : end, out);
  return out - regrouped;
}
