// The tables that macros spell out, against the loops that their headers show.
#include "impl/blizzard/keep-pairs.h"
#include "impl/dice/small-turns.h"
#include "impl/dice/states.h"
#include "inputs/tests/unit.h"

TEST(keep_pairs_packs_the_pairs_whose_bits_are_set) {
  for (size_t bits = 0; bits < 256; bits++) {
    uint64_t lanes[8] = {0};
    for (size_t pair = 0, kept = 0; pair < 8; pair++)
      if (bits >> pair & 1)
        lanes[kept++] = 2 * pair | (2 * pair + 1) << 8;
    for (size_t lane = 0; lane < 8; lane++)
      assert_int_equal(keep_pairs[bits][lane / 4] >> lane % 4 * 16 & 0xffff, lanes[lane]);
  }
}

enum { STRIDE = 100 };

// Landing on `value` in state `from` leads to this heading, bottom face and front face.
static void assert_transition(int from, int value, int heading, int bottom, int front) {
  static const int32_t ways[] = {[EAST] = 1, [SOUTH] = STRIDE, [WEST] = -1, [NORTH] = -STRIDE};
  const struct transition next = transitions[from + value];
  assert_int_equal(next.state, STATE(heading, bottom, front));

  int32_t steps[4 * TURN_ROW];
  fill_steps(steps, STRIDE);
  for (int ahead = 1; ahead <= 9; ahead++)
    assert_int_equal(steps[next.turn + ahead],
                     ways[(heading + (front > ahead) + 3 * (front < ahead)) % 4]);
  assert_int_equal(steps[next.turn + WALL], -2 * ways[heading % 4]);
}

static void assert_steps(uint64_t steps, int heading, int front) {
  static const int ways[] = {
      [EAST] = 1, [SOUTH] = SMALL_STRIDE, [WEST] = -1, [NORTH] = -SMALL_STRIDE};
  assert_int_equal(steps & 0xff, STEP_BIAS - 2 * ways[heading % 4]);
  for (int ahead = 1; ahead <= 7; ahead++)
    assert_int_equal(steps >> 8 * ahead & 0xff,
                     STEP_BIAS + ways[(heading + (front > ahead) + 3 * (front < ahead)) % 4]);
}

struct stance {
  int heading, bottom, front;
};

// Both tables lead from one stance to the other on landing on `value`.
static void assert_becomes(struct stance from, int value, struct stance to) {
  assert_transition(STATE(from.heading, from.bottom, from.front), value, to.heading, to.bottom,
                    to.front);

  const struct turn *turn = &turns[NUMBER(from.heading, from.bottom, from.front)];
  size_t shift = value < 7 ? 8 * (size_t)value : 56;
  if (value == WALL)
    shift = 0;
  const uint64_t next = entry_for(turn->next_state, shift);
  assert_int_equal(next, NUMBER(to.heading, to.bottom, to.front));
  assert_in_range(next, 1, STATE_NUMBERS - 1);
  assert_steps(entry_for(turn->next_steps, shift), to.heading, to.front);
}

TEST(transitions_roll_and_turn_the_die) {
  bool seen[7][7] = {{false}};
  size_t ways_to_stand = 0;
  // Bottom, front and right. Random rolls and turns bring the die to stand in every way.
  int b = 6, f = 3, r = 5;
  struct rng rng = {1};
  for (size_t i = 0; i < 1000; i++) {
    ways_to_stand += !seen[b][f];
    seen[b][f] = true;
    for (int h = 0; h < 4; h++) {
      const struct stance from = {.heading = h, .bottom = b, .front = f};
      for (int value = 1; value <= 9; value++)
        if (f > value)
          assert_becomes(from, value, (struct stance){h + 1, f, r});
        else if (f < value)
          assert_becomes(from, value, (struct stance){h + 3, f, 7 - r});
        else
          assert_becomes(from, value, (struct stance){h, f, 7 - b});
      assert_becomes(from, WALL, (struct stance){h + 2, b, 7 - f});
    }
    int *moved = rng_one_in(&rng, 2) ? &b : &r;
    const int was = *moved;
    *moved = f;
    f = 7 - was;
  }
  assert_int_equal(ways_to_stand, 24);
  assert_steps(starting_steps, EAST, 3);
}

// cycle-skip's static assertion needs a constant, which the format cannot give it.
TEST(the_largest_side_is_that_of_the_format) {
  assert_int_equal(LARGEST_SIDE, dice_format.size.most);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(keep_pairs_packs_the_pairs_whose_bits_are_set),
      cmocka_unit_test(transitions_roll_and_turn_the_die),
      cmocka_unit_test(the_largest_side_is_that_of_the_format),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
