// keep_pairs[bits] is the byte shuffle that packs those of eight pairs whose bits are set. Seen as
// eight 16-bit lanes, it is what this loop leaves:
//
//   for (pair = 0, kept = 0; pair < 8; pair++)
//     if (bits >> pair & 1)
//       lanes[kept++] = 2 * pair | (2 * pair + 1) << 8;
//
// C cannot run a loop at compile time, so each macro doubles the table: first without its own pair,
// then with that pair's lane put in front.
#pragma once

#include <stdint.h>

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
