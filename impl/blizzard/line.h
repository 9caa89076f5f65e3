// The line as the tuned strategies hold it, and what a spell makes of it. A cut is a position where
// marbles have been removed, so that those on its two sides now meet.
#pragma once

#include "inputs/blizzard/input.h"

#include <string.h>

// Code that is inlined gets the vector instructions of its caller.
#define INLINED __attribute__((always_inline)) static inline
// A hot loop that is kept out of line has the registers to itself.
#define OUT_OF_LINE __attribute__((noinline)) static
#define UNLIKELY(condition) __builtin_expect(condition, false)

// Guards match no marble, so no scan needs a bounds check. Beyond them, SLACK bytes on both sides
// may be read, and written with rubbish.
enum { FRONT_GUARD = 4, BACK_GUARD = 0, SLACK = 128, COPY_STEP = 96 };
_Static_assert(COPY_STEP < SLACK, "a copy may start at the back guard");

struct line {
  uint8_t *marbles;
  ptrdiff_t length;
};

// A spell up to its regrouping. The surviving marbles go to another buffer, between guards.
struct outcome {
  ptrdiff_t length; // of the line, once it has closed up
  ptrdiff_t tail;   // the marbles that lay beyond the last cut and all its explosions
  int64_t score;
};

static inline ptrdiff_t smaller(ptrdiff_t a, ptrdiff_t b) {
  return a < b ? a : b;
}

static inline void set_guards(struct line line) {
  line.marbles[line.length + 1] = FRONT_GUARD;
  line.marbles[-1] = FRONT_GUARD;
  line.marbles[line.length] = BACK_GUARD;
}

// Copies at least `count` bytes. Whole blocks overshoot, but spare the branches on an exact length.
INLINED void copy_blocks(uint8_t *to, const uint8_t *from, ptrdiff_t count) {
  typedef uint8_t block __attribute__((vector_size(32), aligned(1), may_alias));
  ptrdiff_t done = 0;
  do {
#pragma GCC unroll 4
    for (ptrdiff_t i = 0; i < COPY_STEP; i += 32)
      *(block *)(to + done + i) = *(const block *)(from + done + i);
    done += COPY_STEP;
  } while (done < count);
}
