// The regrouping kernel in NEON: the idea of regroup-avx2.h, 16 marbles at a time.
#pragma once

#include "impl/blizzard/keep-pairs.h"

#include <arm_neon.h>

// Always stores 16 bytes. NEON cannot gather a bit from each lane, so it adds up their weights.
static inline uint8_t *pack(uint8_t *out, uint8x16_t pairs, uint8x8_t keep) {
  const uint8_t bits = vaddv_u8(keep & vcreate_u8(0x8040201008040201U));
  vst1q_u8(out, vqtbl1q_u8(pairs, vld1q_u8((const uint8_t *)keep_pairs[bits])));
  return out + 2 * (uintptr_t)__builtin_popcount(bits);
}

static inline ptrdiff_t regroup_neon(const uint8_t *marbles, ptrdiff_t length, uint8_t *pairs) {
  const uint8x16_t lane_numbers = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  uint8_t *out = pairs;
  for (ptrdiff_t left = length; left > 0; left -= 16, marbles += 16) {
    const uint8x16_t here = vld1q_u8(marbles);
    const uint8x16_t second = vceqq_u8(here, vld1q_u8(marbles - 1)); // -1 where true
    const uint8x16_t third = second & vceqq_u8(here, vld1q_u8(marbles - 2));
    const uint8x16_t counts = vdupq_n_u8(1) - second - third;
    const uint8x16_t on_line = vcltq_u8(lane_numbers, vdupq_n_u8((uint8_t)(left < 16 ? left : 16)));
    const uint8x16_t run_ends = on_line & ~vceqq_u8(here, vld1q_u8(marbles + 1));
    out = pack(out, vzip1q_u8(counts, here), vget_low_u8(run_ends));
    out = pack(out, vzip2q_u8(counts, here), vget_high_u8(run_ends));
  }
  return out - pairs;
}
