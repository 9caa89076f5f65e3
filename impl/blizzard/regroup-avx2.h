// The regrouping kernel in AVX2: 32 marbles at a time, with no branch on any of them.
//
// Runs are at most three long, so comparing the line with itself one and two positions back tells
// how far into its run each marble is. Every marble is paired with that count, and a byte shuffle
// keeps only the pairs of marbles that end a run:
//
//   marbles    3 2 2 2 1 1 3
//   counts     1 1 2 3 1 2 1
//   run ends   1 0 0 1 0 1 1    which leaves   1 3  3 2  2 1  1 3
#pragma once

#include "impl/blizzard/keep-pairs.h"

#include <immintrin.h>

// Every CPU with BMI2 has LZCNT too.
#define AVX2 __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))

AVX2 static inline __m256i load(const uint8_t *at) {
  return _mm256_loadu_si256((const void *)at);
}

// A bit for each of 32 marbles: whether it is the last of its run.
AVX2 static inline uint32_t find_run_ends(const uint8_t *at) {
  return ~(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(load(at), load(at + 1)));
}

// table[byte n of `keep`]. One rotation both picks the byte and multiplies it by the 16 bytes
// of an entry, where indexing would take two shifts and a copy.
AVX2 static inline const void *shuffle_for_byte(const void *table, uint32_t keep, uint32_t n) {
  const uint32_t by = (8 * n - 4) % 32;
  const uint32_t rotated = keep >> by | keep << (32 - by);
  return (const char *)table + (rotated & 0xff0);
}

// Packs the lower half by byte n of `keep`, and the upper half by byte n + 2.
AVX2 static inline __m256i pack(__m256i pairs, uint32_t keep, uint32_t n) {
  const void *low = shuffle_for_byte(keep_pairs, keep, n);
  const void *high = shuffle_for_byte(keep_pairs, keep, n + 2);
  return _mm256_shuffle_epi8(pairs, _mm256_loadu2_m128i(high, low));
}

// Skips a pair for each bit of `earlier`. The next store covers what this one did not keep.
AVX2 static inline void store(uint8_t *out, uint64_t earlier, __m128i pairs) {
  _mm_storeu_si128((void *)(out + 2 * (size_t)__builtin_popcountll(earlier)), pairs);
}

// Writes the pairs of 32 marbles, and returns their end.
AVX2 static inline uint8_t *regroup_block(const uint8_t *at, uint32_t run_ends, uint8_t *out) {
  const __m256i here = load(at);
  const __m256i second = _mm256_cmpeq_epi8(here, load(at - 1)); // -1 where true
  const __m256i third = _mm256_and_si256(second, _mm256_cmpeq_epi8(here, load(at - 2)));
  const __m256i counts = _mm256_sub_epi8(_mm256_sub_epi8(_mm256_set1_epi8(1), second), third);

  // Unpacking works within each half: `low` has marbles 0-7 and 16-23, `high` the others.
  const __m256i low = pack(_mm256_unpacklo_epi8(counts, here), run_ends, 0);
  const __m256i high = pack(_mm256_unpackhi_epi8(counts, here), run_ends, 1);
  store(out, 0, _mm256_castsi256_si128(low));
  store(out, run_ends & 0xff, _mm256_castsi256_si128(high));
  store(out, run_ends & 0xffff, _mm256_extracti128_si256(low, 1));
  store(out, run_ends & 0xffffff, _mm256_extracti128_si256(high, 1));
  return out + 2 * (size_t)__builtin_popcountll(run_ends);
}

AVX2 static inline ptrdiff_t regroup_avx2(const uint8_t *marbles, ptrdiff_t length,
                                          uint8_t *pairs) {
  const uint8_t *at = marbles;
  const uint8_t *last_block = marbles + length - 32;
  uint8_t *out = pairs;
  uint32_t run_ends = find_run_ends(at);
  for (; at < last_block; at += 32) {
    // The ends are found one block ahead, so that the table's loads and the stores need not wait.
    const uint32_t next_run_ends = find_run_ends(at + 32);
    out = regroup_block(at, run_ends, out);
    run_ends = next_run_ends;
  }
  const uint32_t ends_on_the_line = _bzhi_u32(run_ends, (uint32_t)(marbles + length - at));
  return regroup_block(at, ends_on_the_line, out) - pairs;
}
