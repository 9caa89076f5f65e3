// The die's turns on a small board, as a table which the compiler works out.
//
// Rows are always SMALL_STRIDE bytes apart, so a step from cell to cell fits in a byte, and all the
// steps that could come next fit in one word. With 3 in front, and so at the bottom once it has
// rolled, a die that heads east has:
//
//   the next cell holds   wall   1     2     3     4     5     6     7 to 9
//   the step after it     -2    +24   +24   +1    -24   -24   -24   -24
//   in the word's bits    0-7   8-15  16-23 24-31 32-39 40-47 48-55 56-63
//
// The board holds the number of that first bit, so shifting the word by a cell gives the step. The
// die steps into the wall like any other cell, and comes out reversed, two cells back.
//
// A state is the heading h, the bottom face b and the front face f; r is the face on the right.
// C cannot run a loop at compile time, so the macros spell out this one:
//
//   for each of the 96 states, and each value from 0 (the wall) to 7:
//     next = value == 0 ? (h + 2, b, 7 - f)
//          : f > value  ? (h + 1, f, r)
//          : f < value  ? (h + 3, f, 7 - r)
//                       : (h, f, 7 - b);
//     turns[state].next_state[value] = next;
//     turns[state].next_steps[value] = the word of next;
#pragma once

#include "inputs/dice/die.h"

// STEP_BIAS is added to every step to make it positive, since extending a sign would take a cycle.
enum { SMALL_STRIDE = 24, STEP_BIAS = 2 * SMALL_STRIDE, STATE_NUMBERS = 36 * 4 };

// Both are by the value of the cell landed on. The word could be looked up from the next state,
// but then one load would wait for the other.
struct turn {
  uint64_t next_steps[8];
  uint64_t next_state[8];
};

// No state has the number 0.
#define NUMBER(h, b, f) ((6 * (b) + (f)-7) * 4 + (h) % 4)

// The step in a heading; then one step in every byte of a word; then the bytes below byte n.
#define WAY(h) (((h) % 2 ? SMALL_STRIDE : 1) * ((h) % 4 < WEST ? 1 : -1))
#define EIGHT(step) ((uint64_t)(STEP_BIAS + (step)) * 0x0101010101010101U)
#define BELOW(n) ((UINT64_C(1) << 8 * (n)) - 1)

#define STEPS(h, f)                                                                                \
  ((EIGHT(-2 * WAY(h)) & BELOW(1)) | (EIGHT(WAY((h) + 1)) & (BELOW(f) - BELOW(1))) |               \
   (EIGHT(WAY(h)) & (BELOW((f) + 1) - BELOW(f))) | (EIGHT(WAY((h) + 3)) & ~BELOW((f) + 1)))
#define STEPS_OF(h, b, f) STEPS(h, f)

// `what` is NUMBER or STEPS_OF, and is applied to the state that follows a landing on `value`.
#define AFTER(what, value, h, b, f, r)                                                             \
  ((f) > (value)   ? what((h) + 1, f, r)                                                           \
   : (f) < (value) ? what((h) + 3, f, 7 - (r))                                                     \
                   : what(h, f, 7 - (b)))

#define BY_VALUE(what, h, b, f, r)                                                                 \
  {                                                                                                \
    what((h) + 2, b, 7 - (f)), AFTER(what, 1, h, b, f, r), AFTER(what, 2, h, b, f, r),             \
        AFTER(what, 3, h, b, f, r), AFTER(what, 4, h, b, f, r), AFTER(what, 5, h, b, f, r),        \
        AFTER(what, 6, h, b, f, r), AFTER(what, 7, h, b, f, r)                                     \
  }

// One state's entry; then those of its four headings; then those of its four ways to face.
#define TURN(h, b, f, r)                                                                           \
  [NUMBER(h, b, f)] = {BY_VALUE(STEPS_OF, h, b, f, r), BY_VALUE(NUMBER, h, b, f, r)}
#define ALL_HEADINGS(b, f, r)                                                                      \
  TURN(EAST, b, f, r), TURN(SOUTH, b, f, r), TURN(WEST, b, f, r), TURN(NORTH, b, f, r)
#define ALL_FRONTS(b, f, r)                                                                        \
  ALL_HEADINGS(b, f, r), ALL_HEADINGS(b, r, 7 - (f)), ALL_HEADINGS(b, 7 - (f), 7 - (r)),           \
      ALL_HEADINGS(b, 7 - (r), f)

static const _Alignas(64) struct turn turns[STATE_NUMBERS] = {
    ALL_FRONTS(6, 3, 5), ALL_FRONTS(3, 5, 6), ALL_FRONTS(5, 6, 3),
    ALL_FRONTS(1, 5, 3), ALL_FRONTS(4, 6, 5), ALL_FRONTS(2, 3, 6),
};

enum { STARTING_STATE = NUMBER(EAST, 6, 3) };
static const uint64_t starting_steps = STEPS(EAST, 3);

// The entry for a cell. Its shift, 8 times its value, is also its offset in bytes.
static inline uint64_t entry_for(const uint64_t by_value[8], size_t shift) {
  return *(const uint64_t *)(const void *)((const char *)by_value + shift);
}
