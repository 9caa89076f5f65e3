// Every way that the die can stand and head, as a table which the compiler works out.
//
// A state is seen from the die's own heading: the bottom face, the face in front, and the heading.
// A roll brings the front to the bottom, and the top, which is 7 - bottom, to the front.
// C cannot run a loop at compile time, so the macros spell out this one:
//
//   for each of the 24 ways to stand (bottom b, front f, right r), and each heading h:
//     for each value from 1 to 9:
//       transitions[STATE(h, b, f) + value] = f > value ? BECOME(h + 1, f, r)
//                                           : f < value ? BECOME(h + 3, f, 7 - r)
//                                                       : BECOME(h, f, 7 - b);
//     transitions[STATE(h, b, f) + WALL] = BECOME(h + 2, b, 7 - f);
#pragma once

#include "inputs/dice/die.h"

// The value of a cell in the wall. The die steps into it like any other, and comes out reversed,
// two cells back. That is one more lookup in place of a mispredicted branch.
enum { WALL = 15 };

enum { STATE_ROW = 16, TURN_ROW = 24, ENTRY_BYTES = 4, LARGEST_SIDE = 1000 };

struct transition {
  uint16_t state; // transitions[state + value] follows the next landing
  uint16_t turn;  // and so does steps[turn + value]; see fill_steps()
};

_Static_assert(sizeof(struct transition) == ENTRY_BYTES, "both tables take the same offsets");
_Static_assert(9 + 5 < WALL && WALL + 1 <= STATE_ROW && WALL + 5 < TURN_ROW, "entries overlap");

// In these macros h is the heading, and b, f and r are the bottom, front and right faces.
#define STATE(h, b, f) (STATE_ROW * ((6 * (b) + (f)-7) * 4 + (h) % 4))
#define BECOME(h, b, f)                                                                            \
  { STATE(h, b, f), (h) % 4 * TURN_ROW + 6 - (f) }

// The entry for landing on one value: the front is now the bottom, and decides the turn.
#define LAND(value, h, b, f, r)                                                                    \
  [STATE(h, b, f) + (value)] = BECOME((h) + ((f) > (value)) + 3 * ((f) < (value)), f,              \
                                      (f) > (value)   ? (r)                                        \
                                      : (f) < (value) ? 7 - (r)                                    \
                                                      : 7 - (b))

// One state's row; then the rows of its four headings; then those of its four ways to face.
#define HEADED(h, b, f, r)                                                                         \
  LAND(1, h, b, f, r), LAND(2, h, b, f, r), LAND(3, h, b, f, r), LAND(4, h, b, f, r),              \
      LAND(5, h, b, f, r), LAND(6, h, b, f, r), LAND(7, h, b, f, r), LAND(8, h, b, f, r),          \
      LAND(9, h, b, f, r), [STATE(h, b, f) + WALL] = BECOME((h) + 2, b, 7 - (f))

#define FACING(b, f, r)                                                                            \
  HEADED(EAST, b, f, r), HEADED(SOUTH, b, f, r), HEADED(WEST, b, f, r), HEADED(NORTH, b, f, r)

#define STANDING(b, f, r)                                                                          \
  FACING(b, f, r), FACING(b, r, 7 - (f)), FACING(b, 7 - (f), 7 - (r)), FACING(b, 7 - (r), f)

static const struct transition transitions[36 * 4 * STATE_ROW] = {
    STANDING(6, 3, 5), STANDING(3, 5, 6), STANDING(5, 6, 3),
    STANDING(1, 5, 3), STANDING(4, 6, 5), STANDING(2, 3, 6),
};

static const struct transition first_state = BECOME(EAST, 6, 3);

// The next step, by heading and by value less bottom face. Looking it up beside the next state,
// and not from it, shortens the chain of loads that each move waits for.
static inline void fill_steps(int32_t steps[4 * TURN_ROW], int32_t stride) {
  const int32_t ways[] = {[EAST] = 1, [SOUTH] = stride, [WEST] = -1, [NORTH] = -stride};
#pragma GCC unroll 4
  for (size_t heading = 0; heading < 4; heading++)
#pragma GCC unroll 24
    for (size_t i = 0; i < TURN_ROW; i++)
      steps[heading * TURN_ROW + i] =
          i >= WALL ? -2 * ways[heading] : ways[(heading + (i < 6) - (i > 6)) % 4];
}
