// The regrouping kernel in AVX-512: the idea of regroup-avx2.h, 64 marbles at a time.
//
// VBMI2 packs the bytes that a mask picks, so there is no table: pack the counts and the marbles
// at the ends of runs, and interleave the two.
#pragma once

#include "impl/blizzard/regroup-avx2.h"

#define AVX512 __attribute__((target("avx512bw,avx512vbmi,avx512vbmi2,bmi,bmi2,lzcnt,popcnt")))

// The order that takes byte 0 of one vector, byte 0 of another, byte 1 of each, and so on. The
// second vector's bytes are numbered from 64.
AVX512 static inline __m512i alternating_order(void) {
  return _mm512_set_epi64(0x5f1f5e1e5d1d5c1c, 0x5b1b5a1a59195818, 0x5717561655155414,
                          0x5313521251115010, 0x4f0f4e0e4d0d4c0c, 0x4b0b4a0a49094808,
                          0x4707460645054404, 0x4303420241014000);
}

AVX512 static inline __m512i interleave_low(__m512i firsts, __m512i seconds) {
  return _mm512_permutex2var_epi8(firsts, alternating_order(), seconds);
}

AVX512 static inline __m512i interleave_high(__m512i firsts, __m512i seconds) {
  return _mm512_permutex2var_epi8(firsts, alternating_order() | _mm512_set1_epi8(32), seconds);
}

AVX512 static inline ptrdiff_t regroup_avx512(const uint8_t *marbles, ptrdiff_t length,
                                              uint8_t *pairs) {
  const __m512i one = _mm512_set1_epi8(1);
  const uint8_t *at = marbles, *end = marbles + length;
  uint8_t *out = pairs;
  uint64_t run_ends = 0;
  for (; at < end; at += 64) {
    const __m512i here = _mm512_loadu_si512(at);
    // `first` is 1 for a run's first marble, and `early` for its first two; otherwise 0.
    const __m512i first = _mm512_min_epu8(here ^ _mm512_loadu_si512(at - 1), one);
    const __m512i early = _mm512_min_epu8(first | (here ^ _mm512_loadu_si512(at - 2)), one);
    const __m512i counts = _mm512_sub_epi8(_mm512_sub_epi8(_mm512_set1_epi8(3), first), early);
    run_ends = _mm512_cmpneq_epi8_mask(here, _mm512_loadu_si512(at + 1));

    const __m512i lengths = _mm512_mask_compress_epi8(counts, run_ends, counts);
    const __m512i values = _mm512_mask_compress_epi8(here, run_ends, here);
    _mm512_storeu_si512(out, interleave_low(lengths, values));
    _mm512_storeu_si512(out + 64, interleave_high(lengths, values));
    out += 2 * (size_t)__builtin_popcountll(run_ends);
  }
  // Take back the pairs that came from beyond the end of the line.
  const ptrdiff_t excess = at > end ? __builtin_popcountll(run_ends >> (64 - (at - end))) : 0;
  return out - pairs - 2 * excess;
}
