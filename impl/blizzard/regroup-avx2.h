// The regrouping kernel in AVX2: 32 marbles at a time, with no branch on any of them.
//
// Runs are at most three long, so comparing the line with itself one and two places back tells how
// far into its run each marble is. Every marble is paired with that count, and a byte shuffle keeps
// only the pairs of marbles that end a run.
#pragma once

#include "impl/blizzard/keep-pairs.h"

#include <immintrin.h>

// Every CPU with BMI2 has LZCNT too.
#define AVX2 __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))

AVX2 static inline __m256i load(const uint8_t *at) {
  return _mm256_loadu_si256((const void *)at);
}

// Packs each half by its own byte of `keep`: the first and the third.
AVX2 static inline __m256i pack(__m256i pairs, uint32_t keep) {
  const void *low = keep_pairs[keep & 0xff], *high = keep_pairs[keep >> 16 & 0xff];
  return _mm256_shuffle_epi8(pairs, _mm256_loadu2_m128i(high, low));
}

// Skips a pair for each bit of `earlier`. The next store covers what this one did not keep.
AVX2 static inline void store(uint8_t *out, uint64_t earlier, __m128i pairs) {
  _mm_storeu_si128((void *)(out + 2 * (size_t)__builtin_popcountll(earlier)), pairs);
}

AVX2 static inline ptrdiff_t regroup_avx2(const uint8_t *marbles, ptrdiff_t length,
                                          uint8_t *pairs) {
  const uint8_t *at = marbles, *end = marbles + length;
  uint8_t *out = pairs;
  uint32_t run_ends = 0;
  for (; at < end; at += 32) {
    const __m256i here = load(at);
    const __m256i second = _mm256_cmpeq_epi8(here, load(at - 1)); // -1 where true
    const __m256i third = _mm256_and_si256(second, _mm256_cmpeq_epi8(here, load(at - 2)));
    const __m256i counts = _mm256_sub_epi8(_mm256_sub_epi8(_mm256_set1_epi8(1), second), third);
    run_ends = ~(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(here, load(at + 1)));

    // Unpacking works within each half: `low` has marbles 0-7 and 16-23, `high` the others.
    const __m256i low = pack(_mm256_unpacklo_epi8(counts, here), run_ends);
    const __m256i high = pack(_mm256_unpackhi_epi8(counts, here), run_ends >> 8);
    store(out, 0, _mm256_castsi256_si128(low));
    store(out, run_ends & 0xff, _mm256_castsi256_si128(high));
    store(out, run_ends & 0xffff, _mm256_extracti128_si256(low, 1));
    store(out, run_ends & 0xffffff, _mm256_extracti128_si256(high, 1));
    out += 2 * (size_t)__builtin_popcountll(run_ends);
  }
  // Take back the pairs that came from beyond the end of the line.
  const ptrdiff_t excess = at > end ? __builtin_popcount(run_ends >> (32 - (at - end))) : 0;
  return out - pairs - 2 * excess;
}
