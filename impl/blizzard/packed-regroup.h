// The packed line, and the AVX-512 kernel that regroups it, 128 marbles at a time.
//
// Here a byte holds the first marble in its low four bits, and the second in the high four. Holes
// lie only between runs, and the kernel drops them.
//
// Every run of three starts at an even position (pairs.h). That lets each marble decide from its
// two neighbours alone which pair it writes:
//
//   a second marble always writes its run, whose whole length it can see
//   a first marble writes its run only if that is the marble alone
//
//   line      1 3   2 2   2 1   1 2   3 0
//   firsts    11    .     .     .     13
//   seconds   13    32    21    12    .       which leaves   1 1  1 3  3 2  2 1  1 2  1 3
#pragma once

#include "impl/blizzard/pairs.h"
#include "impl/blizzard/regroup-avx512.h"

// A table's index is a pair with one neighbour in its two free bits: the marble before it for
// first_writes, and the one after it for second_writes. An entry is a pair, or zero for none.
#define FIRST(index) ((index)&3)
#define NEIGHBOUR(index) ((index) >> 2 & 3)
#define SECOND(index) ((index) >> 4)
#define PAIR(count, marble) ((marble) == 0 ? 0 : (count) | (marble) << 4)
#define FIRST_WRITES(i) (FIRST(i) == NEIGHBOUR(i) || FIRST(i) == SECOND(i) ? 0 : PAIR(1, FIRST(i)))
#define SECOND_WRITES(i) PAIR(1 + (SECOND(i) == FIRST(i)) + (SECOND(i) == NEIGHBOUR(i)), SECOND(i))

static const uint8_t first_writes[64] = {EACH_OF_64(FIRST_WRITES, 0)};
static const uint8_t second_writes[64] = {EACH_OF_64(SECOND_WRITES, 0)};

enum { PACKED_BLOCK = 64 }; // pairs in a vector

static inline ptrdiff_t whole_blocks(ptrdiff_t pairs) {
  return (pairs + PACKED_BLOCK - 1) & -PACKED_BLOCK;
}

// The byte before the line is zero, and so is a block after it.
AVX512 static inline void set_packed_guards(struct packed_line line) {
  line.pairs[-1] = 0;
  _mm512_storeu_si512(line.pairs + line.count, _mm512_setzero_si512());
}

AVX512 static inline void pack_marbles(const uint8_t *marbles, struct packed_line to) {
  for (ptrdiff_t i = 0; i < to.count; i += 32) {
    const __m512i wide = _mm512_loadu_si512(marbles + 2 * i);
    const __m256i pairs = _mm512_cvtepi16_epi8(wide | _mm512_srli_epi16(wide, 4));
    _mm256_storeu_si256((void *)(to.pairs + i), pairs);
  }
}

AVX512 static inline void unpack_marbles(struct packed_line from, uint8_t *marbles) {
  for (ptrdiff_t i = 0; i < from.count; i += 32) {
    const __m512i pairs = _mm512_cvtepu8_epi16(load(from.pairs + i));
    const __m512i wide = (pairs | _mm512_slli_epi16(pairs, 4)) & _mm512_set1_epi8(15);
    _mm512_storeu_si512(marbles + 2 * i, wide);
  }
}

// Writes the bytes that are not zero, and returns their end.
AVX512 static inline uint8_t *store_without_zeros(uint8_t *out, __m512i bytes) {
  const __mmask64 kept = _mm512_test_epi8_mask(bytes, bytes);
  _mm512_storeu_si512(out, _mm512_mask_compress_epi8(bytes, kept, bytes));
  return out + __builtin_popcountll(kept);
}

// Regroups the line up to the end of the block that holds its last pair. Returns the pairs written.
AVX512 static inline ptrdiff_t regroup_packed(struct packed_line line, uint8_t *pairs) {
  const __m512i first_table = _mm512_loadu_si512(first_writes);
  const __m512i second_table = _mm512_loadu_si512(second_writes);
  uint8_t *out = pairs;
  for (const uint8_t *at = line.pairs; at < line.pairs + line.count; at += PACKED_BLOCK) {
    // Each shift moves a neighbour into the free bits, and the other marble out of the index.
    const __m512i here = _mm512_loadu_si512(at);
    const __m512i before = _mm512_srli_epi16(_mm512_loadu_si512(at - 1), 2);
    const __m512i after = _mm512_slli_epi16(_mm512_loadu_si512(at + 1), 2);
    const __m512i firsts = _mm512_permutexvar_epi8(here | before, first_table);
    const __m512i seconds = _mm512_permutexvar_epi8(here | after, second_table);
    out = store_without_zeros(out, interleave_low(firsts, seconds));
    out = store_without_zeros(out, interleave_high(firsts, seconds));
  }
  return out - pairs;
}
