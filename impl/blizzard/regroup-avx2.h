// The regrouping kernel in AVX2: 32 marbles at a time, with no branch on any of them.
//
// Runs are at most three long, so comparing the line with itself one and two places back tells how
// far into its run each marble is. Every marble is paired with that count, and a byte shuffle keeps
// only the pairs of marbles that end a run.
#pragma once

#include <immintrin.h>
#include <stdint.h>

#define AVX2 __attribute__((target("avx2,bmi,popcnt")))

// keep_pairs[bits] is the shuffle that packs those of eight pairs whose bits are set. Each level
// doubles the table: first without its own pair, then with that pair's two indices put in front.
#define CARRY(low, high) ((high) << 16 | (low) >> 48)
#define BIT0(low, high)                                                                            \
  {low, high}, {                                                                                   \
    (low) << 16 | 0x0100, CARRY(low, high)                                                         \
  }
#define BIT1(low, high) BIT0(low, high), BIT0((low) << 16 | 0x0302, CARRY(low, high))
#define BIT2(low, high) BIT1(low, high), BIT1((low) << 16 | 0x0504, CARRY(low, high))
#define BIT3(low, high) BIT2(low, high), BIT2((low) << 16 | 0x0706, CARRY(low, high))
#define BIT4(low, high) BIT3(low, high), BIT3((low) << 16 | 0x0908, CARRY(low, high))
#define BIT5(low, high) BIT4(low, high), BIT4((low) << 16 | 0x0b0a, CARRY(low, high))
#define BIT6(low, high) BIT5(low, high), BIT5((low) << 16 | 0x0d0c, CARRY(low, high))
#define BIT7(low, high) BIT6(low, high), BIT6((low) << 16 | 0x0f0e, CARRY(low, high))
static const _Alignas(16) uint64_t keep_pairs[256][2] = {BIT7(UINT64_C(0), UINT64_C(0))};

AVX2 static inline __m256i load(const uint8_t *at) {
  return _mm256_loadu_si256((const void *)at);
}

// Always stores 16 bytes; the next store covers what was not kept.
AVX2 static inline uint8_t *pack(uint8_t *out, __m128i pairs, size_t keep) {
  const __m128i shuffle = _mm_load_si128((const void *)keep_pairs[keep]);
  _mm_storeu_si128((void *)out, _mm_shuffle_epi8(pairs, shuffle));
  return out + 2 * (size_t)__builtin_popcountll(keep);
}

AVX2 static inline int32_t regroup_avx2(const uint8_t *marbles, int32_t length, uint8_t *pairs,
                                        int32_t wanted) {
  const uint8_t *at = marbles, *end = marbles + length;
  uint8_t *out = pairs;
  uint32_t run_ends = 0;
  for (; at < end && out < pairs + wanted; at += 32) {
    const __m256i here = load(at);
    const __m256i second = _mm256_cmpeq_epi8(here, load(at - 1)); // -1 where true
    const __m256i third = _mm256_and_si256(second, _mm256_cmpeq_epi8(here, load(at - 2)));
    const __m256i counts = _mm256_sub_epi8(_mm256_sub_epi8(_mm256_set1_epi8(1), second), third);
    run_ends = ~(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(here, load(at + 1)));

    // Unpacking works within each half: `low` has marbles 0-7 and 16-23, `high` the others.
    const __m256i low = _mm256_unpacklo_epi8(counts, here);
    const __m256i high = _mm256_unpackhi_epi8(counts, here);
    out = pack(out, _mm256_castsi256_si128(low), run_ends & 0xff);
    out = pack(out, _mm256_castsi256_si128(high), run_ends >> 8 & 0xff);
    out = pack(out, _mm256_extracti128_si256(low, 1), run_ends >> 16 & 0xff);
    out = pack(out, _mm256_extracti128_si256(high, 1), run_ends >> 24);
  }
  // Take back the pairs that came from beyond the end of the line.
  const int32_t excess = at > end ? __builtin_popcount(run_ends >> (32 - (at - end))) : 0;
  return (int32_t)(out - pairs) - 2 * excess;
}
